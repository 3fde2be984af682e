import {
  type BindOptions,
  Buffer,
  BufferUsage,
  type Shader,
  State,
  Ticker,
  WebGLRenderer,
} from "pixi.js";
// The page's content policy forbids `eval`, which Pixi otherwise uses to write its shader glue.
import "pixi.js/unsafe-eval";
import type { Layer } from "../layer.ts";
import { mix } from "../paint/colour.ts";
import { QUAD, Batcher } from "./batcher.ts";
import { LowResPass, sharpnessFor } from "./low-res-pass.ts";
import type { Renderer, Wash } from "./renderer.ts";
import { quadGeometry, quadShader } from "./shader.ts";

/** More atlas pages than a scene is likely to need. */
const MOST_PAGES = 16;

const UNWASHED: Wash = { tint: 0, alpha: 0 };

function channelsOf(tint: number): [red: number, green: number, blue: number] {
  return [(tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255];
}

/** Prints with Pixi's WebGL renderer: in one call, unless a frame has many pages or its distance gives way. */
export class GlRenderer implements Renderer {
  readonly canvas: HTMLCanvasElement;
  readonly #pixi: WebGLRenderer;
  readonly #batcher: Batcher;
  readonly #view = new Float32Array(4);
  readonly #wash = new Float32Array(4);
  readonly #shader: Shader;
  readonly #buffer = new Buffer({ data: new Float32Array(QUAD), usage: BufferUsage.VERTEX });
  readonly #geometry = quadGeometry(this.#buffer);
  readonly #lowRes = new LowResPass();
  /** Whether the GPU is still as `#aim` left it for the canvas, unwashed, which spares most frames that work. */
  #aimed = false;
  /** Nothing else draws with this renderer, so the shader and the buffers stay bound until the context is lost. */
  #bound = false;

  /** Rejects where there is no WebGL. */
  static async open(): Promise<GlRenderer> {
    const pixi = new WebGLRenderer();
    Ticker.system.autoStart = false;
    await pixi.init({ skipExtensionImports: true, antialias: false, gcActive: false });
    return new GlRenderer(pixi);
  }

  private constructor(pixi: WebGLRenderer) {
    const pages = Math.min(MOST_PAGES, pixi.limits.maxTextures);
    this.canvas = pixi.canvas;
    this.#pixi = pixi;
    this.#batcher = new Batcher(pages);
    this.#shader = quadShader(pages, this.#view, this.#wash);
    pixi.runners.contextChange.add({
      contextChange: () => (this.#aimed = this.#bound = false),
    });
  }

  resize(width: number, height: number, resolution: number): void {
    this.#pixi.resize(width, height, resolution);
    this.#aimed = false;
  }

  render(root: Layer, base: number, wash = UNWASHED): void {
    const { screen, view, resolution } = this.#pixi;
    const { width, height } = screen;
    const batcher = this.#batcher;
    batcher.gather(root, width, height);
    const { count, background } = batcher;
    const sharpness = sharpnessFor(batcher, width, height);
    const drafted = sharpness < 1 ? background : null;
    if (drafted) batcher.append(this.#lowRes.fit(screen, drafted.floor, resolution, sharpness));
    this.#buffer.setDataWithSize(batcher.corners, batcher.count * QUAD, true);
    if (drafted) {
      this.#aim(this.#lowRes.target, width, drafted.floor, "up", UNWASHED);
      this.#clear(base);
      this.#draw(0, drafted.count);
    }
    if (drafted || wash.alpha > 0 || !this.#aimed)
      this.#aim({ target: view.renderTarget }, width, height, "down", wash);
    this.#aimed = wash.alpha === 0;
    this.#clear(mix(base, wash.tint, wash.alpha));
    if (drafted) this.#draw(count, batcher.count);
    this.#draw(drafted?.count ?? 0, count);
  }

  /** Makes ready to draw so many of the sheets' pixels on a target, whose rows run up or down. */
  #aim(at: BindOptions, width: number, height: number, rows: "up" | "down", wash: Wash): void {
    const { renderTarget, state, shader, geometry } = this.#pixi;
    const way = rows === "up" ? 1 : -1;
    renderTarget.bind({ ...at, clear: false });
    this.#view.set([2 / width, (2 * way) / height, -1, -way]);
    this.#wash.set([...channelsOf(wash.tint), wash.alpha]);
    if (this.#bound) return shader.updateUniformGroup(this.#shader.resources["aim"]);
    state.set(State.for2d());
    shader.bind(this.#shader);
    geometry.bind(this.#geometry, this.#shader.glProgram);
    this.#bound = true;
  }

  #clear(colour: number): void {
    const { gl } = this.#pixi;
    gl.clearColor(...channelsOf(colour), 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #draw(from: number, to: number): void {
    const { texture, geometry } = this.#pixi;
    const { batches } = this.#batcher;
    batches.forEach(({ start, pages }, index) => {
      const first = Math.max(from, start);
      const end = Math.min(to, batches[index + 1]?.start ?? to);
      if (end <= first) return;
      pages.forEach((page, slot) => texture.bindSource(page, slot));
      geometry.draw("triangle-list", 6 * (end - first), 6 * first);
    });
  }
}
