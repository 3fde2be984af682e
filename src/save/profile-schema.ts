import * as v from "valibot";
import { withoutOldRuns } from "../sim/daily/streak.ts";
import { bestOfBoth } from "../sim/duel/received.ts";
import { MOST_RECEIVED } from "../sim/fixed.ts";
import { MOST_PAST_RUNS } from "../sim/pilgrimage/history.ts";
import type {
  BestiaryEntry,
  DailyResult,
  FriendName,
  KeptRun,
  PastRun,
  LastFight,
  Memory,
  Profile,
  Received,
  Watch,
} from "../sim/types/index.ts";
import type { TalliedProfile } from "./format.ts";
import {
  counter,
  fields,
  highest,
  latestChoice,
  lowest,
  lowestIfAny,
  mergeTallies,
  rankedList,
  setOfIds,
  tableOf,
} from "./merge-rules.ts";
import { likenessShape } from "./rival-schema.ts";
import { count, date, each, flag, list, table, whole, word } from "./shapes.ts";
import { hit, source } from "./state-schema.ts";

/** A week of runs for a group of nine. The profile is written at every step, so it must stay small. */
const LATEST_BY_LINK = {
  id: ({ fragment }: KeptRun | FriendName) => fragment,
  rank: ({ order }: KeptRun | FriendName) => [order],
  most: 64,
};

const pastRun = v.strictObject({
  ...each(["id", "walker", "seed"], word),
  ...each(["at", "night", "row", "level", "kills", "perfects", "rounds"], count),
  ...each(["pools", "route", "gear", "boons", "skills", "keepsakes", "unlocked"], list(word)),
  outcome: v.picklist(["won", "lost"]),
  keeper: v.optional(likenessShape()),
  hardest: v.nullable(hit),
  killer: v.nullable(v.strictObject({ foe: word, source })),
});

const foughtShape = v.strictObject({
  best: v.strictObject({
    ...each(["won", "assisted"], flag),
    ...each(["rounds", "left", "perfects"], count),
  }),
  tries: count,
});

/**
 * Each field's rule gives its validation, its merging, and its value in a save that predates it.
 * Ids are not checked against the content: what a version doesn't know, it keeps and ignores.
 */
export const PROFILE = fields<Profile>({
  statistics: fields<Profile["statistics"]>({
    ...each(["kills", "elites", "wardens", "fights", "flawless", "parries", "perfects"], counter),
    ...each(["breaks", "dealt", "taken", "gold", "distance", "falls", "evolutions"], counter),
    ...each(["furthestLeg", "highestLevel", "longestStreak", "hardestHit"], highest),
  }),
  bestiary: tableOf(
    fields<BestiaryEntry>({ kills: counter, fastest: lowestIfAny, tier: lowest(whole(1, 99_999)) }),
  ),
  achievements: setOfIds,
  skins: setOfIds,
  skin: latestChoice,
  rewards: tableOf(lowest(count)),
  days: rankedList<DailyResult>(
    v.strictObject({ date, score: count, won: flag, run: v.optional(word) }),
    {
      id: (day) => day.date,
      rank: (day) => [day.date, day.score, Number(day.won), day.run ?? ""],
      shrink: withoutOldRuns,
    },
  ),
  daysBegun: rankedList(date, { id: (day) => day, rank: (day) => [day], most: 60 }),
  keptRuns: rankedList<KeptRun>(
    v.strictObject({ fragment: word, own: flag, first: count, order: count }),
    LATEST_BY_LINK,
  ),
  friendNames: rankedList<FriendName>(
    v.strictObject({ fragment: word, name: word, order: count }),
    LATEST_BY_LINK,
  ),
  pastRuns: rankedList<PastRun>(pastRun, {
    id: (run) => run.id,
    rank: (run) => [run.at],
    most: MOST_PAST_RUNS,
  }),
  nightsWon: tableOf(highest),
  unlocks: setOfIds,
  found: fields<Profile["found"]>(each(["boons", "moves", "keepsakes"], setOfIds)),
  received: rankedList<Received>(
    v.strictObject({
      fragment: word,
      order: count,
      removed: flag,
      fought: v.nullable(foughtShape),
    }),
    {
      id: ({ fragment }) => fragment,
      rank: ({ order, removed, fragment }) => [order, Number(removed), fragment],
      inherit: (later, { fought }) => ({ ...later, fought: bestOfBoth(later.fought, fought) }),
      // Those on show, and as many again that have been removed.
      most: 2 * MOST_RECEIVED,
    },
  ),
  ownWarden: latestChoice,
  story: fields<Memory>({
    flags: setOfIds,
    heard: tableOf(highest),
    lastFights: rankedList<LastFight>(
      v.strictObject({ warden: word, outcome: v.picklist(["won", "lost"]), order: count }),
      { id: ({ warden }) => warden, rank: ({ order }) => [order] },
    ),
    watches: rankedList<Watch>(
      v.strictObject({ likeness: v.nullable(likenessShape()), order: count }),
      {
        id: () => "latest",
        rank: ({ order }) => [order],
      },
    ),
  }),
  seen: setOfIds,
  launches: counter,
});

export const talliesSchema = table(word, table(word, count));

/** It is run several times, on different profiles, so it must be pure. */
export type ProfileChange = (profile: Profile) => Profile;

export function mergeProfiles(mine: TalliedProfile, theirs: TalliedProfile): TalliedProfile {
  return {
    profile: PROFILE.merge(
      { value: mine.profile, tallies: mine.tallies },
      { value: theirs.profile, tallies: theirs.tallies },
      "",
    ),
    tallies: mergeTallies(mine.tallies, theirs.tallies),
  };
}

/** Makes a change, and counts it to this device. It throws if the result can't be saved. */
export function changeProfile(
  before: TalliedProfile,
  change: ProfileChange,
  device: string,
): TalliedProfile {
  const changed = change(before.profile);
  if (changed === before.profile) return before;
  const tallies = { ...before.tallies };
  const profile = PROFILE.record(before.profile, changed, "", { device, tallies });
  if (!v.is(PROFILE.schema, profile))
    throw new Error("A change made a profile that can't be saved.");
  return { profile, tallies };
}
