import type { ReactiveController } from "lit";
import { inArena, NO_INSETS } from "../../play/layout.ts";
import { deepRendered } from "../deep.ts";
import type { PlayPart } from "./play-part.ts";

/** The window's size when last measured. Reading it afresh on every beat would force a layout. */
export const windowSize = { width: innerWidth, height: innerHeight };

/**
 * Tells the stage how much of each edge the game screen's controls cover, by measuring its `.sky`.
 * Within one scene the insets may grow but never shrink, so that neither stage nor dock jumps about.
 */
export class Insets implements ReactiveController {
  readonly #screen: PlayPart;
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  #sky: Element | null = null;
  #scene = "";

  constructor(screen: PlayPart) {
    this.#screen = screen;
  }

  hostUpdated(): void {
    const sky = this.#screen.renderRoot.querySelector(".sky");
    const isNew = sky !== this.#sky;
    if (isNew) {
      this.#sky = sky;
      this.#scene = "";
      this.#resizes.disconnect();
      if (sky) this.#resizes.observe(sky);
    }
    // The parts render after the screen does, and the stage should hear before it next draws.
    if (isNew || this.#sceneNow() !== this.#scene)
      void deepRendered(this.#screen).then(() => this.#measure());
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
    this.#sky = null;
    this.#screen.shell.layout.insets.value = NO_INSETS;
  }

  #sceneNow(): string {
    const { game, settings } = this.#screen.shell;
    const state = game.peek()?.shown.peek();
    const { textSize, language } = settings.values.peek();
    return [
      state && inArena(state) && state.distance,
      state?.leg.number,
      windowSize.width,
      windowSize.height,
      textSize,
      language,
    ].join();
  }

  #measure(): void {
    if (!this.#sky) return;
    // An installed iPhone app's innerHeight may be less than the height that it draws.
    const { right: width, bottom: height } = this.#screen.getBoundingClientRect();
    Object.assign(windowSize, { width, height });
    const { shell, style, renderRoot } = this.#screen;
    const { insets } = shell.layout;
    const isSame = this.#sceneNow() === this.#scene;
    // A stop is drawn over the stage, which should not move to make room for it.
    if (isSame && renderRoot.querySelector(".stop")) return;
    if (!isSame) style.removeProperty("--held");
    const { top, right, bottom } = this.#sky.getBoundingClientRect();
    const was = insets.peek();
    const kept = isSame ? was : NO_INSETS;
    const now = {
      top: Math.max(kept.top, Math.round(top)),
      right: Math.max(kept.right, Math.round(width - right)),
      bottom: Math.max(kept.bottom, Math.round(height - bottom)),
    };
    this.#scene = this.#sceneNow();
    style.setProperty("--held", `${now.bottom}px`);
    if (now.top !== was.top || now.right !== was.right || now.bottom !== was.bottom)
      insets.value = now;
  }
}
