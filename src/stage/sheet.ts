import { read } from "./maths.ts";
import type { Picture } from "./paint/picture.ts";

/** The numbers kept for each picture: x, y, where its own two axes lead, its tint and its alpha. */
export const PLACING = 8;

/**
 * A layer of the stage: its own pictures, and over them its children. Pictures are kept as numbers,
 * because a Pixi sprite for each would double the script of a frame. What was put before
 * the last `end` stays, so a sheet of things that stand still needs no work.
 */
export class Sheet {
  children: readonly Sheet[];
  x = 0;
  y = 0;
  across = 1;
  down = 1;
  alpha = 1;
  visible = true;
  /** Its pictures add light, where others cover what is behind them. */
  glows = false;
  /**
   * Makes this the last sheet of the distance, which may be drawn coarsely when a frame would fill
   * too many pixels. It is the height below which something nearer hides the distance.
   */
  floor: number | null = null;

  readonly pictures: Picture[] = [];
  placings = new Float32Array(PLACING);
  /** How many of `pictures` are shown. */
  count = 0;
  #put = 0;

  constructor(...children: Sheet[]) {
    this.children = children;
  }

  static glowing(): Sheet {
    return Object.assign(new Sheet(), { glows: true });
  }

  /** Moves and scales all that is on it. */
  place(x: number, y: number, across: number, down = across): void {
    this.x = x;
    this.y = y;
    this.across = across;
    this.down = down;
  }

  put(
    picture: Picture,
    x: number,
    y: number,
    across: number,
    down: number,
    tint = 0xffffff,
    alpha = 1,
    turn = 0,
  ): void {
    const cos = turn ? Math.cos(turn) : 1;
    const sin = turn ? Math.sin(turn) : 0;
    this.lay(picture, x, y, across * cos, across * sin, -down * sin, down * cos, tint, alpha);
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
    const at = this.#put * PLACING;
    if (at === this.placings.length) this.#grow();
    const { placings } = this;
    this.pictures[this.#put++] = picture;
    placings[at] = x;
    placings[at + 1] = y;
    placings[at + 2] = a;
    placings[at + 3] = b;
    placings[at + 4] = c;
    placings[at + 5] = d;
    placings[at + 6] = tint;
    placings[at + 7] = Math.min(1, alpha);
  }

  /** Shows what has been put since the last `end`, in place of what was. */
  end(): void {
    this.count = this.#put;
    this.#put = 0;
  }

  /** No picture that is shown reaches below this. */
  get lowest(): number {
    const { placings } = this;
    let lowest = -Infinity;
    for (let index = 0; index < this.count; index++) {
      const { measures } = this.pictures[index] as Picture;
      const across = read(placings, index * PLACING + 3);
      const down = read(placings, index * PLACING + 5);
      const corner = across * read(measures, 0) + down * read(measures, 1);
      const rest = Math.max(0, across * read(measures, 2)) + Math.max(0, down * read(measures, 3));
      lowest = Math.max(lowest, read(placings, index * PLACING + 1) + corner + rest);
    }
    return lowest;
  }

  #grow(): void {
    const larger = new Float32Array(2 * this.placings.length);
    larger.set(this.placings);
    this.placings = larger;
  }
}
