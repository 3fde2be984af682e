import { validSettings, type Values } from "../settings/schema.ts";
import type { Content, Profile } from "../sim/types/index.ts";
import { type Cause, decode, encode } from "./code.ts";
import { recordOf } from "./copies.ts";
import { type Place, PLACES, sealed, SLOTS } from "./format.ts";
import { readProfile } from "./read-profile.ts";
import { type Opened, type Reading, readRun } from "./read-run.ts";

/** Everything that travels between devices. */
export interface Parcel {
  readonly runs: ReadonlyMap<Place, Opened>;
  readonly profile: Profile;
  readonly settings: Partial<Values>;
}

/** The settings that suit the player. The rest were tuned to one device, and stay with it. */
export function travelling(settings: unknown): Partial<Values> {
  const { learnsLag, timingOffset, earLag, graphics, ...rest } = validSettings(settings);
  return rest;
}

export function pack({ runs, profile, settings }: Parcel): Promise<string> {
  return encode({
    runs: Object.fromEntries(
      [...runs].map(([place, run]) => [place, recordOf(run, "", run.savedAt)]),
    ),
    profile: sealed({ profile }),
    settings,
  });
}

/** What a code holds, read as stored data is. If any part can't be opened, none is taken. */
export async function unpack(content: Content, text: string): Promise<Parcel | Cause> {
  const decoded = await decode(text);
  if (typeof decoded === "string") return decoded;
  const given = Object(decoded.contents);
  const { status, profile } = readProfile(given.profile);
  if (status === "tooNew") return status;
  if (status === "empty") return "foreign";
  const runs = new Map<Place, Opened>();
  for (const place of PLACES) {
    const reading = readRun(content, place, Object(given.runs)[place]);
    if ("state" in reading) runs.set(place, reading);
    else if (reading.status !== "empty") return reading.status === "tooNew" ? "tooNew" : "altered";
  }
  return { runs, profile, settings: travelling(given.settings) };
}

export interface Move {
  readonly run: Opened;
  /** Undefined if every slot is spoken for, or holds something that can't be opened. */
  readonly to: Place | undefined;
  readonly over: Opened | undefined;
}

/**
 * Where arriving runs go. Each takes the place of its own other copy, or else an empty slot, or else
 * the journey that has been left longest. What can't be opened is never replaced.
 */
export function planMoves(arriving: Parcel["runs"], held: ReadonlyMap<Place, Reading>): Move[] {
  const openAt = (place: Place | undefined): Opened | undefined => {
    const reading = place && held.get(place);
    return reading && "state" in reading ? reading : undefined;
  };
  const isEmpty = (place: Place): boolean => held.get(place)?.status === "empty";
  const oldestFirst = SLOTS.toSorted(
    (a, b) => (openAt(a)?.savedAt ?? 0) - (openAt(b)?.savedAt ?? 0),
  );
  const wishes: ((run: Opened, from: Place) => Place[])[] = [
    (run, from) => [from, ...SLOTS].filter((slot) => openAt(slot)?.state.seed === run.state.seed),
    (_, from) => [from].filter(isEmpty),
    () => SLOTS.filter(isEmpty),
    () => oldestFirst.filter(openAt),
  ];
  const journeys = [...arriving]
    .filter(([from]) => from !== "daily")
    .toSorted(([, a], [, b]) => b.savedAt - a.savedAt);
  const placed = new Map<Place, Place>();
  for (const wish of wishes) {
    for (const [from, run] of journeys) {
      const to = wish(run, from).find((slot) => ![...placed.values()].includes(slot));
      if (to && !placed.has(from)) placed.set(from, to);
    }
  }
  const moves = journeys.map(([from, run]) => ({
    run,
    to: placed.get(from),
    over: openAt(placed.get(from)),
  }));
  const daily = arriving.get("daily");
  const over = openAt("daily");
  const isLater = daily && (isEmpty("daily") || (over && over.savedAt < daily.savedAt));
  return isLater ? [...moves, { run: daily, to: "daily", over }] : moves;
}
