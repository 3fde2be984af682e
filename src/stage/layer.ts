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
  /** The y below which nearer layers hide its own pictures, which are therefore cut off there. */
  floor = Infinity;
  /** Marks this as the last layer of the background, which `LowResPass` may draw down to its `floor`. */
  endsBackground = false;
  /**
   * Promises that its one picture is a plain colour over all that shows of what was drawn before it.
   * `GlRenderer` then mixes the colour into those pictures, and fills no pixels for it.
   */
  veils = false;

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

  #grow(): void {
    const larger = new Float32Array(2 * this.transforms.length);
    larger.set(this.transforms);
    this.transforms = larger;
  }
}
