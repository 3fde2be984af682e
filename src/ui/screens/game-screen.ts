import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Part } from "../part.ts";

export const words = [];

@customElement("game-screen")
export class GameScreen extends Part {
  override render(): TemplateResult {
    const hero = this.shell.game.value?.shown.value.hero;
    return html`${hero?.health}/${hero?.maxHealth}`;
  }
}
