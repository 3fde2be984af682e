import { type Frame, frameOf } from "./frame.ts";
import type { Printer } from "./print/printer.ts";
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
  readonly #printer: Printer;
  readonly #quality = new Quality(matchMedia("(pointer: coarse)").matches);
  readonly #moment: Moment = { time: 0, elapsed: 0, calm: false, struckAt: -Infinity };
  #goal: Frame | null = null;
  #stopFrames: (() => void) | null = null;
  #lastFrame = 0;
  #pending: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: StageSetup, printer: Printer) {
    this.#setup = setup;
    this.#printer = printer;
    this.theatre = new Theatre(setup, () => this.redraw());
  }

  /** Starts or stops the frames. */
  run(moving: boolean): void {
    if (moving === (this.#stopFrames !== null)) return;
    this.#stopFrames?.();
    this.#stopFrames = moving ? this.#setup.clock.onDraw(() => this.#onFrame()) : null;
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
    const { canvas } = this.#printer;
    this.#printer.print(theatre.view, theatre.scene.base, theatre.scene.wash);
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

  #measure(): Frame {
    const { host, layout, settings } = this.#setup;
    const [width, height] = [host.clientWidth || 1, host.clientHeight || 1];
    this.#quality.setting = settings.values.peek().graphics;
    this.#printer.resize(width, height, this.#quality.resolution(width, height, devicePixelRatio));
    return frameOf(width, height, layout.insets.peek(), this.#quality.rich);
  }
}
