import { Quality } from "./quality.ts";
import type { Renderer } from "./render/renderer.ts";
import { SceneManager } from "./scene-manager.ts";
import type { Moment } from "./scene.ts";
import type { StageSetup } from "./setup.ts";
import { type Viewport, viewportOf } from "./viewport.ts";

/** After a longer gap than this, in milliseconds, there is no motion left worth easing. */
const LONGEST_EASE = 400;
/** On a manual clock a run of commands is drawn once, this many milliseconds after the last. */
const MANUAL_DELAY = 80;

/** Draws the theatre: every frame while it moves, and otherwise once for each change. */
export class RenderLoop {
  readonly scenes: SceneManager;
  readonly #setup: StageSetup;
  readonly #renderer: Renderer;
  readonly #quality = new Quality(matchMedia("(pointer: coarse)").matches);
  readonly #moment: Moment = { time: 0, elapsed: 0, reducedMotion: false, struckAt: -Infinity };
  #goal: Viewport | null = null;
  #stopFrames: (() => void) | null = null;
  #lastFrame = 0;
  #pending: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: StageSetup, renderer: Renderer) {
    this.#setup = setup;
    this.#renderer = renderer;
    this.scenes = new SceneManager(setup, () => this.redraw());
  }

  /** Starts or stops the frames. */
  setAnimating(moving: boolean): void {
    if (moving === (this.#stopFrames !== null)) return;
    this.#stopFrames?.();
    this.#stopFrames = moving ? this.#setup.clock.onDraw(() => this.#onFrame()) : null;
    this.#lastFrame = this.#setup.clock.now();
  }

  /** Measures the window and the controls again before the next frame. */
  remeasure(): void {
    this.#goal = null;
    this.redraw();
  }

  /** Sees that one more frame is drawn, even while none is running. */
  redraw(): void {
    const { manual } = this.#setup.clock;
    clearTimeout(this.#pending);
    if (document.hidden || (this.#stopFrames && !manual)) return;
    this.#pending = setTimeout(() => this.draw(), manual ? MANUAL_DELAY : 0);
  }

  /** With no time given, whatever was easing arrives at once. */
  draw(elapsed = Infinity): void {
    const { clock, game, settings } = this.#setup;
    const { scenes } = this;
    const moment = this.#moment;
    clearTimeout(this.#pending);
    moment.time = game.peek()?.time ?? clock.now();
    moment.elapsed = elapsed > LONGEST_EASE ? Infinity : elapsed;
    moment.reducedMotion = settings.reducedMotion.peek();
    scenes.update((this.#goal ??= this.#measure()), moment);
    if (!scenes.scene) return;
    const { canvas } = this.#renderer;
    this.#renderer.render(scenes.view, scenes.scene.base, scenes.scene.wash);
    if (canvas.isConnected) return;
    this.#setup.host.append(canvas);
    document.documentElement.dataset.stage = "ready";
  }

  #onFrame(): void {
    const { clock } = this.#setup;
    const elapsed = clock.now() - this.#lastFrame;
    this.#lastFrame += elapsed;
    if (!clock.manual && this.#quality.note(elapsed)) this.#goal = null;
    this.draw(elapsed);
  }

  #measure(): Viewport {
    const { host, layout, settings } = this.#setup;
    const [width, height] = [host.clientWidth || 1, host.clientHeight || 1];
    this.#quality.setting = settings.values.peek().graphics;
    this.#renderer.resize(width, height, this.#quality.resolution(width, height, devicePixelRatio));
    return viewportOf(width, height, layout.insets.peek(), this.#quality.highQuality);
  }
}
