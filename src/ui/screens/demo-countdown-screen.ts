import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { loadScreen } from "../load-screen.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";

export const words = [];

/** The count of three is in the page itself, so that it starts before any script. This waits it out. */
@customElement("demo-countdown-screen")
export class DemoCountdownScreen extends Part {
  static override styles = base;

  override render(): TemplateResult {
    return html`<h1 class="unseen">${this.say("game-name")}</h1>`;
  }

  override firstUpdated(): void {
    void this.#begin();
  }

  async #begin(): Promise<void> {
    const { flow, text } = this.shell;
    const next = flow.config.screens.filter(({ id }) => id === "game");
    const count = document.getElementById("countdown");
    const numbers = [...(count?.querySelectorAll("b") ?? [])].flatMap((it) => it.getAnimations());
    const demo = await this.shell.demo();
    await Promise.all([
      demo.start(),
      ...next.map((screen) => loadScreen(screen, text, true)),
      ...numbers.map((it) => it.finished),
    ]);
    if (this.isConnected) {
      await flow.act("play");
      demo.charge();
    }
    await count?.animate({ opacity: 0 }, 300).finished;
    count?.remove();
  }
}
