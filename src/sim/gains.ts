import { HERO } from "./fixed.ts";
import { sum } from "./numbers.ts";
import type { Played } from "./records.ts";
import type { Gains, GameEvent, State, Table } from "./types/index.ts";

function healthIn(event: GameEvent): number {
  if (event.type === "healed" && event.who === HERO) return event.amount;
  return event.type === "hurt" && event.who === HERO ? -event.amount : 0;
}

/** Boons still to be picked, but for those that a new level or leg brings of itself. */
function boonsDue({ owed, phase }: State): number {
  return [phase, ...owed].filter(
    (stop) => stop.kind === "boon" && stop.from !== "level" && stop.from !== "leg",
  ).length;
}

function risen(before: Table<number>, after: Table<number>): [string, number][] {
  return Object.entries(after).filter(([id, count]) => count > (before[id] ?? 0));
}

/** What some play really gave and took. Whatever has no event is read from the states on either side. */
export function gainsOf({ before, events, state }: Played): Gains {
  const [was, { hero }] = [before.hero, state];
  const earned = (key: "gold" | "xp" | "gems"): number =>
    sum(events.map((event) => (event.type === "gained" ? event[key] : 0)));
  return {
    health: sum(events.map(healthIn)),
    flame: sum(events.map((event) => (event.type === "flame" ? event.change : 0))),
    gold: earned("gold"),
    xp: earned("xp"),
    gems: earned("gems"),
    boons: Math.max(0, boonsDue(state) - boonsDue(before)),
    bagSlots: hero.bagSlots - was.bagSlots,
    // Drops use fortune up, which is no loss to report.
    fortune: Math.max(0, hero.fortune - was.fortune),
    supplies: Object.fromEntries(
      risen(was.supplies, hero.supplies).map(([id, held]) => [id, held - (was.supplies[id] ?? 0)]),
    ),
    statuses: Object.fromEntries(risen(was.statuses, hero.statuses)),
  };
}
