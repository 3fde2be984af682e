import { html, type TemplateResult } from "lit";
import "../parts/screen-dialog.ts";
import type { Drawn } from "./play-part.ts";
import { SettledPart } from "./settled-part.ts";

/** Base of the modal screens about the game in progress. */
export abstract class PlayScreen extends SettledPart {
  /** The message id of its name. */
  protected abstract readonly heading: string;

  override render(): Drawn {
    return this.shell.game.value ? super.render() : this.nothingToShow();
  }

  /** For a screen opened at a moment that it has nothing to say about. It still has a way back. */
  protected nothingToShow(): TemplateResult {
    return html`<screen-dialog
      heading=${this.say(this.heading)}
      .back=${() => this.shell.flow.show("@previous")}
    >
      <p class="muted">${this.say("play-nothing")}</p>
    </screen-dialog>`;
  }
}
