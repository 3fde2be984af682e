import type { Renderer } from "pixi.js";
import { type Frame, frameOf } from "./frame.ts";
import { Quality } from "./quality.ts";
import type { Moment } from "./scene.ts";
import type { StageSetup } from "./setup.ts";
import { Theatre } from "./theatre.ts";

/** After a longer gap than this, in milliseconds, there is no motion left worth easing. */
const LONGEST_EASE = 400;
/** On a manual clock a run of commands is drawn once, this many milliseconds after the last. */
const MANUAL_DELAY = 80;

/** Draws the theatre: every frame while it moves, and otherwise once for each change. */
export class Projector {
  readonly theatre: Theatre;
  readonly #setup: StageSetup;
  readonly #renderer: Renderer;
  readonly #quality = new Quality(matchMedia("(pointer: coarse)").matches);
  readonly #moment: Moment = { time: 0, elapsed: 0, calm: false, struckAt: -Infinity };
  #goal: Frame | null = null;
  #stopFrames: (() => void) | null = null;
  #lastFrame = 0;
  #pending: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: StageSetup, renderer: Renderer) {
    this.#setup = setup;
    this.#renderer = renderer;
    this.theatre = new Theatre(setup, () => this.redraw());
  }

  /** Starts or stops the frames. */
  run(moving: boolean): void {
    if (moving === (this.#stopFrames !== null)) return;
    this.#stopFrames?.();
    this.#stopFrames = moving ? this.#setup.clock.onFrame(() => this.#onFrame()) : null;
    this.#lastFrame = this.#setup.clock.now();
  }

  /** Measures the window and the controls again before the next frame. */
  reframe(): void {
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
    const { theatre } = this;
    const moment = this.#moment;
    clearTimeout(this.#pending);
    moment.time = game.peek()?.time ?? clock.now();
    moment.elapsed = elapsed > LONGEST_EASE ? Infinity : elapsed;
    moment.calm = settings.reducedMotion.peek();
    theatre.update((this.#goal ??= this.#measure()), moment);
    if (!theatre.scene) return;
    const { background, canvas } = this.#renderer;
    background.color = theatre.scene.base;
    this.#renderer.render(theatre.view);
    if (canvas.isConnected) return;
    this.#setup.host.append(canvas);
    document.documentElement.dataset.stage = "ready";
  }

  #onFrame(): void {
    const { clock, game } = this.#setup;
    const elapsed = clock.now() - this.#lastFrame;
    this.#lastFrame += elapsed;
    if (!clock.manual && this.#quality.note(elapsed)) this.#goal = null;
    game.peek()?.advance();
    this.draw(elapsed);
  }

  #measure(): Frame {
    const { host, layout, settings } = this.#setup;
    const [width, height] = [host.clientWidth || 1, host.clientHeight || 1];
    this.#quality.setting = settings.values.peek().graphics;
    this.#renderer.resize(width, height, this.#quality.resolution(width, height, devicePixelRatio));
    return frameOf(width, height, layout.insets.peek(), this.#quality.rich);
  }
}
