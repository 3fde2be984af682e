import * as v from "valibot";
import { NEW_PROFILE } from "../sim/profile.ts";
import type { Profile } from "../sim/types/index.ts";
import type { ProfileRecord } from "./format.ts";
import { mend } from "./mend.ts";
import { bringUp, isFromLater } from "./migrations.ts";
import { profileSchema } from "./profile-schema.ts";

export interface ProfileReading extends Pick<ProfileRecord, "profile" | "receipts"> {
  readonly status: "empty" | "good" | "repaired" | "tooNew";
}

export function isProfile(given: unknown): given is Profile {
  return v.is(profileSchema, given);
}

/** Always gives a profile. What is past repair comes from the earlier copy, or starts afresh. */
export function readProfile(stored: unknown, copy?: unknown): ProfileReading {
  const blank = { profile: NEW_PROFILE, receipts: {} };
  if (stored === undefined) return { status: "empty", ...blank };
  const record = bringUp(stored);
  if (record === "tooNew") return { status: record, ...blank };
  const fields = record === "damaged" ? {} : record;
  const { profile } = fields;
  const receipts = Object(fields["receipts"]);
  if (isProfile(profile)) return { status: "good", profile, receipts };
  if (isFromLater(fields)) return { status: "tooNew", ...blank };
  // The copy's unclaimed rewards may have been paid since.
  const spare = { ...readProfile(copy).profile, unclaimed: NEW_PROFILE.unclaimed };
  return { status: "repaired", profile: mend(profileSchema, profile, spare) ?? spare, receipts };
}
