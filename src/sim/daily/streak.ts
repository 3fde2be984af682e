import { withCount } from "../lookup.ts";
import type { Content, DailyResult, Profile } from "../types/index.ts";
import { dayNumber } from "./calendar.ts";

const MOST_BANKED_DAYS = 7;
/** One missed date is forgiven, since a flight west across the date line skips one. */
const LONGEST_STEP = 2;
/** Only the latest results keep their run, so that the profile stays small. */
const RUNS_KEPT = 7;

/** Days played in a row, up to today. Days that a wrong clock put further ahead wait for their date. */
export function streakOf({ days }: Profile, today: string): number {
  const now = dayNumber(today);
  const played = days.map(({ date }) => dayNumber(date)).filter((day) => day <= now + LONGEST_STEP);
  let streak = 0;
  let later = now;
  for (const day of played.toReversed()) {
    if (later - day > LONGEST_STEP) break;
    later = day;
    streak++;
  }
  return streak;
}

/** Each banked day holds one supply, and nothing else banks any. */
export function bankedDays(content: Content, { unclaimed }: Profile): number {
  return unclaimed.supplies[content.daily.streakReward.supply] ?? 0;
}

/** Writes down a day's first attempt and banks its reward. A date already written changes nothing. */
export function recordDay(content: Content, profile: Profile, result: DailyResult): Profile {
  if (profile.days.some(({ date }) => date === result.date)) return profile;
  const days = [...profile.days, result]
    .toSorted((a, b) => dayNumber(a.date) - dayNumber(b.date))
    .map((day, index, all) => {
      const { run: _run, ...bare } = day;
      return day === result || index >= all.length - RUNS_KEPT ? day : bare;
    });
  const { gems, supply } = content.daily.streakReward;
  const { unclaimed } = profile;
  const banked = bankedDays(content, profile);
  // A journey with a full pouch claims the gems and leaves the supplies, so each has its own limit.
  const full = banked >= MOST_BANKED_DAYS;
  if (full && unclaimed.gems >= MOST_BANKED_DAYS * gems) return { ...profile, days };
  const supplies = withCount(unclaimed.supplies, supply, full ? banked : banked + 1);
  return { ...profile, days, unclaimed: { gems: unclaimed.gems + gems, supplies } };
}
