import type { TimedBlow } from "../../play/wind-up.ts";
import { arch, between, progress, pulse, smooth } from "../maths.ts";

/** One foe's part in an attack, on the game's clock. */
export interface FoeAttack {
  readonly start: number;
  readonly blows: readonly Pick<TimedBlow, "impact" | "end" | "style">[];
  /** No parry stops it. */
  readonly doom: boolean;
}

export interface Swing {
  windUp: number;
  /** 1 on the impact, and never before. */
  strike: number;
  /** How much of the way to the hero it has come. Negative is rearing back. */
  advance: number;
  /** Units off the ground. */
  hop: number;
  /** How much of `windUp` and `strike` is for a blow of each style. */
  held: number;
  feint: number;
  beam: number;
}

export const STILL: Readonly<Swing> = {
  windUp: 0,
  strike: 0,
  advance: 0,
  hop: 0,
  held: 0,
  feint: 0,
  beam: 0,
};

/** Milliseconds. Every real blow ends with the same rush, so that the player can learn its timing. */
const RUSH = 340;
const SNAP = 210;
/**
 * Milliseconds that the last blow stays in contact: long enough that an unanswered one is graded
 * while it still touches.
 */
const LAST_HOLD = 200;
const HOLD = 70;
const RETREAT = 380;
/** The false swing of a feint starts and is over this long before the true impact. */
const FEINT_FROM = 860;
const FEINT_UNTIL = 400;

/** How much of the way to the hero a blow is struck from. A beam needs room to be seen. */
function closenessOf({ style }: FoeAttack["blows"][number]): number {
  return style === "beam" ? -0.06 : 1;
}

/**
 * Fills `swing` for a moment of an attack. It depends on the time alone, so the frame rate can't
 * shift a blow.
 */
export function swingAt(swing: Swing, { start, blows, doom }: FoeAttack, time: number): void {
  let index = 0;
  while ((blows[index]?.impact ?? Infinity) < time) index++;
  const last = index > 0 ? blows[index - 1] : undefined;
  const next = blows[index];
  const afterBeam = last?.style === "beam";
  Object.assign(swing, STILL);
  if (!next) {
    const { impact = Infinity, end = Infinity } = last ?? {};
    const hold = last ? end - impact + LAST_HOLD : 0;
    swing.strike = pulse(time, impact, hold, RETREAT / 2);
    swing.advance = pulse(time, impact, hold, RETREAT) * (last ? closenessOf(last) : 0);
    swing.hop = 12 * arch(Math.max(0, swing.advance));
    if (afterBeam) swing.beam = swing.strike;
    return;
  }

  const { impact, style } = next;
  const from = last ? last.end + HOLD : start;
  const rushFrom = Math.max(impact - RUSH, between(from, impact, 0.5));
  const readyAt =
    style === "plain" ? rushFrom : Math.min(from + 480, between(from, rushFrom, 0.45));
  const drawn = smooth(progress(time, from, readyAt));
  const rush = progress(time, rushFrom, impact);
  const snap = progress(time, Math.max(rushFrom, impact - SNAP), impact) ** 2;
  // The longer the gap before the next blow, the farther it draws back, so that an uneven rhythm can
  // be seen.
  const poised = last ? Math.max(0, 1 - (impact - last.end) / 950) * closenessOf(last) : -0.08;
  let advance = between(last ? closenessOf(last) : 0, poised, drawn);
  let strike = last ? 1 - drawn : 0;

  if (style === "held") {
    const hang = smooth(progress(time, readyAt - 200, readyAt + 150));
    advance += hang * (0.36 + 0.02 * Math.sin(time / 14));
    swing.hop = 8 * hang * (1 - rush * rush);
  } else if (style === "feint") {
    const bluff = progress(time, Math.max(readyAt, impact - FEINT_FROM), impact - FEINT_UNTIL);
    const lunge = Math.sin(bluff * Math.PI) ** 2;
    advance += 0.6 * lunge;
    strike += 0.5 * lunge;
  } else if (!last && blows.length > 1) {
    // It stamps once for each blow to come.
    swing.hop = 7 * arch((progress(time, from, rushFrom) * blows.length) % 1);
  }
  swing.hop += (doom ? 46 : 9) * arch(rush ** 1.5);
  swing.advance = between(advance, closenessOf(next), rush * rush);
  swing.strike = between(strike, 1, snap);
  swing.windUp = drawn * (1 - swing.strike);
  if (style !== "plain") swing[style] = style === "beam" ? drawn : swing.windUp;
  if (afterBeam) swing.beam += 1 - drawn;
}
