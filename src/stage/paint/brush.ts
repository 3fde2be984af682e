import { between } from "../maths.ts";
import { Pen } from "./pen.ts";

export type Draw = (brush: Brush) => unknown;

/** A pen for scenery, which repeats and scatters shapes, and knows which of them give off light. */
export class Brush extends Pen {
  /** Whether anything has been painted through `lit`. */
  glows = false;
  readonly #light: string;

  /** `light` is the colour of whatever is painted through `lit`. */
  constructor(canvas: CanvasRenderingContext2D, seed: number, light = "#fff") {
    super(canvas, seed);
    this.#light = light;
  }

  between(least: number, most: number): number {
    return between(least, most, this.random());
  }

  /** `share` runs from 0 to 1 over the repeats. */
  times(count: number, draw: (share: number, index: number) => unknown): this {
    for (let index = 0; index < count; index++) draw(index / (count - 1), index);
    return this;
  }

  at(x: number, y: number, scale: number, draw: Draw, turn = 0): this {
    return this.#apart(draw, (canvas) => {
      canvas.translate(x, y);
      canvas.rotate(turn);
      // A negative scale mirrors left and right.
      canvas.scale(scale, Math.abs(scale));
    });
  }

  mirrored(draw: Draw): this {
    return this.at(0, 0, 1, draw).at(0, 0, -1, draw);
  }

  faint(alpha: number, draw: Draw): this {
    return this.#apart(draw, (canvas) => (canvas.globalAlpha *= alpha));
  }

  /** Windows, lamps, blossom and snow. `halo` is how far the light spreads. */
  lit(draw: Draw, halo = 0): this {
    this.glows = true;
    return this.#apart(draw, (canvas) => {
      const { a, b } = canvas.getTransform();
      canvas.fillStyle = canvas.strokeStyle = canvas.shadowColor = this.#light;
      canvas.shadowBlur = halo * Math.hypot(a, b);
    });
  }

  /** A point of light in a wide, soft glow. */
  lamp(x: number, y: number, radius: number): this {
    return this.lit(() => this.times(3, () => this.oval(x, y, radius)), radius * 4);
  }

  #apart(draw: Draw, prepare: (canvas: CanvasRenderingContext2D) => unknown): this {
    this.canvas.save();
    prepare(this.canvas);
    draw(this);
    this.canvas.restore();
    return this;
  }
}
