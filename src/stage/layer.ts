import { read } from "./maths.ts";
import type { Picture } from "./paint/picture.ts";

/** How many numbers are stored per picture: x, y, the four of a 2×2 matrix, tint and alpha. */
export const TRANSFORM_SIZE = 8;

/**
 * A node of the scene tree: its own pictures, with its children drawn over them. Pictures are
 * stored as plain numbers, because a Pixi sprite for each doubled the script time of a frame. A
 * layer keeps what it showed at its last `end`, so one that stands still needs no work.
 */
export class Layer {
  children: readonly Layer[];
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  alpha = 1;
  visible = true;
  /** Blends its pictures additively, as light. */
  glows = false;
  /**
   * Marks this as the last layer of the background, which `LowResPass` may draw. The value is the y
   * below which nearer layers hide the background.
   */
  backgroundBottom: number | null = null;

  readonly pictures: Picture[] = [];
  transforms = new Float32Array(TRANSFORM_SIZE);
  /** How many of `pictures` are shown. */
  count = 0;
  #put = 0;

  constructor(...children: Layer[]) {
    this.children = children;
  }

  static glowing(): Layer {
    return Object.assign(new Layer(), { glows: true });
  }

  /** Moves and scales the layer with its children. */
  place(x: number, y: number, scaleX: number, scaleY = scaleX): void {
    this.x = x;
    this.y = y;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
  }

  put(
    picture: Picture,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    tint = 0xffffff,
    alpha = 1,
    turn = 0,
  ): void {
    const cos = turn ? Math.cos(turn) : 1;
    const sin = turn ? Math.sin(turn) : 0;
    this.lay(picture, x, y, scaleX * cos, scaleX * sin, -scaleY * sin, scaleY * cos, tint, alpha);
  }

  /**
   * Like `put`, but with a whole matrix, so that the picture can be skewed. The letters are those
   * of CSS's `matrix()`.
   */
  lay(
    picture: Picture,
    x: number,
    y: number,
    a: number,
    b: number,
    c: number,
    d: number,
    tint: number,
    alpha: number,
  ): void {
    if (alpha < 0.01) return;
    const at = this.#put * TRANSFORM_SIZE;
    if (at === this.transforms.length) this.#grow();
    const { transforms } = this;
    this.pictures[this.#put++] = picture;
    transforms[at] = x;
    transforms[at + 1] = y;
    transforms[at + 2] = a;
    transforms[at + 3] = b;
    transforms[at + 4] = c;
    transforms[at + 5] = d;
    transforms[at + 6] = tint;
    transforms[at + 7] = Math.min(1, alpha);
  }

  /** Replaces what the layer shows with all that has been put since the last `end`. */
  end(): void {
    this.count = this.#put;
    this.#put = 0;
  }

  /** The largest y that any of its pictures reaches. */
  get lowest(): number {
    const { transforms } = this;
    let lowest = -Infinity;
    for (let index = 0; index < this.count; index++) {
      const { measures } = this.pictures[index] as Picture;
      const scaleX = read(transforms, index * TRANSFORM_SIZE + 3);
      const scaleY = read(transforms, index * TRANSFORM_SIZE + 5);
      const corner = scaleX * read(measures, 0) + scaleY * read(measures, 1);
      const rest =
        Math.max(0, scaleX * read(measures, 2)) + Math.max(0, scaleY * read(measures, 3));
      lowest = Math.max(lowest, read(transforms, index * TRANSFORM_SIZE + 1) + corner + rest);
    }
    return lowest;
  }

  #grow(): void {
    const larger = new Float32Array(2 * this.transforms.length);
    larger.set(this.transforms);
    this.transforms = larger;
  }
}
