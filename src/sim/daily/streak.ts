import { unclaimedOf, withReward } from "../rewards.ts";
import type { Content, DailyResult, Profile } from "../types/index.ts";
import { dayNumber } from "./calendar.ts";

const MOST_BANKED_DAYS = 7;
/** One missed date is forgiven in any so many. A flight west across the date line skips one. */
const FORGIVES_ONE_IN = 7;
/** Flying east, or a clock set back, can leave a day that was played this far after today. */
const FURTHEST_AHEAD = 2;
const RUNS_KEPT = 7;

/** Days played in a row, up to today. Days that a wrong clock put further ahead wait for their date. */
export function streakOf({ days }: Profile, today: string): number {
  const now = dayNumber(today);
  const played = new Set(days.map(({ date }) => dayNumber(date)));
  let streak = 0;
  let forgiven = Infinity;
  for (let day = now + FURTHEST_AHEAD; ; day--) {
    if (played.has(day)) streak++;
    else if (day >= now) continue;
    else if (forgiven - day < FORGIVES_ONE_IN) break;
    else forgiven = day;
  }
  return streak;
}

/** Each banked day holds one supply, and nothing else banks any. */
export function bankedDays(content: Content, profile: Profile): number {
  return unclaimedOf(profile).supplies[content.daily.streakReward.supply] ?? 0;
}

/** Only the latest results keep their run, so that the profile stays small. */
export function withoutOldRuns(days: readonly DailyResult[]): DailyResult[] {
  return days.map((day, index) => {
    const { run: _run, ...bare } = day;
    return index >= days.length - RUNS_KEPT ? day : bare;
  });
}

/** Notes that these days' first attempts have been used. */
export function withDaysBegun(profile: Profile, dates: readonly string[]): Profile {
  const added = dates.filter((date) => !profile.daysBegun.includes(date));
  return added.length > 0 ? { ...profile, daysBegun: [...profile.daysBegun, ...added] } : profile;
}

/** Records a day's first attempt and banks its reward. A date already recorded changes nothing. */
export function recordDay(content: Content, profile: Profile, result: DailyResult): Profile {
  if (profile.days.some(({ date }) => date === result.date)) return profile;
  const days = [...profile.days, result].toSorted((a, b) => dayNumber(a.date) - dayNumber(b.date));
  const recorded = { ...profile, days: withoutOldRuns(days) };
  const { gems, supply } = content.daily.streakReward;
  // A journey with a full pouch claims the gems and leaves the supplies, so each has its own limit.
  const full = bankedDays(content, profile) >= MOST_BANKED_DAYS;
  if (full && unclaimedOf(profile).gems >= MOST_BANKED_DAYS * gems) return recorded;
  return withReward(recorded, `day/${result.date}`, {
    gems,
    supplies: full ? {} : { [supply]: 1 },
  });
}
