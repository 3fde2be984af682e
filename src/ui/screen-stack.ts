import { ContextProvider } from "@lit/context";
import { css, html, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type { Screen } from "../flow/screens.ts";
import { COLOURS } from "../look/tokens.ts";
import { Part } from "./part.ts";
import { type Shell, shellContext } from "./shell.ts";

const colours = Object.entries(COLOURS).map(([name, colour]) => `--${name}: ${colour};`);

/** Shows the flow's stack: its first screen in place, and each modal over it as a native dialog. */
@customElement("screen-stack")
export class ScreenStack extends Part {
  readonly #frames = new Map<Screen, HTMLElement>();

  static override styles = css`
    :host {
      ${unsafeCSS(colours.join(""))}
      --panel: #22142b;
      --line: #f6ecd633;
      --display: "Young Serif", Georgia, serif;
      --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
      position: fixed;
      inset: 0;
      color: var(--cream);
      font:
        500 1rem/1.3 "Alegreya Sans",
        system-ui,
        sans-serif;
      font-variant-numeric: lining-nums;
      user-select: none;
    }
    main,
    dialog {
      position: fixed;
      inset: 0;
      width: 100%;
      max-width: none;
      height: 100%;
      max-height: none;
      padding: 0;
      border: 0;
      background: none;
      color: inherit;
    }
  `;

  override render(): TemplateResult {
    const stack = this.shell.flow.stack.value;
    const root = this.renderRoot;
    for (const [screen, frame] of this.#frames) {
      if (stack.includes(screen)) continue;
      if (frame instanceof HTMLDialogElement) frame.close();
      frame.remove();
      this.#frames.delete(screen);
    }
    for (const screen of stack.filter((shown) => !this.#frames.has(shown))) {
      const frame = document.createElement(screen.modal ? "dialog" : "main");
      frame.append(Object.assign(document.createElement(screen.component), { screen }));
      frame.addEventListener("cancel", (event) => event.preventDefault());
      this.#frames.set(screen, root.appendChild(frame));
      if (frame instanceof HTMLDialogElement) frame.showModal();
    }
    const top = stack.at(-1);
    if (top) document.documentElement.dataset["screen"] = top.id;
    return html``;
  }
}

export function mountScreens(shell: Shell): void {
  new ContextProvider(document.body, { context: shellContext, initialValue: shell });
  document.body.append(new ScreenStack());
}
