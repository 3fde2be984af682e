import { ContextProvider } from "@lit/context";
import { nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Screen } from "../flow/screens.ts";
import { deepAll, deepFocused, deepRendered } from "./deep.ts";
import { applyDisplaySettings } from "./display-settings.ts";
import { Part } from "./part.ts";
import { stackStyles } from "./screen-stack-styles.ts";
import { type Shell, shellContext } from "./shell.ts";

/** Shows the flow's stack: its first screen in place, and each modal over it as a native dialog. */
@customElement("screen-stack")
export class ScreenStack extends Part {
  readonly #frames = new Map<Screen, HTMLElement>();
  /** What had the focus in each frame when another covered it. */
  readonly #leftAt = new WeakMap<HTMLElement, HTMLElement | null>();
  /** Kept in the top frame, because a modal dialog makes everything outside it inert. */
  readonly #toasts = document.createElement("toast-rack");
  #top: HTMLElement | undefined;
  #entered: HTMLElement | undefined;

  static override styles = stackStyles;

  override render(): typeof nothing {
    const { flow, settings, text } = this.shell;
    applyDisplaySettings(settings);
    document.documentElement.lang = text.language.value;
    this.#arrange(flow.stack.value);
    void this.#enter(flow.top.value);
    return nothing;
  }

  #arrange(stack: readonly Screen[]): void {
    if (this.#top) this.#leftAt.set(this.#top, deepFocused());
    for (const [screen, frame] of this.#frames) {
      if (stack.includes(screen)) continue;
      frame.remove();
      this.#frames.delete(screen);
    }
    const frames = stack.map((screen) => this.#frames.get(screen) ?? this.#open(screen));
    this.#top = frames.at(-1);
    for (const frame of frames) frame.classList.toggle("covered", frame !== this.#top);
    if (this.#toasts.parentNode !== this.#top) this.#top?.append(this.#toasts);
  }

  #open(screen: Screen): HTMLElement {
    const frame = document.createElement(screen.modal ? "dialog" : "main");
    frame.append(Object.assign(document.createElement(screen.component), { screen }));
    this.#frames.set(screen, this.renderRoot.appendChild(frame));
    if (frame instanceof HTMLDialogElement) {
      frame.tabIndex = -1;
      // Only the flow may close a screen. If a browser closes it anyway, it is reopened and the flow gets a `back`.
      frame.setAttribute("closedby", "none");
      frame.addEventListener("close", () => {
        if (!frame.isConnected) return;
        frame.showModal();
        void this.shell.flow.input("back");
      });
      frame.showModal();
    }
    return frame;
  }

  /** Once the top screen has rendered: labels its dialog, gives it the focus, and sets `<html data-screen>`. */
  async #enter(screen: Screen | undefined): Promise<void> {
    const frame = this.#top;
    if (!screen || !frame) return;
    await deepRendered(frame);
    if (frame !== this.#top) return;
    if (screen.modal) frame.ariaLabel = deepAll(frame, "h1, h2")[0]?.textContent.trim() ?? null;
    if (frame === this.#entered) return;
    this.#entered = frame;
    const controls = deepAll(frame, "*");
    const hasFocus = (): boolean => controls.some((control) => control === deepFocused());
    const marked = controls.filter((control) => control.hasAttribute("autofocus"));
    for (const choice of [this.#leftAt.get(frame), ...marked, frame]) {
      if (!hasFocus()) choice?.focus({ preventScroll: true });
    }
    document.documentElement.dataset["screen"] = screen.id;
  }
}

export function mountScreens(shell: Shell): void {
  new ContextProvider(document.body, { context: shellContext, initialValue: shell });
  document.body.append(new ScreenStack());
}
