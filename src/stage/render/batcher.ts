import type { TextureSource } from "pixi.js";
import { TRANSFORM_SIZE, type Layer } from "../layer.ts";
import { clamp, read } from "../maths.ts";
import { QUAD_POINTS, WHOLE_BOX } from "../paint/outline.ts";
import type { Picture } from "../paint/picture.ts";
import { Cutter } from "./cutter.ts";
import type { Wash } from "./renderer.ts";

/** A vertex is six 32-bit words: x, y, u, v, its colour, and its texture unit with two flags. */
export const VERTEX_SIZE = 6;
export const QUAD_SIZE = 4 * VERTEX_SIZE;
/** As many as 16-bit indices can reach. Whatever comes after is left out. */
export const MOST_QUADS = 0x4000;
/**
 * A picture that covers more than this share of the window is drawn within its outline, which costs
 * vertices but saves pixels.
 */
const LARGE = 0.006;

/** The quads of one draw call: from `start` up to the next batch. */
export interface Batch {
  readonly start: number;
  readonly pages: TextureSource[];
}

/** The background is the first `count` quads. Below `bottom`, nearer things hide it. */
export interface Background {
  readonly count: number;
  readonly bottom: number;
}

/** The bytes of a vertex's last word, after its texture unit. */
const GLOWS = 1 << 8;
const VEILED = 1 << 16;

/**
 * Flattens a tree of layers into one vertex buffer, split into as few draw calls as its textures
 * allow.
 */
export class Batcher {
  vertices = new Float32Array(1024 * QUAD_SIZE);
  count = 0;
  readonly batches: Batch[] = [];
  background: Background | null = null;
  /** The colour over the quads that came before the layer that `veils`. */
  readonly veil: Wash = { tint: 0, alpha: 0 };

  readonly #cutter = new Cutter();
  readonly #mostPages: number;
  #words = new Uint32Array(this.vertices.buffer);
  #pages: TextureSource[] = [];
  #width = 0;
  #height = 0;

  /** `mostPages` is how many atlas pages one draw call may use. */
  constructor(mostPages: number) {
    this.#mostPages = mostPages;
  }

  gather(root: Layer, width: number, height: number): void {
    this.#width = width;
    this.#height = height;
    this.count = this.batches.length = 0;
    this.background = null;
    this.veil.alpha = 0;
    this.#startBatch();
    this.#visit(root, 0, 0, 1, 1, 1);
  }

  /** Adds one more layer, in a batch of its own. */
  append(layer: Layer): void {
    this.#startBatch();
    this.#visit(layer, 0, 0, 1, 1, 1);
  }

  #startBatch(): void {
    this.batches.push({ start: this.count, pages: (this.#pages = []) });
  }

  /** The numbers are the parent's position, scale and alpha in the window. */
  #visit(layer: Layer, x: number, y: number, across: number, down: number, alpha: number): void {
    if (!layer.visible) return;
    x += layer.x * across;
    y += layer.y * down;
    across *= layer.scaleX;
    down *= layer.scaleY;
    alpha *= layer.alpha;
    if (layer.count > 0 && layer.veils) this.#veil(layer, alpha);
    else if (layer.count > 0) this.#add(layer, x, y, across, down, alpha);
    if (layer.endsBackground) {
      const bottom = clamp(y + layer.floor * down, 1, this.#height);
      this.background = { count: this.count, bottom };
    }
    for (const child of layer.children) this.#visit(child, x, y, across, down, alpha);
  }

  #veil({ transforms }: Layer, alpha: number): void {
    this.veil.tint = read(transforms, 6);
    this.veil.alpha = read(transforms, 7) * alpha;
    const words = this.#words;
    for (let word = VERTEX_SIZE - 1; word < this.count * QUAD_SIZE; word += VERTEX_SIZE)
      words[word] = (words[word] as number) | VEILED;
  }

  #add(layer: Layer, atX: number, atY: number, wide: number, tall: number, alpha: number): void {
    const { pictures, transforms, count } = layer;
    const large = LARGE * this.#width * this.#height;
    const floor = atY + layer.floor * Math.abs(tall);
    let lastPage: TextureSource | undefined;
    let unit = 0;
    let perColumn = 0;
    let perRow = 0;
    for (let index = 0; index < count; index++) {
      const { measures, page, outline } = pictures[index] as Picture;
      if (page !== lastPage) {
        lastPage = page;
        unit = this.#unitOf(page) | (layer.glows ? GLOWS : 0);
        perColumn = 1 / page.pixelWidth;
        perRow = 1 / page.pixelHeight;
      }
      const at = index * TRANSFORM_SIZE;
      const acrossX = read(transforms, at + 2) * wide;
      const acrossY = read(transforms, at + 3) * tall;
      const downX = read(transforms, at + 4) * wide;
      const downY = read(transforms, at + 5) * tall;
      const left = read(measures, 0);
      const top = read(measures, 1);
      // In window coordinates: the picture's top left corner, and the vectors along its top and down
      // its side.
      const x = atX + read(transforms, at) * wide + acrossX * left + downX * top;
      const y = atY + read(transforms, at + 1) * tall + acrossY * left + downY * top;
      const topX = acrossX * read(measures, 2);
      const topY = acrossY * read(measures, 2);
      const sideX = downX * read(measures, 3);
      const sideY = downY * read(measures, 3);
      const area = Math.abs(topX * sideY - topY * sideX);
      const colour = read(transforms, at + 6) | ((read(transforms, at + 7) * alpha * 255) << 24);
      const u = read(measures, 4) * perColumn;
      const v = read(measures, 5) * perRow;
      const regionWidth = read(measures, 6) * perColumn;
      const regionHeight = read(measures, 7) * perRow;
      let points = (area > large && outline) || WHOLE_BOX;
      let quads = points.length / QUAD_POINTS;
      if (y + Math.max(0, topY) + Math.max(0, sideY) > floor) {
        quads = this.#cutter.cut(points, topY, sideY, floor - y);
        points = this.#cutter.outline;
      }
      if ((this.count + quads) * QUAD_SIZE > this.vertices.length && !this.#grow()) return;
      const { vertices } = this;
      const words = this.#words;
      let word = this.count * QUAD_SIZE;
      this.count += quads;

      for (let point = 0; point < quads * QUAD_POINTS; point += 2) {
        const along = read(points, point);
        const down = read(points, point + 1);
        vertices[word++] = x + topX * along + sideX * down;
        vertices[word++] = y + topY * along + sideY * down;
        vertices[word++] = u + regionWidth * along;
        vertices[word++] = v + regionHeight * down;
        words[word++] = colour;
        words[word++] = unit;
      }
    }
  }

  #unitOf(page: TextureSource): number {
    const pages = this.#pages;
    for (let unit = 0; unit < pages.length; unit++) if (pages[unit] === page) return unit;
    if (pages.length === this.#mostPages) this.#startBatch();
    return this.#pages.push(page) - 1;
  }

  #grow(): boolean {
    if (this.vertices.length === MOST_QUADS * QUAD_SIZE) return false;
    const words = new Uint32Array(2 * this.#words.length);
    words.set(this.#words);
    this.#words = words;
    this.vertices = new Float32Array(words.buffer);
    return true;
  }
}
