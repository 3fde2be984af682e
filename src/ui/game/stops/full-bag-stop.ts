import { html } from "lit";
import { customElement } from "lit/decorators.js";
import type { View } from "../../../sim/queries.ts";
import "../gear/bag-list.ts";
import { roomLine } from "../gear/room-line.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { panelStyles } from "./panel-styles.ts";
import { leaveButton, stopFrame } from "./stop.ts";

/** A bag that holds too much, and nothing plain to sell: the player chooses what goes. */
@customElement("full-bag-stop")
export class FullBagStop extends PlayPart {
  static override styles = panelStyles;

  protected draw(view: View): Drawn {
    return stopFrame({
      look: "panel",
      heading: this.say("gear-full"),
      lead: html`<p class="muted" role="status">
        ${roomLine(this.shell.text, view) || this.say("gear-full.fits")}
      </p>`,
      body: html`<bag-list selling></bag-list>`,
      foot: leaveButton(this, this.say("stop-leave")),
    });
  }
}
