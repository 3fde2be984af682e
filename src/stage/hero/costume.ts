import type { State } from "../../sim/types/index.ts";
import { clamp, DEGREE, follow } from "../maths.ts";
import type { Piece } from "./pieces.ts";
import type { HeroRig } from "./rig.ts";
import type { Pattern } from "./wardrobe.ts";

/** Radians a millisecond, for a piece that is `loose 1`. */
const STIFFNESS = 0.03;
const DAMPING = 0.32;
const LONGEST_STEP = 12;

/** Where a part is: its joint, its turn, and its scale across and down. */
export type Placing = readonly [x: number, y: number, turn: number, across: number, down: number];

interface Swing {
  turn: number;
  speed: number;
  x: number;
  lit: number;
}

/** What a Walker has besides the shared body: marks on its parts, and pieces that hang from them. */
export class Costume {
  protected readonly rig: HeroRig;
  readonly #roots: readonly Piece[];
  readonly #swings = new Map<Piece, Swing>();

  constructor(rig: HeroRig, roots: readonly Piece[]) {
    this.rig = rig;
    this.#roots = roots;
  }

  /** The shared body's patterns with its own marks on them, and those of its pieces. */
  patterns(body: Readonly<Record<string, Pattern>>): Record<string, Pattern> {
    const all = { ...body };
    const add = ({ name, pattern, children }: Piece): void => {
      const under = all[name];
      if (pattern) all[name] = under ? over(under, pattern) : pattern;
      children.forEach(add);
    };
    this.#roots.forEach(add);
    return all;
  }

  /** Places a part of the body, with all that hangs from it. */
  place(name: string, ...placing: Placing): void {
    const root = this.#roots.find((piece) => piece.name === name);
    if (root) this.#place(root, 1, ...placing);
    else this.rig.add(name, ...placing);
  }

  /** For a costume with a part that follows the game by itself. `time` is on the game's clock. */
  follow?(state: State, time: number): void;
  /** Draws whatever stands apart from the Walker, in front of it. */
  drawApart?(): void;

  #place(piece: Piece, lit: number, ...placing: Placing): void {
    const { rig } = this;
    const [x, y, turn, across, down] = placing;
    for (const child of piece.children) if (!child.near) this.#hang(child, placing);
    rig.add(piece.name, x, y, turn, across, down);
    rig.shine(piece.name, x, y, turn, across, down, lit);
    for (const child of piece.children) if (child.near) this.#hang(child, placing);
  }

  #hang(piece: Piece, [fromX, fromY, base, across, down]: Placing): void {
    const { time, elapsed, pose, stride, meter, outfit } = this.rig;
    if (piece.hat && outfit.helm) return;
    const [cos, sin] = [Math.cos(base), Math.sin(base)];
    const x = fromX + piece.x * across * cos - piece.y * down * sin;
    const y = fromY + piece.x * across * sin + piece.y * down * cos;
    const wide = piece.mirrored ? -across : across;
    const [size, speed, lag] = piece.sway;
    const own =
      (piece.poses[pose] ?? 0) + piece.gait * stride + size * Math.sin((time * speed) / 1000 - lag);
    const goal = base * (1 - piece.plumb) + Math.sign(wide) * own * DEGREE;
    const on = meter >= piece.litFrom ? 1 : 0;
    let swing = this.#swings.get(piece);
    if (!swing) this.#swings.set(piece, (swing = { turn: goal, speed: 0, x, lit: on }));
    if (piece.loose === 0) swing.turn = goal;
    else {
      // What hangs from a moving point is left behind by it.
      swing.speed += clamp(x - swing.x, -4, 4) * 0.0003 * piece.plumb;
      const stiffness = STIFFNESS / piece.loose;
      for (let left = elapsed; left > 0; left -= LONGEST_STEP) {
        const step = Math.min(LONGEST_STEP, left);
        const pull = stiffness * (goal - swing.turn) - 2 * DAMPING * swing.speed;
        swing.speed += stiffness * pull * step;
        swing.turn += swing.speed * step;
      }
    }
    swing.x = x;
    swing.lit = follow(swing.lit, on, elapsed, 110);
    const flicker = 0.93 + 0.07 * Math.sin(time / 83 + piece.x) * Math.sin(time / 211 + piece.y);
    const grown = piece.size * (piece.fleeting ? swing.lit : 1);
    if (grown < 0.05) return;
    this.#place(piece, swing.lit * flicker, x, y, swing.turn, wide * grown, down * grown);
  }
}

function over(under: Pattern, own: Pattern): Pattern {
  const [[left, top, right, bottom], { box }] = [under.box, own];
  return {
    ...own,
    box: [
      Math.min(left, box[0]),
      Math.min(top, box[1]),
      Math.max(right, box[2]),
      Math.max(bottom, box[3]),
    ],
    draw(pen) {
      pen.canvas.save();
      under.draw(pen);
      pen.canvas.restore();
      own.draw(pen);
    },
  };
}
