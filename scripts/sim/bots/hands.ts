import { NO_LAG } from "../../../src/settings/lag.ts";
import { learnLag } from "../../../src/settings/learn-lag.ts";
import { gradeOf, judgePress } from "../../../src/sim/fight/timing.ts";
import { GRADE_DAMAGE, GRADES, PARRY } from "../../../src/sim/fixed.ts";
import { remembered } from "../../../src/sim/lookup.ts";
import type { Grade, Windows } from "../../../src/sim/types/index.ts";
import { type Luck, newLuck, normal } from "./luck.ts";

/** When a player presses, in order, for blows that land at these times. */
export type Hands = (impacts: readonly number[], luck: Luck) => number[];

/** One press a blow with a normal error in milliseconds, or by the odds of a `lapse` none. */
function aiming(bias: number, spread: number, lapse: number): Hands {
  return (impacts, luck) =>
    impacts
      .flatMap((impact) => (luck() < lapse ? [] : impact + bias + spread * normal(luck)))
      .toSorted((a, b) => a - b);
}

/** Presses all through the wind-up, a little unevenly, without looking. */
export function mashing(perSecond: number): Hands {
  const gap = 1000 / perSecond;
  return (impacts, luck) => {
    const presses = [];
    const end = Math.max(...impacts) + PARRY.lockout;
    for (let at = gap * luck(); at < end; at += gap * (0.85 + 0.3 * luck())) presses.push(at);
    return presses;
  };
}

/** Assumptions drawn from tapping studies, not measurements of players. */
export const HANDS = {
  novice: aiming(20, 100, 0.15),
  casual: aiming(10, 70, 0.08),
  good: aiming(0, 45, 0.04),
  expert: aiming(0, 25, 0.01),
  /** The rate that does best: any faster, and one fumble locks out all the rest. */
  masher: mashing(1.5),
  idle: () => [],
} satisfies Record<string, Hands>;

export interface Device {
  /** Milliseconds of touch and display lag. */
  readonly late: number;
  /** How many blows it has had to learn from before play begins. */
  readonly blowsMet: number;
}

/** The same hands as the game hears them on a device: late, less the offset that it has learnt so far. */
export function onDevice(hands: Hands, { late, blowsMet }: Device, earlierLuck: Luck): Hands {
  let lag = NO_LAG;
  const heard: Hands = (impacts, luck) => {
    const { offset } = lag;
    const presses = hands(impacts, luck).map((at) => at + late);
    lag = learnLag(lag, impacts, presses);
    return presses.map((at) => at - offset);
  };
  for (let blow = 0; blow < blowsMet; blow++) heard([PARRY.ring], earlierLuck);
  return heard;
}

/** Each blow's offset once the real judge has had every press, or null where none counted. */
export function meetBlows(
  hands: Hands,
  windows: Windows,
  impacts: readonly number[],
  luck: Luck,
): (number | null)[] {
  const offsets = impacts.map((): number | null => null);
  let graded = 0;
  let lastFumble: number | null = null;
  for (const at of hands(impacts, luck)) {
    const press = judgePress(windows, impacts.slice(graded), at, lastFumble);
    if (!press) break;
    if (press.fumbled) {
      lastFumble = at;
    } else {
      graded += press.blow;
      offsets[graded++] = press.offset;
    }
  }
  return offsets;
}

export interface Knack {
  readonly perfect: number;
  /** Parry or better. */
  readonly parried: number;
  /** The share of a blow that gets through, on average. */
  readonly taken: number;
}

/** How these hands fare against single blows. */
export function measureKnack(hands: Hands, windows: Windows, blows: number): Knack {
  const luck = newLuck("knack");
  const odds: Record<Grade, number> = { perfect: 0, parry: 0, guard: 0, miss: 0 };
  for (let i = 0; i < blows; i++) {
    const [offset = null] = meetBlows(hands, windows, [PARRY.ring], luck);
    odds[gradeOf(windows, offset)] += 1 / blows;
  }
  return {
    perfect: odds.perfect,
    parried: odds.perfect + odds.parry,
    taken: GRADES.reduce((total, grade) => total + (odds[grade] * GRADE_DAMAGE[grade]) / 100, 0),
  };
}

const knacks = new WeakMap<Hands, Map<string, Knack>>();

/** What players know of their own hands. */
export function knackOf(hands: Hands, windows: Windows): Knack {
  const known = remembered(knacks, hands, () => new Map());
  const key = [windows.perfect, windows.parry, windows.guard].join();
  return remembered(known, key, () => measureKnack(hands, windows, 500));
}
