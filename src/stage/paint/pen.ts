import { between, clamp, smooth } from "../maths.ts";
import { seeded } from "../noise.ts";

/** A point on a tapered curve: x, y, and the curve's half-width there. */
export type Knot = readonly [x: number, y: number, radius: number];
export type Vertex = readonly [x: number, y: number];

const STEPS_PER_SPAN = 8;

/** Samples a smooth curve that passes through every knot. */
function trace(knots: readonly Knot[]): Knot[] {
  const at = (index: number): Knot => knots[clamp(index, 0, knots.length - 1)] ?? [0, 0, 0];
  return Array.from({ length: (knots.length - 1) * STEPS_PER_SPAN + 1 }, (_, sample): Knot => {
    const span = Math.floor(sample / STEPS_PER_SPAN);
    const t = sample / STEPS_PER_SPAN - span;
    const blend = (axis: 0 | 1 | 2): number => {
      const [from, to] = [at(span)[axis], at(span + 1)[axis]];
      const [out, into] = [(to - at(span - 1)[axis]) / 2, (at(span + 2)[axis] - from) / 2];
      return between(from, to, smooth(t)) + t * (1 - t) * (out * (1 - t) - into * t);
    };
    return [blend(0), blend(1), Math.max(0, blend(2))];
  });
}

/** Fur, thorns or rags along one side of a limb. */
export interface Fringe {
  /** Positive is to the right of the way the knots run (below, if they run rightward). */
  readonly length: number;
  /** Distance between tufts. */
  readonly gap?: number;
  /** How far the tips lean along the limb, as a share of their length. */
  readonly sweep?: number;
}

/** Draws cut-paper shapes in one colour. Atlas parts are painted in white, to be tinted later. */
export class Pen {
  readonly canvas: CanvasRenderingContext2D;
  readonly random: () => number;

  constructor(canvas: CanvasRenderingContext2D, seed = 1) {
    this.canvas = canvas;
    this.random = seeded(seed);
  }

  /** Fills SVG path data. A shape inside another is a hole. */
  shape(path: string): this {
    this.canvas.fill(new Path2D(path), "evenodd");
    return this;
  }

  line(path: string, width: number): this {
    Object.assign(this.canvas, { lineWidth: width, lineCap: "round", lineJoin: "round" });
    this.canvas.stroke(new Path2D(path));
    return this;
  }

  polygon(points: readonly Vertex[]): this {
    this.canvas.beginPath();
    for (const [x, y] of points) this.canvas.lineTo(x, y);
    this.canvas.fill();
    return this;
  }

  oval(x: number, y: number, across: number, down = across, tilt = 0): this {
    this.canvas.beginPath();
    this.canvas.ellipse(x, y, across, down, tilt, 0, 2 * Math.PI);
    this.canvas.fill();
    return this;
  }

  /** A tapered curve with round ends. */
  limb(knots: readonly Knot[], fringe?: Fringe): this {
    const spine = trace(knots);
    const left: Vertex[] = [];
    const right: Vertex[] = [];
    let sinceTuft = 0;
    spine.forEach(([x, y, radius], index) => {
      const [fromX, fromY] = spine[index - 1] ?? [x, y];
      const [toX, toY] = spine[index + 1] ?? [x, y];
      const heading = Math.atan2(toY - fromY, toX - fromX);
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      const beside = (out: number, along = 0): Vertex => [
        x - sin * out + cos * along,
        y + cos * out + sin * along,
      ];
      left.push(beside(-radius));
      right.unshift(beside(radius));

      sinceTuft += Math.hypot(x - fromX, y - fromY);
      const gap = fringe?.gap ?? 5;
      if (!fringe || sinceTuft < gap || radius < 1) return;
      sinceTuft = 0;
      const root = Math.sign(fringe.length) * radius * 0.8;
      const length = fringe.length * (0.6 + 0.7 * this.random());
      const tip = beside(root + length, Math.abs(length) * (fringe.sweep ?? 1));
      this.polygon([beside(root, -gap * 0.8), tip, beside(root, gap)]);
    });
    for (const end of [spine[0], spine.at(-1)]) if (end) this.oval(...end);
    return this.polygon([...left, ...right]);
  }

  /** Whatever `draw` paints is cut out instead. */
  cut(draw: () => void): this {
    this.canvas.globalCompositeOperation = "destination-out";
    draw();
    this.canvas.globalCompositeOperation = "source-over";
    return this;
  }
}
