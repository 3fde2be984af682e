import type { TextureSource } from "pixi.js";
import { TRANSFORM_SIZE, type Layer } from "../layer.ts";
import { clamp, read } from "../maths.ts";
import type { Picture } from "../paint/picture.ts";

/** A corner is six words: x, y, where it lies on its page, its colour, and its page and blend. */
export const CORNER = 6;
export const QUAD = 4 * CORNER;
/** As many as 16-bit indices can reach. Whatever comes after is left out. */
export const MOST_QUADS = 0x4000;
/** A picture that covers this share of the window is worth its outline. */
const LARGE = 0.006;

/** The quads from `start` on, until the next run, which one call can draw. */
export interface Batch {
  readonly start: number;
  readonly pages: TextureSource[];
}

/** The first `count` quads, which nearer things hide below `floor`. */
export interface Background {
  readonly count: number;
  readonly floor: number;
}

const GLOWS = 1 << 16;

/** How much of the stretch from 0 to `end` lies among four points. */
function overlap(a: number, b: number, c: number, d: number, end: number): number {
  const least = Math.min(Math.min(a, b), Math.min(c, d));
  const most = Math.max(Math.max(a, b), Math.max(c, d));
  return Math.max(0, Math.min(most, end) - Math.max(least, 0));
}

/** A frame's pictures as the GPU takes them. */
export class Batcher {
  corners = new Float32Array(1024 * QUAD);
  count = 0;
  readonly batches: Batch[] = [];
  background: Background | null = null;

  readonly #mostPages: number;
  #words = new Uint32Array(this.corners.buffer);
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
    this.#startBatch();
    this.#visit(root, 0, 0, 1, 1, 1);
  }

  /** Adds one more sheet, in a run of its own. */
  append(layer: Layer): void {
    this.#startBatch();
    this.#visit(layer, 0, 0, 1, 1, 1);
  }

  /** In square pixels, and never too low: what the quads from `from` up to `to` fill above a height. */
  filled(from: number, to: number, floor: number): number {
    const { corners } = this;
    let filled = 0;
    for (let at = from * QUAD; at < to * QUAD; at += QUAD) {
      const x0 = read(corners, at);
      const y0 = read(corners, at + 1);
      const x1 = read(corners, at + CORNER);
      const y1 = read(corners, at + CORNER + 1);
      const x2 = read(corners, at + 2 * CORNER);
      const y2 = read(corners, at + 2 * CORNER + 1);
      const x3 = read(corners, at + 3 * CORNER);
      const y3 = read(corners, at + 3 * CORNER + 1);
      const area = Math.abs((x3 - x0) * (y2 - y1) - (y3 - y0) * (x2 - x1)) / 2;
      // A quad fills no more than its own area, nor more than the part of the window that it spans.
      const across = overlap(x0, x1, x2, x3, this.#width);
      filled += Math.min(area, across * overlap(y0, y1, y2, y3, floor));
    }
    return filled;
  }

  #startBatch(): void {
    this.batches.push({ start: this.count, pages: (this.#pages = []) });
  }

  /** The numbers place the sheet's parent in the window. */
  #visit(layer: Layer, x: number, y: number, across: number, down: number, alpha: number): void {
    if (!layer.visible) return;
    x += layer.x * across;
    y += layer.y * down;
    across *= layer.scaleX;
    down *= layer.scaleY;
    alpha *= layer.alpha;
    if (layer.count > 0) this.#add(layer, x, y, across, down, alpha);
    if (layer.backgroundBottom !== null) {
      const floor = clamp(y + layer.backgroundBottom * down, 1, this.#height);
      this.background = { count: this.count, floor };
    }
    for (const child of layer.children) this.#visit(child, x, y, across, down, alpha);
  }

  #add(layer: Layer, atX: number, atY: number, wide: number, tall: number, alpha: number): void {
    const { pictures, transforms, count } = layer;
    const large = LARGE * this.#width * this.#height;
    let lastPage: TextureSource | undefined;
    let slot = 0;
    let perColumn = 0;
    let perRow = 0;
    for (let index = 0; index < count; index++) {
      const { measures, page, outline } = pictures[index] as Picture;
      if (page !== lastPage) {
        lastPage = page;
        slot = this.#slotOf(page) | (layer.glows ? GLOWS : 0);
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
      // In the window: its top left corner, and the way along its top and down its side.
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
      const ladder = area > large ? outline : null;
      const quads = ladder ? ladder.length / 4 - 1 : 1;
      if ((this.count + quads) * QUAD > this.corners.length && !this.#grow()) return;
      const { corners } = this;
      const words = this.#words;
      let word = this.count * QUAD;
      this.count += quads;

      for (let corner = 0; corner < 4 * quads; corner++) {
        // Each rung ends one quad and begins the next. With no outline there are the box's own corners.
        const point = 4 * (corner >> 2) + 2 * (corner & 3);
        const along = ladder ? read(ladder, point) : corner & 1;
        const down = ladder ? read(ladder, point + 1) : corner >> 1;
        corners[word++] = x + topX * along + sideX * down;
        corners[word++] = y + topY * along + sideY * down;
        corners[word++] = u + regionWidth * along;
        corners[word++] = v + regionHeight * down;
        words[word++] = colour;
        words[word++] = slot;
      }
    }
  }

  #slotOf(page: TextureSource): number {
    const pages = this.#pages;
    for (let slot = 0; slot < pages.length; slot++) if (pages[slot] === page) return slot;
    if (pages.length === this.#mostPages) this.#startBatch();
    return this.#pages.push(page) - 1;
  }

  #grow(): boolean {
    if (this.corners.length === MOST_QUADS * QUAD) return false;
    const words = new Uint32Array(2 * this.#words.length);
    words.set(this.#words);
    this.#words = words;
    this.corners = new Float32Array(words.buffer);
    return true;
  }
}
