import { type SettingName, validSettings, type Values } from "../settings/schema.ts";
import type { Content } from "../sim/types/index.ts";
import { decode } from "./code.ts";
import { encode } from "./encode.ts";
import { type Place, recordOf, type SavedRun, stamped, type TalliedProfile } from "./format.ts";
import { PROFILE_LIMITS, RUN_LIMITS, withinLimits } from "./limits.ts";
import { allPlaces } from "./places.ts";
import { readProfile } from "./read-profile.ts";
import { readRun } from "./read-run.ts";
import type { Refusal } from "./types.ts";

/** All that a transfer code holds. */
export interface Bundle extends TalliedProfile {
  readonly runs: ReadonlyMap<Place, SavedRun>;
  readonly settings: Partial<Values>;
}

/** The settings that suit a player. Any other suits one device, and stays with it. */
const PORTABLE = [
  "music",
  "effects",
  "vibration",
  "language",
  "textSize",
  "motion",
  "flashes",
  "speed",
  "autoEquip",
  "parryAssist",
  "keys",
] as const satisfies SettingName[];

export function portableSettings(settings: unknown): Partial<Values> {
  const values = validSettings(settings);
  return Object.fromEntries(PORTABLE.map((name) => [name, values[name]]));
}

export function pack({ runs, profile, tallies, settings }: Bundle): Promise<string> {
  return encode({
    runs: Object.fromEntries([...runs].map(([place, run]) => [place, recordOf(run)])),
    profile: stamped({ profile, tallies }),
    settings: portableSettings(settings),
  });
}

/** What a code holds, read as stored data is. If any part can't be opened, none is taken. */
export async function unpack(content: Content, text: string): Promise<Bundle | Refusal> {
  const decoded = await decode(text);
  if (typeof decoded === "string") return decoded;
  const given = Object(decoded.contents);
  const records = allPlaces().map((place) => [place, Object(given.runs)[place]] as const);
  const states: unknown[] = records.map(([, record]) => Object(record).state);
  const lasting: unknown[] = [given.profile, ...records.map(([, record]) => Object(record).paid)];
  if (
    lasting.some((it) => withinLimits(PROFILE_LIMITS, it) !== it) ||
    states.some((state) => withinLimits(RUN_LIMITS, state) !== state)
  )
    return "pastLimits";

  const { status, profile, tallies } = readProfile(given.profile);
  if (status === "tooNew") return status;
  if (status === "empty" && !given.runs) return "foreign";
  if (status !== "good") return "badRecords";
  const runs = new Map<Place, SavedRun>();
  for (const [place, record] of records) {
    const reading = readRun(content, place, record);
    if (reading.run) runs.set(place, reading.run);
    else if (reading.status !== "empty") return reading.status === "tooNew" ? "tooNew" : "altered";
  }
  return { runs, profile, tallies, settings: portableSettings(given.settings) };
}
