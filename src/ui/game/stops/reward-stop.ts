import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { isBetter } from "../gear/comparison.ts";
import "../gear/found-items.ts";
import { leaveFinds, unwornFinds } from "../gear/leave-finds.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { clearHero, inArenaStyles } from "./hero-clearance.ts";
import { fightSummary, levelButton, logButton, spoilsLine, spoilsStyles } from "./spoils.ts";
import { leaveButton, stopFrame } from "./stop.ts";

/** A win or a chest that gave something to decide on, with all else that it gave. */
@customElement("reward-stop")
export class RewardStop extends PlayPart {
  static override styles = [inArenaStyles, spoilsStyles];

  protected draw(view: View): Drawn {
    const { phase, fight, spoils } = view.state;
    const [find] = unwornFinds(view);
    const sole = !this.game.mode.hasBag && spoils.drops.length === 1 && find;
    clearHero(this);
    if (phase.kind !== "reward") return nothing;
    const won = phase.from === "fight" ? fight : null;
    return stopFrame({
      look: "panel",
      heading: this.say(won ? (spoils.flawless ? "float-flawless" : "float-won") : "lane-chest"),
      lead: html`${won ? fightSummary(this, won) : nothing}${spoilsLine(this)}`,
      body: html`<div class="list">
        ${levelButton(this)}<found-items ?buttonless=${!!sole}></found-items>
      </div>`,
      foot: html`${won ? logButton(this) : nothing}${sole ? this.#wearOrLeave(view, sole) : leaveButton(this, this.say("stop-leave"), true, leaveFinds)}`,
    });
  }

  /** With no bag, one tap settles a single find. The better course is the one that Confirm takes. */
  #wearOrLeave(view: View, item: Item): Drawn {
    const equip = { type: "equip", uid: item.uid } as const;
    const isUpgrade = isBetter(view, item);
    const wear = (): void => {
      if (this.bars(equip)) return;
      void this.game.dispatch(equip);
      void this.game.dispatch({ type: "leave" });
    };
    return html`${leaveButton(this, this.say("find-leave"), !isUpgrade)}
      <button
        class="button ${isUpgrade ? "primary" : ""}"
        data-input=${isUpgrade ? "confirm" : nothing}
        aria-disabled=${this.bars(equip)}
        @click=${wear}
      >
        ${this.say("find-wear")}${isUpgrade ? html`<key-hint action="confirm"></key-hint>` : nothing}
      </button>`;
  }
}
