import { entry, withCount } from "./lookup.ts";
import { refusalOf } from "./step.ts";
import type { View } from "./turn.ts";
import type { CommandOf, Profile, Payout, State, Table } from "./types/index.ts";

// A reward waits in the profile until a journey claims it. Its id is what it pays, then where it
// came from, so two devices that earn the same reward give it the same id.

const GEMS = "gems";

/** `gems`, or the id of a supply. */
function paidIn(id: string): string {
  return id.slice(0, id.indexOf("/"));
}

/** Grants a reward, unless one from this source has been granted before. */
export function withReward(profile: Profile, source: string, { gems, supplies }: Payout): Profile {
  const granted = Object.entries({ [GEMS]: gems, ...supplies })
    .filter(([, amount]) => amount > 0)
    .map(([kind, amount]) => [`${kind}/${source}`, amount]);
  return { ...profile, rewards: { ...Object.fromEntries(granted), ...profile.rewards } };
}

export function unclaimedOf({ rewards }: Pick<Profile, "rewards">): Payout {
  const totals: Record<string, number> = {};
  for (const [id, amount] of Object.entries(rewards)) {
    if (amount > 0) totals[paidIn(id)] = (totals[paidIn(id)] ?? 0) + amount;
  }
  const { [GEMS]: gems = 0, ...supplies } = totals;
  return { gems, supplies };
}

/** The command that pays a run what it can take now. Supplies that it has no room for wait. */
export function claimOf(view: View, profile: Profile): CommandOf<"claim"> | null {
  const { content, state } = view;
  const unclaimed = unclaimedOf(profile);
  const supplies = Object.keys(content.supplies).reduce((taken, id) => {
    const room = entry(content.supplies, id).most - (state.hero.supplies[id] ?? 0);
    return withCount(taken, id, Math.min(room, unclaimed.supplies[id] ?? 0));
  }, {});
  const claim = { type: "claim", gems: unclaimed.gems, supplies } as const;
  const paysAnything = claim.gems > 0 || Object.keys(supplies).length > 0;
  return paysAnything && !refusalOf(view, claim) ? claim : null;
}

/** How much a claim takes from each waiting reward. Every device takes them in the same order. */
export function paidBy({ gems, supplies }: Payout, { rewards }: Profile): Table<number> {
  const left: Record<string, number> = { [GEMS]: gems, ...supplies };
  const paid: Record<string, number> = {};
  for (const id of Object.keys(rewards).toSorted()) {
    const wanted = left[paidIn(id)] ?? 0;
    const amount = Math.min(entry(rewards, id), wanted);
    if (amount > 0) paid[id] = amount;
    left[paidIn(id)] = wanted - amount;
  }
  return paid;
}

export function withoutPaid(profile: Profile, paid: Table<number>): Profile {
  const left = Object.entries(profile.rewards).map(([id, amount]) => [
    id,
    Math.max(0, amount - (paid[id] ?? 0)),
  ]);
  return { ...profile, rewards: Object.fromEntries(left) };
}

/** The run with so much more of a reward, or less if it is negative. Null if the hero hasn't that much. */
export function adjustedBy(state: State, id: string, amount: number): State | null {
  const { hero } = state;
  const kind = paidIn(id);
  const held = (kind === GEMS ? hero.gems : (hero.supplies[kind] ?? 0)) + amount;
  if (held < 0) return null;
  const change =
    kind === GEMS ? { gems: held } : { supplies: withCount(hero.supplies, kind, held) };
  return { ...state, hero: { ...hero, ...change } };
}
