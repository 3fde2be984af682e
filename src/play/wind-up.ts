import { PARRY } from "../sim/fixed.ts";
import type { Attack, Blow } from "../sim/types/index.ts";

/** The count-in before a move that was cut off starts again. */
export const COUNT_IN = 1500;

/** How long before its impact a blow's ring starts to close. */
export const RING = PARRY.ring;

/** After a restart, how long the foe moves before its first ring appears. */
const BEFORE_RING = 100;

export interface TimedBlow extends Blow {
  /** On the game's clock. */
  readonly impact: number;
  /** When it is over: later than the impact only for a beam, which a Miss cuts short. */
  readonly end: number;
}

/** An attack laid out in time. Nothing shortens it: not game speed, and not frame rate. */
export interface WindUp {
  /** When the foe starts to move. After a restart this is still to come, and the wait is the count-in. */
  readonly start: number;
  /** Those already graded stay in the list, since an early press comes before its blow has landed. */
  readonly blows: readonly TimedBlow[];
  readonly graded: number;
  readonly restarted: boolean;
  /** The next blow stops at its impact until the press comes, and a beam at its end until the release. */
  readonly waits: boolean;
  /** Whether the next blow is a beam that has been caught, and not yet let go. */
  readonly holding: boolean;
}

export function layOut(attack: Attack, now: number, restarted: boolean, waits: boolean): WindUp {
  const start = restarted ? now + COUNT_IN : now;
  // Blows that were graded before a restart give up their time, but the next still gets its whole ring.
  const skipped = attack.graded > 0 ? (attack.blows[0]?.at ?? 0) - RING - BEFORE_RING : 0;
  const blows = attack.blows.map((blow) => {
    const impact = start + blow.at - skipped;
    return { ...blow, impact, end: impact + (blow.style === "beam" ? PARRY.beam : 0) };
  });
  return { start, blows, graded: 0, restarted, waits, holding: false };
}

/** The time past which the game's clock won't go until the player acts. */
export function waitsAt({ blows, graded, waits, holding }: WindUp): number {
  const next = waits ? blows[graded] : undefined;
  return (holding ? next?.end : next?.impact) ?? Infinity;
}

/** With its next blow over by this time, if that is a beam that would have gone on. */
export function cutShort(windUp: WindUp, time: number): WindUp {
  const blows = windUp.blows.map((blow, index) =>
    index === windUp.graded
      ? { ...blow, end: Math.max(blow.impact, Math.min(blow.end, time)) }
      : blow,
  );
  return { ...windUp, blows };
}

export function comingBlows(windUp: WindUp): readonly TimedBlow[] {
  return windUp.blows.slice(windUp.graded);
}

/** While a blow waits for its press, those after it have no time yet. */
export function answerableBlows(windUp: WindUp): readonly TimedBlow[] {
  return comingBlows(windUp).slice(0, windUp.waits ? 1 : undefined);
}

/** After one more grade. `attack` is what is left of it, which a kill or a break may have cut short. */
export function afterGrade(windUp: WindUp, attack: Attack | null): WindUp {
  const graded = windUp.graded + 1;
  const blows = windUp.blows.filter(
    (blow, index) => index < graded || attack?.blows.some(({ at }) => at === blow.at),
  );
  return { ...windUp, blows, graded, waits: false, holding: false };
}
