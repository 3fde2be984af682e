import { ramp } from "../maths.ts";
import { wander } from "../noise.ts";
import type { Brush, Draw } from "../paint/brush.ts";

/** Sharp at the crest, where `wander` is round. */
export function crest(x: number, salt = 0): number {
  return 1 - Math.abs(2 * wander(x, salt) - 1);
}

export const hills = (x: number): number =>
  wander(x * 0.7) * 0.7 + wander(x * 1.9, 1) * 0.22 + wander(x * 12, 2) * 0.025;

export const peaks = (x: number): number =>
  crest(x * 0.7) * 0.72 + crest(x * 2.3, 1) * 0.22 + crest(x * 7, 2) * 0.06;

export const cliffs = (x: number): number =>
  ramp(0.3, 0.38, wander(x)) * 0.35 +
  ramp(0.6, 0.66, wander(x)) * 0.3 +
  wander(x * 2, 1) * 0.25 +
  wander(x * 11, 2) * 0.07;

interface Growth {
  readonly trunk: number;
  readonly girth: number;
  readonly forks: number;
  /** Radians between a bough and its parent. */
  readonly spread: number;
  /** Radians by which the wind has bent each bough. */
  readonly lean?: number;
  /** Drawn at the end of each outer bough. */
  readonly tip?: Draw;
}

export function tree(brush: Brush, { trunk, girth, forks, spread, lean = 0, tip }: Growth): void {
  const tips: [number, number][] = [];
  const grow = (
    x: number,
    y: number,
    heading: number,
    length: number,
    width: number,
    left: number,
  ): void => {
    const [toX, toY] = [x + Math.sin(heading) * length, y - Math.cos(heading) * length];
    const kink = brush.between(-0.14, 0.14) * length;
    brush.limb([
      [x, y, width],
      [(x + toX) / 2 + kink, (y + toY) / 2, width * 0.76],
      [toX, toY, left ? width * 0.64 : 0.1],
    ]);
    if (left < 2) tips.push([toX, toY]);
    if (left === 0) return;
    for (const side of [-1, 1]) {
      const turned = heading * 0.85 + lean + side * spread * brush.between(0.55, 1.3);
      grow(toX, toY, turned, length * brush.between(0.58, 0.76), width * 0.62, left - 1);
    }
  };
  brush.at(0, 0, girth, () => brush.shape("M-2.8.5Q-.9 0-.8-2.6H.8Q.9 0 2.8.5Z"));
  grow(0, -girth, lean, trunk, girth, forks);
  if (tip) for (const [x, y] of tips) brush.at(x, y, 1, tip);
}

/** A clump of small leaves, `size` across. */
export function leaves(brush: Brush, size: number, count = 34, leaf = 1.9): void {
  brush.times(count, () => {
    const [angle, out] = [brush.between(0, 7), size * Math.sqrt(brush.random())];
    const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out * 0.62];
    brush.oval(x, y, leaf * brush.between(0.7, 1.3), leaf * 0.5, angle + brush.between(-1, 1));
  });
}

/** Moss, withies or icicles, hanging from around the origin. */
export function strands(brush: Brush, count: number, across: number, length: number): void {
  brush.times(count, () => {
    const [x, drop] = [brush.between(-across, across), length * brush.between(0.35, 1)];
    brush.shape(
      `M${x - 0.7} 0q${x * 0.2} ${drop / 2} ${x * 0.2 + 0.6} ${drop}q.6 ${-drop / 2} ${0.9 - x * 0.2} ${-drop}Z`,
    );
  });
}

export function pine(brush: Brush, width: number, snowy = false): void {
  brush.shape("M-2.4 2L0-108L2.4 2Z").times(17, (share) => {
    for (const side of [-1, 1]) {
      const reach = (width * (1 - share) + 2.5) * brush.between(0.72, 1.15);
      brush.at(0, -17 - share * 82, side, () => {
        const droop = reach * 0.22;
        brush.shape(
          `M-1-9Q${reach * 0.35} ${droop - 2} ${reach} ${droop}L${reach * 0.7} ${droop + 1}l1 2L${reach * 0.4} ${droop + 1}l0 2L-1 3Z`,
        );
        if (snowy)
          brush.lit(() =>
            brush.shape(
              `M1-6Q${reach * 0.35} ${droop - 2} ${reach} ${droop}Q${reach * 0.3} ${droop + 1} 1-6Z`,
            ),
          );
      });
    }
  });
}

/** Grass or reeds. `head` is drawn at the tip of a few. */
export function blades(brush: Brush, height: number, head?: Draw): void {
  brush.shape("M-24 2Q0-3 24 2Z").times(30, (share, index) => {
    const x = share * 48 - 24;
    const tall = height * (0.3 + 0.7 * brush.random() ** 2) * (1 - (x / 36) ** 2);
    const bend = brush.between(-0.45, 0.35) * tall;
    brush.shape(
      `M${x - 0.8} 1q0 ${-tall * 0.6} ${bend} ${-tall}Q${x + 0.6} ${-tall * 0.5} ${x + 0.9} 1Z`,
    );
    if (head && index % 7 === 3) brush.at(x - 0.8 + bend, 1 - tall, 1, head);
  });
}

/** A jagged upright stone, `width` to either side. */
export function crag(brush: Brush, width: number, height: number, taper = 0.6): void {
  const side = (sign: number): [number, number][] =>
    Array.from({ length: 7 }, (_, step) => [
      sign * width * (1 - (taper * step) / 6) * brush.between(0.78, 1.1),
      2 - (height * (step && step + brush.between(-0.5, 0.3))) / 6,
    ]);
  brush.polygon([...side(-1), ...side(1).toReversed()]);
}

export const stones: Draw = (brush) =>
  brush.shape("M-22 2l2-5 5-1 3 4 3-9 8-4 7 3 4 9 5-3 4 1 2 5Z");

/** A tower with a pointed roof and one lit window. */
export function turret(
  brush: Brush,
  x: number,
  width: number,
  height: number,
  roof = width * 3,
): void {
  brush.at(x, 0, 1, () =>
    brush
      .shape(
        `M${-width * 1.15} 9L${-width} ${5 - height}l-2.5-3v-3Q${-width * 0.3} ${-height - roof * 0.35} 0 ${-height - roof}Q${width * 0.3} ${-height - roof * 0.35} ${width + 2.5} ${-height - 1}v3l-2.5 3L${width * 1.15} 9Z`,
      )
      .lit(() => brush.shape(`M-1.4 ${16 - height}v-5l1.4-2 1.4 2v5Z`), 4),
  );
}

export const cobbles: Draw = (brush) =>
  brush.shape("M-19-8q1-6 9-6t9 5-7 7-11-6ZM2-3q2-6 9-5t8 7-9 6-8-8ZM-13 8q2-5 9-4t6 7-9 5-6-8Z");

export const flagstones: Draw = (brush) =>
  brush.shape("M-19-17H1L2-2H-18ZM4-16H18V-2H5ZM-11 1H11L10 17H-12Z");

export const cracks: Draw = (brush) =>
  brush.line("M-19-6l9 4 6-7 8 9 14-3M4 0l-3 9 7 9M-10-2l-3 11", 1.6);

export const ripples: Draw = (brush) =>
  brush.shape("M-20-8Q-8-18 2-10T20-12Q10 0 0-6T-20-8ZM-16 10Q-6 2 4 8T18 6Q10 17 2 12T-16 10Z");
