import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Part } from "../part.ts";
import { base } from "../styles.ts";

export const words = ["title"];

@customElement("title-screen")
export class TitleScreen extends Part {
  static override styles = base;

  override render(): TemplateResult {
    const { flow } = this.shell;
    return html`<h1>${this.say("game-name")}</h1>
      <button @click=${() => flow.act("new_game")}>${this.say("new-game")}</button>`;
  }
}
