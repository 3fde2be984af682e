import { read } from "./maths.ts";
import type { Picture } from "./paint/picture.ts";

/** The numbers kept for each picture: x, y, where its own two axes lead, its tint and its alpha. */
export const TRANSFORM_SIZE = 8;

/**
 * A layer of the stage: its own pictures, and over them its children. Pictures are kept as numbers,
 * because a Pixi sprite for each would double the script of a frame. What was put before
 * the last `end` stays, so a sheet of things that stand still needs no work.
 */
export class Layer {
  children: readonly Layer[];
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  alpha = 1;
  visible = true;
  /** Its pictures add light, where others cover what is behind them. */
  glows = false;
  /**
   * Makes this the last sheet of the distance, which may be drawn coarsely when a frame would fill
   * too many pixels. It is the height below which something nearer hides the distance.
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

  /** Moves and scales all that is on it. */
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

  /** Puts a picture with any slant: one unit across it leads to `a`, `b`, and one unit down to `c`, `d`. */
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

  /** Shows what has been put since the last `end`, in place of what was. */
  end(): void {
    this.count = this.#put;
    this.#put = 0;
  }

  /** No picture that is shown reaches below this. */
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
