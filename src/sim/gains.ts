import { HERO } from "./fixed.ts";
import { sum } from "./numbers.ts";
import type { Played } from "./records.ts";
import type { BoonSource, Gains, GameEvent, State, Table } from "./types/index.ts";

function healthIn(event: GameEvent): number {
  if (event.type === "healed" && event.who === HERO) return event.amount;
  return event.type === "hurt" && event.who === HERO ? -event.amount : 0;
}

function boonsDue({ owed, phase }: State, sources: readonly BoonSource[]): number {
  return [phase, ...owed].filter((stop) => stop.kind === "boon" && sources.includes(stop.from))
    .length;
}

function risen(before: Table<number>, after: Table<number>): [string, number][] {
  return Object.entries(after).filter(([id, count]) => count > (before[id] ?? 0));
}

/** What some play really gave and took. Whatever has no event is read from the states on either side. */
export function gainsOf({ before, events, state }: Played): Gains {
  const [was, { hero }] = [before.hero, state];
  const earned = (key: "gold" | "xp" | "gems"): number =>
    sum(events.map((event) => (event.type === "gained" ? event[key] : 0)));
  const picks = (...from: BoonSource[]): number =>
    Math.max(0, boonsDue(state, from) - boonsDue(before, from));
  return {
    health: sum(events.map(healthIn)),
    flame: sum(events.map((event) => (event.type === "flame" ? event.change : 0))),
    gold: earned("gold"),
    xp: earned("xp"),
    gems: earned("gems"),
    // A new level or leg brings its boon of itself, and is told of apart.
    boons: picks("elite", "shrine", "tale"),
    wildBoons: picks("wild"),
    keeps: Math.max(0, hero.keeps - was.keeps),
    bagSlots: hero.bagSlots - was.bagSlots,
    // Drops use fortune up, which is no loss to report.
    fortune: Math.max(0, hero.fortune - was.fortune),
    supplies: Object.fromEntries(
      risen(was.supplies, hero.supplies).map(([id, held]) => [id, held - (was.supplies[id] ?? 0)]),
    ),
    statuses: Object.fromEntries(risen(was.statuses, hero.statuses)),
  };
}
