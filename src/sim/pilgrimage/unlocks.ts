import { entry } from "../lookup.ts";
import { countsOf } from "../records.ts";
import type { Content, Milestone, Profile, Road, Unlock } from "../types/index.ts";

/** An unlock, and how near the player is to it. `count` stops at the goal. */
export interface UnlockProgress extends Unlock {
  readonly id: string;
  readonly count: number;
  readonly open: boolean;
}

/** The highest Night that this Walker has won, or 0. */
export function highestWin({ nightsWon }: Profile, walker: string): number {
  return nightsWon[walker] ?? 0;
}

/** How many Nights this Walker may set out on. */
export function nightsOpen(content: Content, profile: Profile, walker: string): number {
  return Math.min(content.pilgrimage.nights.length, highestWin(profile, walker) + 1);
}

function milestonesOf(content: Content, profile: Profile): Record<Milestone, number> {
  const wins = Object.values(profile.nightsWon).filter((night) => night > 0);
  return {
    ...countsOf(content, profile),
    highestNight: Math.max(0, ...wins),
    walkersWon: wins.length,
    boonsFound: profile.found.boons.length,
  };
}

/** They are read from the profile's totals, so play counts from any mode, device or earlier version. */
export function unlocksOf(content: Content, profile: Profile): UnlockProgress[] {
  const counts = milestonesOf(content, profile);
  return Object.entries(content.pilgrimage.unlocks).map(([id, unlock]) => {
    const open = counts[unlock.of] >= unlock.goal || profile.unlocks.includes(id);
    return { ...unlock, id, open, count: open ? unlock.goal : counts[unlock.of] };
  });
}

/** What opens this Walker. Undefined for one that is open from the start. */
export function unlockOfWalker(
  content: Content,
  profile: Profile,
  walker: string,
): UnlockProgress | undefined {
  return unlocksOf(content, profile).find(
    ({ opens }) => "walker" in opens && opens.walker === walker,
  );
}

export function openWalkers(content: Content, profile: Profile): string[] {
  const shut = unlocksOf(content, profile).flatMap(({ open, opens }) =>
    !open && "walker" in opens ? opens.walker : [],
  );
  return Object.keys(content.walkers).filter((walker) => !shut.includes(walker));
}

/** What would bring a boon or keepsake into the pools. Undefined if it needs nothing. */
export function unlockHolding(
  content: Content,
  profile: Profile,
  kind: "boons" | "keepsakes",
  id: string,
): UnlockProgress | undefined {
  return unlocksOf(content, profile).find(
    ({ opens }) => "pool" in opens && entry(content.pools, opens.pool)[kind]?.includes(id),
  );
}

/** A road with all that this player has unlocked. */
export function roadFor(
  content: Content,
  profile: Profile,
  walker: string,
  night: number,
  seed: string,
): Road {
  const pools = unlocksOf(content, profile).flatMap(({ open, opens }) =>
    open && "pool" in opens ? opens.pool : [],
  );
  return { walker, night, seed, pools };
}

/** Whether the player could have chosen this Walker and Night. A link opens them regardless. */
export function mayChoose(
  content: Content,
  profile: Profile,
  { walker, night }: Pick<Road, "walker" | "night">,
): boolean {
  const isOpen = openWalkers(content, profile).includes(walker);
  return isOpen && night <= nightsOpen(content, profile, walker);
}
