import { FORMAT, isIntact } from "./format.ts";
import { profileToFormat2 } from "./migrate-profile.ts";
import { stateToFormat2 } from "./migrate-state.ts";

export type Fields = Record<string, unknown>;

/** Turns a run's record or the profile's into the next format's. It is given unchecked data. */
export type Migration = (record: Fields) => Fields;

/** The first turns format 1 into 2, and so on. Add one whenever `FORMAT` is raised. */
export const MIGRATIONS: readonly Migration[] = [
  (record) =>
    "state" in record
      ? { ...record, state: stateToFormat2(record["state"]) }
      : { ...record, profile: profileToFormat2(record["profile"]), tallies: {} },
];

/** A copy as plain JSON, without the keys that every object inherits. */
function plain(stored: unknown): unknown {
  return JSON.parse(
    JSON.stringify(stored, (key, value) => (key in Object.prototype ? undefined : value)),
  );
}

/** The one way in for stored and imported data: the record in today's format, still unchecked. */
export function migrate(
  stored: unknown,
  migrations = MIGRATIONS,
  latest = FORMAT,
): Fields | "tooNew" | "damaged" {
  try {
    const record: Fields = Object(plain(stored));
    const format = Number(record["format"]) || latest;
    if (format > latest) return "tooNew";
    return migrations.slice(format - 1).reduce((older, next) => next(older), record);
  } catch {
    return "damaged";
  }
}

/** Whether a record of any format is as the game wrote it. Format 1 called its checksum `seal`. */
export function isUndamaged(stored: unknown): boolean {
  const { seal, ...rest } = Object(stored);
  return isIntact({ checksum: seal, ...rest });
}

/** A later version may hold things that this one doesn't know, and they must not be repaired away. */
export function isFromLater({ version }: Fields): boolean {
  const given = typeof version === "string" ? /^\d+\.\d+\.\d+/.exec(version)?.[0] : undefined;
  return !!given && given.localeCompare(APP_VERSION, "en", { numeric: true }) > 0;
}
