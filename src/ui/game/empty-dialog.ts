import { html, type TemplateResult } from "lit";
import type { Part } from "../part.ts";
import "../parts/screen-dialog.ts";

/** For a screen that is opened when it has nothing to show. `heading` is a message id. */
export function emptyDialog(part: Part, heading: string): TemplateResult {
  return html`<screen-dialog
    heading=${part.say(heading)}
    .back=${() => part.shell.flow.show("@previous")}
  >
    <p class="muted">${part.say("play-nothing")}</p>
  </screen-dialog>`;
}
