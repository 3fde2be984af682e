import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { View } from "../../../sim/queries.ts";
import "../gear/found-items.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { clearHero, inArenaStyles } from "./hero-clearance.ts";
import { fightSummary, levelButton, logButton, payLine, spoilsStyles } from "./spoils.ts";
import { leaveButton, stopFrame } from "./stop.ts";

/** A win or a chest that gave something better than what is worn, with all else that it gave. */
@customElement("reward-stop")
export class RewardStop extends PlayPart {
  static override styles = [inArenaStyles, spoilsStyles];

  protected draw({ state: { phase, fight, spoils } }: View): Drawn {
    clearHero(this);
    if (phase.kind !== "reward") return nothing;
    const won = phase.from === "fight" ? fight : null;
    return stopFrame({
      look: "panel",
      heading: this.say(won ? (spoils.flawless ? "float-flawless" : "float-won") : "lane-chest"),
      lead: html`${won ? fightSummary(this, won) : nothing}${payLine(this)}`,
      body: html`<div class="list">${levelButton(this)}<found-items></found-items></div>`,
      foot: html`${won ? logButton(this) : nothing}${leaveButton(this, this.say("stop-leave"))}`,
    });
  }
}
