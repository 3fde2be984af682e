import type { TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Screen } from "../../flow/screens.ts";
import { deepFocused } from "../deep.ts";
import { Part } from "../part.ts";
import type { MenuButton } from "../parts/diamond-menu.ts";
import { placeName } from "../place-name.ts";
import { titleStyles } from "../title/styles.ts";
import { takeOver } from "../title/take-over.ts";
import { titleView } from "../title/view.ts";

export const words = [];

const EMBERS = 14;

function ember(): HTMLElement {
  const made = document.createElement("i");
  made.style.setProperty("--across", `${45 + Math.random() * 50}%`);
  made.style.setProperty("--drift", `${Math.random() * 24 - 18}vmin`);
  made.style.setProperty("--life", `${7 + Math.random() * 4}s`);
  made.style.setProperty("--born", `${Math.random() * -11}s`);
  return made;
}

/** The live title. Its markup is `titleView`, which the build also renders into the page. */
@customElement("title-screen")
export class TitleScreen extends Part {
  screen!: Screen;
  #first: HTMLElement | null | undefined;
  #busy: MenuButton | undefined;

  static override styles = titleStyles;

  /** A busy title stands as it is, or New Game's own save would move the menu and fetch Continue's words. */
  override render(): unknown {
    return guard([this.#busy ?? Symbol()], () => this.#view());
  }

  #view(): TemplateResult {
    const { flow, text, readyOffline } = this.shell;
    return titleView({
      screen: this.screen,
      flow,
      text,
      current: this.#currentRun(),
      readyOffline: readyOffline.value,
      busy: this.#busy,
      choose: (button) => void this.#choose(button),
      install: () => void flow.act("install"),
    });
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector(".air")?.append(...Array.from({ length: EMBERS }, ember));
    if (this.shadowRoot) void takeOver(this.shadowRoot, () => this.updateComplete);
  }

  /** If a save is found late, the focus moves from New Game to Continue, unless the player has moved it. */
  override updated(): void {
    const first = this.renderRoot.querySelector<HTMLElement>("[autofocus]");
    if (first !== this.#first && this.#first === deepFocused())
      first?.focus({ preventScroll: true });
    this.#first = first;
  }

  /** What a button leads to may have to be fetched first, so it shows as busy until its sequence ends. */
  async #choose(button: MenuButton): Promise<void> {
    if (this.#busy) return;
    this.#busy = button;
    this.requestUpdate();
    await this.shell.flow.run(button.on_click);
    this.#busy = undefined;
    this.requestUpdate();
  }

  #currentRun(): string | null {
    const { saves, text } = this.shell;
    const run = saves.current.value;
    if (!run) return null;
    // The menu takes input without waiting for the names of places.
    void text.need(["places", "menus"]);
    const line = `title-current-${run.mode.kind}`;
    if (!text.has(`biome-${run.biome}`) || !text.has(line)) return null;
    return this.say(line, {
      biome: placeName(text, run),
      night: run.mode.night ?? 0,
      level: run.build.level,
      km: run.distance / 1000,
    });
  }
}
