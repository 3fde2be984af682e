import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { KEPT_BOONS, keepSlots, type View } from "../../../sim/queries.ts";
import { boonNote } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { boonCard, boonStyles } from "./boon-card.ts";
import { clearHero, inArenaStyles } from "./hero-clearance.ts";
import { leaveButton, stopFrame } from "./stop.ts";

/** After a Warden: which of the leg's boons lasts and, once every slot is taken, which gives way. */
@customElement("keep-stop")
export class KeepStop extends PlayPart {
  @state() private chosen: string | null = null;

  static override styles = [inArenaStyles, boonStyles];

  protected draw(view: View): Drawn {
    clearHero(this);
    const { chosen } = this;
    return html`${keyed(chosen, chosen ? this.#replace(view, chosen) : this.#choose(view))}`;
  }

  #cards(view: View, boons: readonly string[], take: (boon: string, place: number) => void): Drawn {
    const { build } = view.state.hero;
    const cards = boons.map((boon, place) => {
      const [evolution] =
        Object.entries(view.content.boons).find(([, { evolvesFrom }]) => {
          const partner = evolvesFrom?.includes(boon) && evolvesFrom.find((half) => half !== boon);
          return partner && [...build.kept, this.chosen].includes(partner);
        }) ?? [];
      return boonCard(boonNote(this.shell.text, view.content, boon), {
        place,
        aside: evolution
          ? this.say("keep.holds", { evolution: this.say(`boon-${evolution}`) })
          : "",
        wakes: !!evolution,
        barred: this.waiting,
        take: () => take(boon, place),
      });
    });
    return html`<div class="list">${cards}</div>`;
  }

  #choose(view: View): Drawn {
    const { boons, kept } = view.state.hero.build;
    const [slot = 0, other] = keepSlots(view);
    return stopFrame({
      look: "panel",
      kicker: this.say("keep.slots", { kept: kept.length, most: KEPT_BOONS }),
      heading: this.say("keep"),
      lead: html`<p class="muted">${this.say("keep.rest")}</p>`,
      body: this.#cards(view, boons, (boon) => {
        if (other === undefined) this.send({ type: "keep", boon, slot });
        else this.chosen = boon;
      }),
      foot: leaveButton(this, this.say("keep.none"), false),
    });
  }

  #replace(view: View, boon: string): Drawn {
    return stopFrame({
      look: "panel",
      kicker: this.say(`boon-${boon}`),
      heading: this.say("keep.replace"),
      body: this.#cards(view, view.state.hero.build.kept, (_, slot) =>
        this.send({ type: "keep", boon, slot }),
      ),
      foot: html`<button class="button" data-input="back" @click=${() => (this.chosen = null)}>
        ${this.say("back")}
      </button>`,
    });
  }
}
