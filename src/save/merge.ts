import type { BestiaryEntry, Profile, Table } from "../sim/types/index.ts";

function union(mine: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...mine, ...theirs])];
}

function joined<Entry, Counts extends Table<Entry>>(
  mine: Counts,
  theirs: Counts,
  join: (a: Entry, b: Entry) => Entry,
): Counts {
  const entries = Object.entries(theirs).map(([id, entry]) => [id, join(mine[id] ?? entry, entry)]);
  return { ...mine, ...Object.fromEntries(entries) };
}

function better(mine: BestiaryEntry, theirs: BestiaryEntry): BestiaryEntry {
  const times = [mine.fastest, theirs.fastest].filter((rounds) => rounds !== null);
  return {
    kills: Math.max(mine.kills, theirs.kills),
    fastest: times.length > 0 ? Math.min(...times) : null,
    tier: Math.min(mine.tier, theirs.tier),
  };
}

/** All that pays a reward. */
function deedsOf({ achievements, skins, days }: Profile): string[] {
  return [...achievements, ...skins, ...days.map(({ date }) => date)];
}

function covers(one: Profile, other: Profile): boolean {
  const deeds = new Set(deedsOf(one));
  return deedsOf(other).every((deed) => deeds.has(deed));
}

/** A profile that has done all that the other has knows best which of those rewards were paid. */
function unclaimedOf(mine: Profile, theirs: Profile): Profile["unclaimed"] {
  if (covers(theirs, mine)) return theirs.unclaimed;
  if (covers(mine, theirs)) return mine.unclaimed;
  return {
    gems: Math.max(mine.unclaimed.gems, theirs.unclaimed.gems),
    supplies: joined(mine.unclaimed.supplies, theirs.unclaimed.supplies, Math.max),
  };
}

/** The best of both. Nothing is added up, so importing the same code twice gains nothing. */
export function merge(mine: Profile, theirs: Profile): Profile {
  const dates = new Set(mine.days.map(({ date }) => date));
  const days = [...mine.days, ...theirs.days.filter(({ date }) => !dates.has(date))];
  return {
    statistics: joined(mine.statistics, theirs.statistics, Math.max),
    bestiary: joined(mine.bestiary, theirs.bestiary, better),
    achievements: union(mine.achievements, theirs.achievements),
    skins: union(mine.skins, theirs.skins),
    skin: theirs.skin ?? mine.skin,
    unclaimed: unclaimedOf(mine, theirs),
    days: days.toSorted((a, b) => a.date.localeCompare(b.date)),
    seen: union(mine.seen, theirs.seen),
    launches: Math.max(mine.launches, theirs.launches),
  };
}

/** Takes out of `now` what changed between `before` and `after`, and keeps what has been earned since. */
export function unmerge<Value>(before: Value, after: Value, now: Value): Value {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  if (same(after, now)) return before;
  if (before === undefined) return now;
  if ([before, after, now].every((value) => typeof value === "number")) {
    // A count that has risen keeps its rise. One that has fallen, like unpaid gems, stays as low.
    const rise = Number(now) - Number(after);
    return (rise > 0 ? Number(before) + rise : Math.min(Number(before), Number(now))) as Value;
  }
  const has = (list: unknown, entry: unknown): boolean =>
    (list as unknown[]).some((it) => same(it, entry));
  if (Array.isArray(now))
    return now.filter((entry) => has(before, entry) || !has(after, entry)) as Value;
  if (!(now instanceof Object)) return now;
  const entries = Object.entries(now).map(([key, value]) => [
    key,
    unmerge(Object(before)[key], Object(after)[key], value),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
