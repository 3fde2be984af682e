import { entry, withCount } from "../sim/lookup.ts";
import { refusalOf } from "../sim/step.ts";
import type { View } from "../sim/turn.ts";
import type { Command, Profile } from "../sim/types/index.ts";

/** The command that pays a journey what it can take now. Supplies that it has no room for wait. */
export function claimOf(view: View, unclaimed: Profile["unclaimed"]): Command | null {
  const { content, state } = view;
  const supplies = Object.keys(content.supplies).reduce((taken, id) => {
    const room = entry(content.supplies, id).most - (state.hero.supplies[id] ?? 0);
    return withCount(taken, id, Math.min(room, unclaimed.supplies[id] ?? 0));
  }, {});
  const claim = { type: "claim", gems: unclaimed.gems, supplies } as const;
  const paysAnything = claim.gems > 0 || Object.keys(supplies).length > 0;
  return paysAnything && !refusalOf(view, claim) ? claim : null;
}

/** The profile's side of a claim. Any other command leaves it as it is. */
export function withoutClaimed(profile: Profile, command: Command): Profile {
  if (command.type !== "claim") return profile;
  const { gems, supplies } = profile.unclaimed;
  const left = Object.entries(command.supplies).reduce(
    (counts, [id, count]) => withCount(counts, id, (counts[id] ?? 0) - count),
    supplies,
  );
  return { ...profile, unclaimed: { gems: Math.max(0, gems - command.gems), supplies: left } };
}
