import { DEGREE } from "../maths.ts";
import type { Knot, Vertex } from "../paint/pen.ts";
import { apart, headingAt, toward } from "./curves.ts";

interface Stem {
  readonly root: Vertex;
  readonly heading: number;
  readonly length: number;
  /** 1 on the left of its spine, and -1 on the right. */
  readonly side: number;
}

interface Tuft extends Stem {
  readonly gap: number;
  /** The radius of its spine there. */
  readonly room: number;
  readonly random: () => number;
}

/** Takes 0 at a tuft's root, up to 1 at its tip. */
type Profile = (t: number) => number;

function bristle({ root, heading, length, side }: Stem, width: Profile, bend: Profile): Knot[] {
  const steps = Math.min(30, Math.ceil(4 + length / 1.5));
  let at = root;
  return Array.from({ length: steps + 1 }, (_, step): Knot => {
    const knot: Knot = [...at, width(step / steps)];
    at = toward(at, heading + side * bend(step / steps), length / steps);
    return knot;
  });
}

/** A tuft's width: a share of the gap between tufts, capped so that a lone tuft doesn't become a lump. */
function girth({ gap, length }: Tuft, share: number): number {
  return Math.min(gap * share, length * 0.3);
}

/** Keeps the end of a tapering tail slender. */
function slim(tuft: Tuft): number {
  return Math.min(girth(tuft, 0.6), tuft.room ? 0.5 + tuft.room * 0.6 : Infinity);
}

function rough(tuft: Tuft): Tuft {
  const heading = tuft.heading + (tuft.random() - 0.5) * 0.35;
  return { ...tuft, heading, length: tuft.length * (0.6 + 0.7 * tuft.random()) };
}

const taper =
  (width: number): Profile =>
  (t) =>
    width * (1 - t);
const envelope =
  (width: number): Profile =>
  (t) =>
    width * Math.sin(Math.PI * t ** 1.15) ** 0.8;
const bow =
  (by: number): Profile =>
  (t) =>
    by * (0.4 - t);
const wave =
  (from: number): Profile =>
  (t) =>
    0.22 * Math.sin(from + 6 * t);

/** Each gives the spines of one tuft. */
export const FRINGES: Readonly<Record<string, (tuft: Tuft) => Knot[][]>> = {
  fur: (tuft) => [bristle(rough(tuft), taper(slim(tuft)), bow(0.8))],
  spikes: (tuft) => [bristle(tuft, taper(girth(tuft, 0.45)), bow(0))],
  thorns: (tuft) => [bristle(rough(tuft), (t) => tuft.length * 0.2 * (1 - t) ** 1.6, bow(0.9))],
  hairs: (tuft) => [bristle(tuft, taper(0.45 + tuft.length / 70), bow(0.4))],
  plumes: (tuft) => [
    bristle(tuft, envelope(Math.min(tuft.length / 7, tuft.gap * 0.4) + tuft.length / 30), bow(0.4)),
  ],
  leaves: (tuft) => [bristle(rough(tuft), envelope(tuft.length / 5), bow(0.6))],
  slits: (tuft) => [bristle(tuft, envelope(tuft.gap * 0.2), bow(0.4))],
  curls: (tuft) => [
    bristle(rough(tuft), taper(0.5 + tuft.length / 26), (t) => 9.5 * t ** 2.1 - 0.4),
  ],
  flames: (tuft) => {
    const ripple = wave(tuft.random() * 2);
    return [bristle(rough(tuft), taper(slim(tuft)), (t) => 2.6 * ripple(t))];
  },
  rags: (tuft) => {
    const hanging = rough({ ...tuft, heading: -1.5 });
    return [
      bristle(
        hanging,
        taper(girth(tuft, 0.4) * Math.min(1, 0.3 + tuft.length / 22)),
        wave(tuft.random() * 6),
      ),
    ];
  },
  twigs: (tuft) => {
    const stem = rough(tuft);
    const spine = bristle(stem, taper(0.5 + stem.length / 16), bow(-0.9));
    const [x = 0, y = 0, width = 0] = spine[Math.floor(spine.length * 0.4)] ?? [];
    const heading = stem.heading - stem.side * 0.7;
    const fork = { ...stem, root: [x, y] as const, heading, length: stem.length / 2 };
    return [spine, bristle(fork, taper(width), bow(-0.6))];
  },
  beads: ({ root: [x, y], length }) => [
    [
      [x, y, length],
      [x + 0.01, y, length],
    ],
  ],
};

/**
 * Sets tufts along a spine. The numbers are their length, the gap between them, their angle to the
 * left of the spine, and then the length and angle that they reach by its end.
 */
export function tuftsAlong(
  spine: readonly Knot[],
  [length = 0, gap = 5, angle = 90, endLength = length, endAngle = angle]: readonly number[],
  fromEdge: boolean,
  random: () => number,
): Tuft[] {
  const steps = spine.map((knot, index) => apart(knot, spine[index + 1] ?? knot));
  const whole = steps.reduce((sum, step) => sum + step);
  const tufts: Tuft[] = [];
  let [passed, next] = [0, gap / 2];
  spine.forEach((knot, index) => {
    const heading = headingAt(spine, index);
    for (; next < passed + (steps[index] ?? 0); next += gap) {
      const share = next / whole;
      const turn = angle + (endAngle - angle) * share;
      const side = Math.sign(turn) || 1;
      const out = fromEdge ? Math.max(0, knot[2] - Math.min(gap * 0.45, 3)) : 0;
      tufts.push({
        root: toward(toward(knot, heading, next - passed), heading + side * 90 * DEGREE, out),
        heading: heading + turn * DEGREE,
        length: length + (endLength - length) * share,
        gap,
        room: knot[2],
        side,
        random,
      });
    }
    passed += steps[index] ?? 0;
  });
  return tufts;
}

/** The fingers of a hand or a talon, spread about a heading in degrees. */
export function fingers([x = 0, y = 0, heading = 180, length = 10]: readonly number[]): Knot[][] {
  return [-34, -8, 18, 62].map((spread, finger) => {
    const thumb = finger === 3;
    return bristle(
      {
        root: [x, y],
        heading: (heading + spread) * DEGREE,
        length: thumb ? length * 0.7 : length,
        side: thumb ? -1 : 1,
      },
      taper(0.4 + length / 10),
      (t) => 1.3 * t * t - 0.2,
    );
  });
}
