import { type GraphicsLevel, Quality } from "./quality.ts";
import type { Renderer } from "./render/renderer.ts";
import { SceneManager } from "./scene-manager.ts";
import type { Moment, Scene } from "./scene.ts";
import type { StageSetup } from "./setup.ts";
import { type Viewport, viewportOf } from "./viewport.ts";

/** After a gap of more milliseconds than this, whatever was easing jumps to its goal. */
const LONGEST_EASE = 400;
/** On a manual clock a redraw waits this many milliseconds, so that a burst of commands is drawn once. */
const MANUAL_DELAY = 80;

/** How the stage is being drawn on this device. */
export interface Graphics {
  /** Frames a second over the last two seconds of motion. Null until it has moved for that long. */
  readonly frameRate: number | null;
  readonly level: GraphicsLevel;
  readonly renderer: Renderer["kind"];
}

/** Updates the scene and renders it: every frame while animating, and otherwise once for each change. */
export class RenderLoop {
  readonly scenes: SceneManager;
  readonly #setup: StageSetup;
  readonly #quality = new Quality(matchMedia("(pointer: coarse)").matches);
  readonly #moment: Moment = { time: 0, elapsed: 0, reducedMotion: false, struckAt: -Infinity };
  #renderer: Renderer;
  /** Null when it must be measured again. */
  #viewport: Viewport | null = null;
  #lastScene: Scene | null = null;
  #stopFrames: (() => void) | null = null;
  #lastFrame = 0;
  #pending: ReturnType<typeof setTimeout> | undefined;
  /** Whether the last frame left nothing easing, and nothing has changed since. */
  #settled = false;
  /** While true, a frame only updates the scene, which is what makes it load its figures. */
  #withheld: boolean;

  constructor(setup: StageSetup, renderer: Renderer) {
    this.#setup = setup;
    this.#renderer = renderer;
    this.#withheld = setup.opensWhole;
    this.scenes = new SceneManager(setup, () => this.redraw());
  }

  get renderer(): Renderer {
    return this.#renderer;
  }

  get graphics(): Graphics {
    const { frameRate, level } = this.#quality;
    return { frameRate, level, renderer: this.#renderer.kind };
  }

  /** Draws with this renderer from now on, beginning at once. */
  use(renderer: Renderer): void {
    if (renderer !== this.#renderer) this.#renderer.canvas.remove();
    this.#renderer = renderer;
    this.#viewport = null;
    this.draw(0);
  }

  setAnimating(animating: boolean): void {
    if (animating === (this.#stopFrames !== null)) return;
    this.#stopFrames?.();
    this.#stopFrames = animating ? this.#setup.clock.onDraw(() => this.#onFrame()) : null;
    this.#lastFrame = this.#setup.clock.now();
  }

  /** Measures the window and the controls again before the next frame. */
  remeasure(): void {
    this.#quality.setting = this.#setup.settings.values.peek().graphics;
    this.#viewport = null;
    this.redraw();
  }

  /** Makes sure that one more frame is drawn, even while not animating. */
  redraw(): void {
    const { manual } = this.#setup.clock;
    this.#settled = false;
    clearTimeout(this.#pending);
    if (document.hidden || (this.#stopFrames && !manual)) return;
    this.#pending = setTimeout(() => this.draw(), manual ? MANUAL_DELAY : 0);
  }

  /** Draws a frame with whatever was easing at its goal, unless that is what the canvas shows. */
  settle(): void {
    if (!this.#settled) this.draw();
  }

  /** Lets frames be rendered from now on, and settles. */
  show(): void {
    if (this.#withheld) this.#withheld = this.#settled = false;
    this.settle();
  }

  /** Draws one frame now. With no time given, whatever was easing jumps to its goal. */
  draw(elapsed = Infinity): void {
    const { clock, game, settings } = this.#setup;
    const moment = this.#moment;
    clearTimeout(this.#pending);
    moment.time = this.scenes.hosting ? clock.now() : (game.peek()?.time ?? clock.now());
    moment.elapsed = elapsed > LONGEST_EASE ? Infinity : elapsed;
    this.#settled = moment.elapsed === Infinity;
    moment.reducedMotion = settings.reducedMotion.peek();
    this.scenes.update((this.#viewport ??= this.#measure()), moment);
    const { scene, view } = this.scenes;
    if (!scene || this.#withheld) return;
    if (scene !== this.#lastScene) this.#quality.startScene();
    this.#lastScene = scene;
    const { base, wash } = scene;
    this.#renderer.render({ view, base, wash, lowRes: this.#quality.lowRes });
    if (!this.#renderer.canvas.isConnected) this.#showCanvas();
  }

  /** The canvas joins the page only once it has been drawn on, so that it never shows empty. */
  #showCanvas(): void {
    const { canvas } = this.#renderer;
    Object.assign(canvas.style, { display: "block", width: "100%", height: "100%" });
    this.#setup.host.append(canvas);
    this.#setup.layout.stageBlank.value = false;
    document.documentElement.dataset.stage = "ready";
  }

  #onFrame(): void {
    const { clock } = this.#setup;
    const elapsed = clock.now() - this.#lastFrame;
    this.#lastFrame += elapsed;
    // A manual clock's steps say nothing of how fast the device is.
    if (!clock.manual && this.#quality.record(elapsed)) this.#viewport = null;
    this.draw(elapsed);
  }

  #measure(): Viewport {
    const { host, layout } = this.#setup;
    const quality = this.#quality;
    const [width, height] = [host.clientWidth || 1, host.clientHeight || 1];
    this.#renderer.resize(width, height, quality.resolution(width, height, devicePixelRatio));
    return viewportOf(width, height, layout.insets.peek(), quality.level === "high");
  }
}
