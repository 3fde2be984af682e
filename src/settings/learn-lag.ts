import { type Lag, LAG_BOUNDS, LAG_MEMORY } from "./lag.ts";
import { median, spreadOf } from "./spread.ts";

/** A press farther than this from its blow was not aimed at it. It is far wider than any parry window. */
const REACH = { early: -300, late: 450 };
/** With fewer presses than this, three wild ones could be the majority. */
const FEWEST = 7;
/** Nobody is steadier than the least, whatever a few presses suggest. Past the most, they follow no beat. */
const SPREAD = { least: 30, most: 150 };
/** A press this many spreads from the middle is a slip. */
const SLIP = 2.5;
/** A lag within this many standard errors of nothing is put down to chance. */
const DOUBT = 1.5;
/** The most that one move shifts the offset, so that the timing never lurches. */
export const LAG_STEP = 30;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The lag that some presses show, or null if they are too few or too scattered to tell. */
function lagShownBy(lateness: readonly number[]): number | null {
  const spread = Math.max(SPREAD.least, spreadOf(lateness));
  if (lateness.length < FEWEST || spread > SPREAD.most) return null;
  const middle = median(lateness);
  const aimed = lateness.filter((late) => Math.abs(late - middle) <= SLIP * spread);
  const mean = aimed.reduce((sum, late) => sum + late, 0) / aimed.length;
  const chance = (DOUBT * spread) / Math.sqrt(aimed.length);
  // A lag that barely stands out from chance is barely acted on, and a plain one almost in full.
  return Math.abs(mean) <= chance ? 0 : mean - chance ** 2 / mean;
}

/**
 * Learns from one finished move: when its blows landed and when the player pressed, both in order.
 * Only a move met with one press for each blow teaches anything, which rules out mashing.
 * Grades play no part, so a press too late for every window teaches as well as a Perfect.
 */
export function learnLag(lag: Lag, impacts: readonly number[], presses: readonly number[]): Lag {
  if (presses.length !== impacts.length) return lag;
  const lateness = presses.map((at, blow) => Math.round(at - (impacts[blow] ?? at)));
  if (lateness.some((late) => late < REACH.early || late > REACH.late)) return lag;
  const recent = [...lag.recent, ...lateness].slice(-LAG_MEMORY);
  const shown = clamp(lagShownBy(recent) ?? lag.offset, LAG_BOUNDS.least, LAG_BOUNDS.most);
  return {
    recent,
    offset: lag.offset + Math.round(clamp(shown - lag.offset, -LAG_STEP, LAG_STEP)),
  };
}
