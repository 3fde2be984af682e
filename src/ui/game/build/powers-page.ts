import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { activeBoons, boonRank, nearEvolutions, rankIn, type View } from "../../../sim/queries.ts";
import type { Fight } from "../../../sim/types/index.ts";
import { sourceName } from "../../../text/describe/fight.ts";
import { meter } from "../bits.ts";
import { boonNote, powerNotes } from "../notes.ts";
import type { Drawn } from "../play-part.ts";
import { heldCard } from "../stops/boon-card.ts";
import { boonFace } from "./boon-face.ts";
import { damageBySource } from "./damage-dealt.ts";
import { slotRow, slotStyles } from "./lasting-slots.ts";
import { BuildPage } from "./page.ts";

/** So many sources of damage are named, and the rest are added up. */
const SOURCES = 6;

/** What is dealing the damage, the boons that are held, those they could become, and all else that is at work. */
@customElement("powers-page")
export class PowersPage extends BuildPage {
  static override styles = [
    ...BuildPage.styles,
    slotStyles,
    css`
      .slots {
        margin-bottom: 0.5rem;
      }
      ol.cards {
        gap: 0.25rem 1.5rem;
      }
      li b {
        color: var(--gold);
      }
      .near h2.kicker {
        margin-top: 1.25rem;
      }
      .near div.boon {
        border-style: dashed;
        background: none;
      }
    `,
  ];

  protected draw(view: View): Drawn {
    // The shown fight, so that no blow is counted before it has landed.
    const { fight } = this.game.shown.value;
    return html`${fight?.dealt ? this.#damage(fight) : nothing} ${this.#boons(view)}
    ${this.#near(view)} ${this.#others(view)}`;
  }

  #damage(fight: Fight): Drawn {
    const { text } = this.shell;
    const named = damageBySource(fight)
      .slice(0, SOURCES)
      .map(({ source, amount }) => ({ name: sourceName(text, source), amount }));
    const rest = named.reduce((left, { amount }) => left - amount, fight.dealt);
    const rows =
      rest > 0 ? [...named, { name: this.say("build-damage.rest"), amount: rest }] : named;
    const isOver = fight.foes.every((foe) => foe.health <= 0) || fight.log.at(-1)?.type === "fled";
    return html`<h2 class="kicker">
        ${this.say(isOver ? "build-damage.last" : "build-damage", { dealt: fight.dealt })}
      </h2>
      <ol class="cards">
        ${rows.map(
          ({ name, amount }) =>
            html`<li>
              <p class="row"><span class="grow">${name}</span><b>${text.number(amount)}</b></p>
              ${meter(amount, fight.dealt, "thin")}
            </li>`,
        )}
      </ol>`;
  }

  #boons(view: View): Drawn {
    const { text } = this.shell;
    const { build } = view.state.hero;
    const held = activeBoons(view.content, build);
    if (held.length === 0)
      return html`<h2 class="kicker">${this.say("build-boons")}</h2>
        <p class="muted">${this.say("build-boons.none")}</p>`;
    const cards = (boons: readonly string[]): Drawn[] =>
      boons.map((id) => {
        const [rank, kept] = [boonRank(build, id), rankIn(build.kept, id)];
        const falls = this.game.mode.boonsFade && kept > 0 && kept < rank;
        const [note, face] = boonFace(text, view, id, rank);
        const after = this.say("offer-rank", { rank: kept });
        const aside = falls ? this.say("build-boons.falls", { rank: after }) : "";
        return heldCard(note, { ...face, aside });
      });
    if (!this.game.mode.boonsFade) return this.section(this.say("build-boons"), cards(held));
    const lasting = held.filter((id) => build.kept.includes(id));
    const fading = held.filter((id) => !lasting.includes(id));
    return html`${this.section(this.say("build-boons.lasting"), cards(lasting), slotRow(text, view))}
    ${this.section(this.say("build-boons.fading"), cards(fading), this.say("build-boons.keep"))}`;
  }

  #near(view: View): Drawn {
    const cards = nearEvolutions(view).map(({ evolution, held, missing }) => {
      const names = { held: this.say(`boon-${held}`), missing: this.say(`boon-${missing}`) };
      const note = boonNote(this.shell.text, view, evolution);
      return heldCard({ ...note, small: [] }, { aside: this.say("build-near.needs", names) });
    });
    return html`<div class="near">${this.section(this.say("build-near"), cards)}</div>`;
  }

  /** Whatever has no place of its own on these pages, such as sets, perks and the land's rules. */
  #others(view: View): Drawn {
    const { text } = this.shell;
    const { build } = view.state.hero;
    const bare = { ...build, kept: [], boons: [], carried: [] };
    const notes = powerNotes(text, {
      ...view,
      state: { ...view.state, hero: { ...view.state.hero, build: bare } },
    });
    return this.section(
      this.say("build-others"),
      notes.map((note) => heldCard(note)),
    );
  }
}
