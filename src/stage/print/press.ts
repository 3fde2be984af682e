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
import type { Sheet } from "../sheet.ts";
import { Draft, sharpnessFor } from "./draft.ts";
import type { Printer } from "./printer.ts";
import { QUAD, Quads } from "./quads.ts";
import { quadGeometry, quadShader } from "./shader.ts";

/** More atlas pages than a scene is likely to need. */
const MOST_PAGES = 16;

/** Prints with Pixi's WebGL renderer: in one call, unless a frame has many pages or its distance gives way. */
export class Press implements Printer {
  readonly canvas: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #quads: Quads;
  readonly #view = new Float32Array(4);
  readonly #shader: Shader;
  readonly #buffer = new Buffer({ data: new Float32Array(QUAD), usage: BufferUsage.VERTEX });
  readonly #geometry = quadGeometry(this.#buffer);
  readonly #draft = new Draft();
  /** Whether the GPU is still as `#aim` left it for the canvas, which spares most frames that work. */
  #aimed = false;

  /** Rejects where there is no WebGL. */
  static async open(): Promise<Press> {
    const renderer = new WebGLRenderer();
    Ticker.system.autoStart = false;
    await renderer.init({ skipExtensionImports: true, antialias: false, gcActive: false });
    return new Press(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    const pages = Math.min(MOST_PAGES, renderer.limits.maxTextures);
    this.canvas = renderer.canvas;
    this.#renderer = renderer;
    this.#quads = new Quads(pages);
    this.#shader = quadShader(pages, this.#view);
    renderer.runners.contextChange.add({ contextChange: () => (this.#aimed = false) });
  }

  resize(width: number, height: number, resolution: number): void {
    this.#renderer.resize(width, height, resolution);
    this.#aimed = false;
  }

  print(root: Sheet, base: number): void {
    const { screen, view, resolution } = this.#renderer;
    const { width, height } = screen;
    const quads = this.#quads;
    quads.gather(root, width, height);
    const { count, distance } = quads;
    const sharpness = sharpnessFor(quads, width, height);
    const drafted = sharpness < 1 ? distance : null;
    if (drafted) quads.append(this.#draft.fit(screen, drafted.floor, resolution, sharpness));
    this.#buffer.setDataWithSize(quads.corners, quads.count * QUAD, true);
    if (drafted) {
      this.#aim(this.#draft.target, width, drafted.floor, "up");
      this.#clear(base);
      this.#draw(0, drafted.count);
    }
    if (drafted || !this.#aimed) this.#aim({ target: view.renderTarget }, width, height, "down");
    this.#aimed = true;
    this.#clear(base);
    if (drafted) this.#draw(count, quads.count);
    this.#draw(drafted?.count ?? 0, count);
  }

  /** Makes ready to draw so many of the sheets' pixels on a target, whose rows run up or down. */
  #aim(at: BindOptions, width: number, height: number, rows: "up" | "down"): void {
    const { renderTarget, state, shader, geometry } = this.#renderer;
    const way = rows === "up" ? 1 : -1;
    renderTarget.bind({ ...at, clear: false });
    this.#view.set([2 / width, (2 * way) / height, -1, -way]);
    state.set(State.for2d());
    shader.bind(this.#shader);
    geometry.bind(this.#geometry, this.#shader.glProgram);
  }

  #clear(colour: number): void {
    const { gl } = this.#renderer;
    gl.clearColor((colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #draw(from: number, to: number): void {
    const { texture, geometry } = this.#renderer;
    const { runs } = this.#quads;
    runs.forEach(({ start, pages }, index) => {
      const first = Math.max(from, start);
      const end = Math.min(to, runs[index + 1]?.start ?? to);
      if (end <= first) return;
      pages.forEach((page, slot) => texture.bindSource(page, slot));
      geometry.draw("triangle-list", 6 * (end - first), 6 * first);
    });
  }
}
