import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../../look/icons.ts";
import { bountyStanding, entry, foeOf, nth, type View } from "../../../sim/queries.ts";
import type { Fight } from "../../../sim/types/index.ts";
import { foeName } from "../../../text/describe/foes.ts";
import { paragraph } from "../../../text/describe/phrasing.ts";
import { count, facts, meter, SIGNS } from "../bits.ts";
import { header, tool } from "../header.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { bountyLine, handicapNote, STAKE_SIGNS } from "../road/stake-words.ts";
import { playing } from "../styles.ts";

/** The top bar in a fight: whom the hero faces and for how long. A Warden's bars are here. */
@customElement("fight-bar")
export class FightBar extends PlayPart {
  static override styles = [
    playing,
    header,
    css`
      .below {
        padding-right: 0.625rem;
      }
      .under {
        flex-wrap: wrap;
        gap: 0 0.5rem;
        margin-top: 2px;
        font-size: 0.875rem;
      }
      .kicker {
        flex: 1 0 auto;
        max-width: 100%;
        letter-spacing: 0.1em;
      }
      /* With no bars between them, the round sits close under the name. */
      .under:first-child {
        margin-top: -0.5rem;
        pointer-events: none;
      }
      .stake {
        font-size: clamp(13px, 2.4vh, 0.875rem);
        line-height: 1.1;
      }
      .name {
        color: var(--rose);
      }
      .handicap::before {
        content: "· ";
      }
      /* The hero's tip and the Warden's sheet spell it out. */
      @media (max-height: 40em) {
        .handicap {
          display: none;
        }
      }
      .met {
        color: var(--gold);
      }
      .lost {
        color: var(--muted);
      }
      .fury {
        color: var(--rose);
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { state } = view;
    const { text } = this.shell;
    const { fight } = state;
    if (!fight) return nothing;
    const { kind, foes, round, fury } = fight;
    const warden =
      kind === "warden" && foes.find((foe) => foeOf(view, foe.kind).archetype === "warden");
    const named = warden || foes.find(({ id }) => id === this.game.target.value) || nth(foes, 0);
    const when = facts(
      warden && this.say("fight-phase", { phase: warden.phase + 1 }),
      named.mark && this.say(`rule-${named.mark}`),
      this.say("fight-round", { round }),
    );
    return html`
      <div class="row title">
        <h1 class="grow">${foeName(text, state, named.kind)}</h1>
        ${
          this.game.watched
            ? nothing
            : html`${warden ? tool(this, "warden", ICONS.info, this.say("fight-sheet")) : nothing}
              ${this.game.mode.simplified ? nothing : tool(this, "log", ICONS.log, this.say("fight-log"), "log")}
              ${tool(this, "pause", ICONS.pause, this.say("play-pause"))}`
        }
      </div>
      <div class="below">
        ${warden ? [meter(warden.health, warden.maxHealth), meter(warden.broken ? warden.poise : warden.stagger, warden.poise, "thin")] : nothing}
        <p class="row under">
          <span class="kicker"
            >${when}
            ${fury ? html`<b class="fury">· ${this.say("fight-fury", { fury })}</b>` : nothing}</span
          >
          ${warden && warden.shield ? count(SIGNS.shield, text.number(warden.shield)) : nothing}
          ${warden ? html`<b aria-hidden="true">${text.number(warden.health)}/${text.number(warden.maxHealth)}</b>` : nothing}
        </p>
        ${this.#bounty(view, fight)} ${this.#terms(view, fight)}
      </div>
    `;
  }

  #bounty(view: View, fight: Fight): Drawn {
    if (!fight.stakes.bounty) return nothing;
    const bounty = entry(view.content.bounties, fight.stakes.bounty);
    return html`<p class="stake ${bountyStanding(fight, bounty)}">
      ${count(STAKE_SIGNS.bounty, "", this.say("stake-bounty"))}
      ${bountyLine(this.shell.text, view, fight, fight.stakes.bounty)}
    </p>`;
  }

  #terms(view: View, { stakes }: Fight): Drawn {
    if (!stakes.terms) return nothing;
    const { name, lines } = handicapNote(this.shell.text, view, stakes.terms);
    const handicap = paragraph(this.shell.text, lines);
    return html`<p class="stake">
      ${count(STAKE_SIGNS.terms, "", this.say("stake-terms"))} <b class="name">${name}</b>
      <span class="handicap" aria-hidden="true">${handicap}</span
      ><span class="unseen">${handicap}</span>
    </p>`;
  }
}
