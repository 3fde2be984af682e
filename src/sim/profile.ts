import type { Profile } from "./types/index.ts";

export const NEW_PROFILE: Profile = {
  statistics: {
    kills: 0,
    elites: 0,
    wardens: 0,
    fights: 0,
    flawless: 0,
    parries: 0,
    perfects: 0,
    breaks: 0,
    dealt: 0,
    taken: 0,
    gold: 0,
    distance: 0,
    falls: 0,
    evolutions: 0,
    furthestLeg: 0,
    highestLevel: 0,
    longestStreak: 0,
    hardestHit: 0,
  },
  bestiary: {},
  achievements: [],
  skins: [],
  skin: null,
  rewards: {},
  days: [],
  daysBegun: [],
  keptRuns: [],
  friendNames: [],
  pastRuns: [],
  nightsWon: {},
  unlocks: [],
  found: { boons: [], moves: [], keepsakes: [] },
  received: [],
  ownWarden: null,
  story: { flags: [], heard: {}, lastFights: [], watches: [] },
  seen: [],
  launches: 0,
};

/** Puts on an owned skin, or none. */
export function wearing(profile: Profile, skin: string | null): Profile {
  return skin === null || profile.skins.includes(skin) ? { ...profile, skin } : profile;
}

/** Whether the player has earned anything. Launches and hints seen don't count. */
export function hasProgress(profile: Profile): boolean {
  const isEarned = (value: unknown): boolean =>
    value instanceof Object ? Object.values(value).some(isEarned) : !!value;
  return isEarned({ ...profile, launches: 0, seen: [] });
}
