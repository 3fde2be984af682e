// Ids and numbers here are format 1's own, and stay as they are whatever the content becomes.

const GEMS_A_DAY = 3;

/** Achievements, by the gems that they paid. */
const ACHIEVEMENTS = {
  1: "first-blood spotless",
  2: "not-today just-so up-again",
  3: "picking-fights gate-opener in-step off-balance felt-that heavy-purse blisters something-new by-a-thread",
  4: "hunter seasoned one-fell-swoop",
  5: "naturalist stuff-of-songs",
  6: "clockwork well-dressed",
  7: "regular",
  8: "ring-of-keys long-dance clean-cloak wrecker alchemist in-the-dark",
  10: "giant-killer wall-of-steel thunderbolt dragon-bed old-hand worlds-edge untouchable",
  12: "quiet-road worn-soles",
  15: "full-book",
  20: "round-again",
  25: "no-keepers",
};

function gemsFor(achievement: unknown): number {
  const found = Object.entries(ACHIEVEMENTS).find(([, ids]) =>
    ids.split(" ").includes(String(achievement)),
  );
  return Number(found?.[0] ?? 0);
}

function newestFirst(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored.toReversed() : [];
}

function amountOf(stored: unknown): number {
  return Math.max(0, Math.floor(Number(stored))) || 0;
}

/**
 * Format 1 kept only the totals that were waiting. They are traced back to the latest days and
 * achievements, and all earlier ones are marked as paid, so that an old code can't pay one again.
 */
function rewardsOf({ days, achievements, unclaimed }: Record<string, unknown>): object {
  const { gems, supplies } = Object(unclaimed);
  const left = { gems: amountOf(gems), potion: amountOf(Object(supplies).potion) };
  const rewards: Record<string, number> = {};
  const trace = (kind: keyof typeof left, source: string, amount: number): void => {
    const waiting = Math.min(left[kind], amount);
    rewards[`${kind}/${source}`] = (rewards[`${kind}/${source}`] ?? 0) + waiting;
    left[kind] -= waiting;
  };
  for (const day of newestFirst(days)) {
    const source = `day/${Object(day).date}`;
    // A day's gems were never claimed later than its potion.
    trace("gems", source, left.potion > 0 ? GEMS_A_DAY : 0);
    trace("potion", source, 1);
  }
  for (const id of newestFirst(achievements))
    trace("gems", `achievement/${String(id)}`, gemsFor(id));
  for (const kind of ["gems", "potion"] as const) {
    if (left[kind] > 0) trace(kind, `format-1/${left[kind]}`, left[kind]);
  }
  return rewards;
}

/** Format 1 had no ending. Whoever reached the twenty-first leg had walked on, and may see it. */
function storyOf({ statistics }: Record<string, unknown>): object {
  return { flags: amountOf(Object(statistics).furthestLeg) > 20 ? ["ending/walk-on"] : [] };
}

/** Format 1's profile had nine fields, of which one was `unclaimed`, and 18 statistics. */
export function hasEveryFormat1Field(stored: unknown): boolean {
  const profile = Object(stored);
  const sizes = [profile, Object(profile.statistics)].map((part) => Object.keys(part).length);
  return "unclaimed" in profile && sizes[0] === 9 && sizes[1] === 18;
}

/** A profile in format 2, from one in format 1 that has not been checked. */
export function profileToFormat2(stored: unknown): unknown {
  if (stored !== Object(stored)) return stored;
  const { unclaimed: _unclaimed, ...rest } = Object(stored);
  return { ...rest, rewards: rewardsOf(Object(stored)), daysBegun: [], story: storyOf(rest) };
}
