import * as v from "valibot";
import { NEW_PROFILE } from "../sim/profile.ts";
import { randomId, type StoredProfile } from "./format.ts";
import { hasEveryFormat1Field } from "./migrate-profile.ts";
import { type Fields, isFromLater, isUndamaged, migrate } from "./migrations.ts";
import { PROFILE, talliesSchema } from "./profile-schema.ts";
import { repairToFit } from "./repair.ts";

export interface ProfileReading extends StoredProfile {
  readonly status: "empty" | "good" | "repaired" | "tooNew";
}

export function newStoredProfile(): StoredProfile {
  return { profile: NEW_PROFILE, tallies: {}, device: randomId(), receipts: {} };
}

/** Always gives a profile. What is past repair comes from the earlier copy, or starts afresh. */
export function readProfile(stored: unknown, copy?: unknown): ProfileReading {
  const blank = newStoredProfile();
  if (stored === undefined) return { status: "empty", ...blank };
  const migrated = migrate(stored);
  if (migrated === "tooNew") return { status: migrated, ...blank };
  const record: Fields = migrated === "damaged" ? {} : migrated;
  const { tallies } = record;
  const receipts = Object(record["receipts"]);
  // In a record that is whole, a missing field is one that has been added since.
  const isWhole = isUndamaged(stored) || hasEveryFormat1Field(Object(stored).profile);
  const profile = isWhole ? PROFILE.complete(record["profile"]) : record["profile"];
  if (v.is(PROFILE.schema, profile) && v.is(talliesSchema, tallies)) {
    const device = typeof record["device"] === "string" ? record["device"] : blank.device;
    return { status: "good", profile, tallies, device, receipts };
  }
  if (isFromLater(record)) return { status: "tooNew", ...blank };

  const earlier = readProfile(copy);
  // The copy's rewards may have been paid since.
  const rewards = Object.fromEntries(Object.keys(earlier.profile.rewards).map((id) => [id, 0]));
  const spare = { ...earlier.profile, rewards };
  return {
    status: "repaired",
    profile: repairToFit(PROFILE.schema, profile, spare) ?? spare,
    tallies: repairToFit(talliesSchema, tallies, earlier.tallies) ?? {},
    // Other devices may hold a higher tally under the old id, which would hide whatever is added to it.
    device: blank.device,
    receipts,
  };
}
