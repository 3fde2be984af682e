import { MOST_BLOWS } from "../fixed.ts";
import { clamp, scale } from "../numbers.ts";
import type { BlowStyle, Rhythm, Tap } from "../types/index.ts";

// Milliseconds. Links count gaps by `GAP`, so its step and its least must never change.

export const GAP = { least: 400, most: 1600, step: 50 };
/** The shortest gap in which each style can be read before it lands. */
const LEAST_GAP: Readonly<Record<BlowStyle, number>> = {
  plain: GAP.least,
  held: 1100,
  feint: 1000,
  beam: 600,
};
/** The hand has to come up from a beam before it can press again. */
const AFTER_BEAM = 500;
/** From the start of a wind-up to its first blow, as for every other foe. */
const OPENING: Readonly<Record<BlowStyle, number>> = {
  plain: 1000,
  held: 1600,
  feint: 1500,
  beam: 1000,
};
/** A press this long is a beam, and a blow after a pause this long is held. */
export const TAPPED = { beam: 450, held: 1250 };

/** The nearest rhythm that is fair: one to four blows, each with time to be seen and met. */
export function fairRhythm(blows: Rhythm["blows"]): Rhythm {
  const kept =
    blows.length > 0 ? blows.slice(0, MOST_BLOWS) : [{ after: 0, style: "plain" } as const];
  return {
    blows: kept.map(({ after, style }, index) => {
      const before = kept[index - 1]?.style;
      if (!before) return { after: OPENING[style], style };
      const least = Math.max(LEAST_GAP[style], before === "beam" ? AFTER_BEAM : 0);
      return { after: clamp(scale(after || 0, 1, GAP.step) * GAP.step, least, GAP.most), style };
    }),
  };
}

/** Taps that come too fast are slowed all together, so that the rhythm keeps its shape. */
export function snapTaps(taps: readonly Tap[]): Rhythm {
  let free = 0;
  const blows = taps.slice(0, MOST_BLOWS).map(({ down, up, style: chosen }, index) => {
    const after = index === 0 ? 0 : down - free;
    const paused = after >= TAPPED.held ? "held" : "plain";
    const style = chosen ?? (up - down >= TAPPED.beam ? "beam" : paused);
    free = style === "beam" ? up : down;
    return { after, style };
  });
  const gaps = blows.slice(1).filter((_, index) => blows[index]?.style !== "beam");
  const quickest = clamp(Math.min(...gaps.map(({ after }) => after)), GAP.least / 3, GAP.least);
  return fairRhythm(
    blows.map((blow) => ({ ...blow, after: scale(blow.after, GAP.least, quickest) })),
  );
}
