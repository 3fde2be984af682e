import {
  type BindOptions,
  Buffer,
  BufferUsage,
  type Shader,
  State,
  Ticker,
  WebGLRenderer,
} from "pixi.js";
// The page's content security policy forbids `eval`. Despite its name, this lets Pixi do without it.
import "pixi.js/unsafe-eval";
import { mix } from "../paint/colour.ts";
import { Batcher, QUAD_SIZE } from "./batcher.ts";
import { LowResPass } from "./low-res-pass.ts";
import type { Drawable, Renderer, Wash } from "./renderer.ts";
import { quadGeometry, quadShader } from "./shader.ts";

/** The most atlas pages in one draw call. A scene rarely has more. */
const MOST_PAGES = 16;

const NO_WASH: Wash = { tint: 0, alpha: 0 };

function rgbaOf(tint: number, alpha: number): [number, number, number, number] {
  return [(tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255, alpha];
}

/**
 * Draws with Pixi's WebGL renderer, usually in one draw call. Every frame binds all that it needs, so
 * nothing here has to be reset when Pixi restores a lost context.
 */
export class GlRenderer implements Renderer {
  readonly kind = "webgl";
  readonly canvas: HTMLCanvasElement;
  readonly #pixi: WebGLRenderer;
  readonly #batcher: Batcher;
  readonly #projection = new Float32Array(4);
  readonly #veil = new Float32Array(4);
  readonly #wash = new Float32Array(4);
  readonly #shader: Shader;
  readonly #blending = State.for2d();
  readonly #buffer = new Buffer({ data: new Float32Array(QUAD_SIZE), usage: BufferUsage.VERTEX });
  readonly #geometry = quadGeometry(this.#buffer);
  readonly #lowRes = new LowResPass();

  /** Rejects where there is no WebGL. */
  static async open(): Promise<GlRenderer> {
    const pixi = new WebGLRenderer();
    // Pixi's own frame loop would keep waking the device while the game is paused.
    Ticker.system.autoStart = false;
    await pixi.init({ skipExtensionImports: true, antialias: false, gcActive: false });
    return new GlRenderer(pixi);
  }

  private constructor(pixi: WebGLRenderer) {
    const pages = Math.min(MOST_PAGES, pixi.limits.maxTextures);
    this.canvas = pixi.canvas;
    this.#pixi = pixi;
    this.#batcher = new Batcher(pages);
    this.#shader = quadShader(pages, this.#projection, this.#veil, this.#wash);
  }

  resize(width: number, height: number, resolution: number): void {
    this.#pixi.resize(width, height, resolution);
  }

  render({ view, base, wash = NO_WASH, lowRes }: Drawable): void {
    const pixi = this.#pixi;
    if (pixi.context.isLost) return;
    const { width, height } = pixi.screen;
    const batcher = this.#batcher;
    batcher.gather(view, width, height);
    const { count, veil } = batcher;
    this.#veil.set(rgbaOf(veil.tint, veil.alpha));
    const background = lowRes ? batcher.background : null;
    if (background)
      batcher.append(this.#lowRes.fit(pixi.screen, background.bottom, pixi.resolution));
    this.#buffer.setDataWithSize(batcher.vertices, batcher.count * QUAD_SIZE, true);

    if (background) {
      // A texture's rows run the opposite way to a canvas's.
      this.#projection.set([2 / width, 2 / background.bottom, -1, -1]);
      this.#beginPass(this.#lowRes.target, base, NO_WASH);
      this.#drawQuads(0, background.count);
    }
    this.#projection.set([2 / width, -2 / height, -1, 1]);
    this.#beginPass({ target: pixi.view.renderTarget }, base, wash);
    // The quad that shows the background was added last, but lies under all the rest.
    if (background) this.#drawQuads(count, batcher.count);
    this.#drawQuads(background?.count ?? 0, count);
  }

  /** Clears a target, and binds the shader and buffers for drawing on it. */
  #beginPass({ target, frame }: BindOptions, base: number, wash: Wash): void {
    const { renderTarget, state, shader, geometry } = this.#pixi;
    const clearColor = rgbaOf(mix(base, wash.tint, wash.alpha), 1);
    renderTarget.bind({ target, frame, clear: true, clearColor });
    this.#wash.set(rgbaOf(wash.tint, wash.alpha));
    state.set(this.#blending);
    shader.bind(this.#shader);
    geometry.bind(this.#geometry, this.#shader.glProgram);
  }

  /** Draws the quads from `from` up to `to`, with one call for each batch that they fall in. */
  #drawQuads(from: number, to: number): void {
    const { texture, geometry } = this.#pixi;
    const { batches } = this.#batcher;
    batches.forEach(({ start, pages }, index) => {
      const first = Math.max(from, start);
      const end = Math.min(to, batches[index + 1]?.start ?? to);
      if (end <= first) return;
      pages.forEach((page, unit) => texture.bindSource(page, unit));
      geometry.draw("triangle-list", 6 * (end - first), 6 * first);
    });
  }
}
