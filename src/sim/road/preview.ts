import { bountyOf } from "../fight/ending.ts";
import { factorOf, statOf } from "../fight/fighter.ts";
import { muster } from "../fight/muster.ts";
import { edgeOf } from "../growth/compare.ts";
import { earnings, healthChange } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { sum } from "../numbers.ts";
import type { View } from "../turn.ts";
import type { Encounter, FightKind, Pack } from "../types/index.ts";
import { shrinePrice } from "./stops.ts";

export type Danger = "easy" | "fair" | "hard" | "deadly";

/** What the road tells of a lane before it is taken. */
export interface LanePreview {
  /** Null where there is no fight in sight. */
  readonly danger: Danger | null;
  readonly gold: number;
  readonly xp: number;
  readonly gems: number;
  /** The change in flame, if any fight is won. */
  readonly flame: number;
  /** Health that a dark lantern will burn. */
  readonly burn: number;
  /** Health that a campfire would give, or (negative) that a shrine would ask. */
  readonly health: number;
}

const DANGERS = ["deadly", "hard", "fair"] as const;
/** Skills make an average turn worth about this many Strikes. */
const TURN_OVER_STRIKE = 1.3;

/** The percent of present health that a fight would cost with no parry and no supplies, roughly. */
function tollOf(view: View, kind: FightKind, pack: Pack): number {
  const { content, state } = view;
  const { hero } = state;
  const strike = (statOf(view, hero, "power") * factorOf(view, hero, "damage")) / 100;
  const turn = (strike * TURN_OVER_STRIKE * edgeOf(content, hero.build)) / 100;
  let rounds = 0;
  const blows = muster(view, kind, pack, null).map(({ kind: id, health, power }) => {
    // A Warden's own health and power only make up for its tricks, so it is weighed as a standard one.
    const own = kind === "warden" ? entry(content.foes, id) : { health: 100, power: 100 };
    rounds += (100 * health) / own.health / turn;
    return (Math.max(0, rounds - 0.5) * 100 * power) / own.power;
  });
  return (sum(blows) * 10_000) / factorOf(view, hero, "defence") / hero.health;
}

function dangerOf(view: View, kind: FightKind, pack: Pack): Danger {
  const toll = tollOf(view, kind, pack);
  const { danger } = view.content.tunables;
  return DANGERS.find((word) => toll >= danger[word]) ?? "easy";
}

export function previewLane(view: View, encounter: Encounter): LanePreview {
  const { road } = view.content.tunables;
  if ("pack" in encounter) {
    const bounty = bountyOf(view, encounter.kind);
    const danger = dangerOf(view, encounter.kind, encounter.pack);
    return { danger, ...earnings(view, bounty), flame: bounty.flame ?? 0, burn: 0, health: 0 };
  }
  const isDark = view.state.flame === 0;
  const burn = isDark ? 0 - healthChange(view, -road.darkBurn) : 0;
  const { hero } = view.state;
  const arrived = {
    ...view,
    state: { ...view.state, hero: { ...hero, health: hero.health - burn } },
  };
  let health = 0;
  if (encounter.kind === "campfire") health = healthChange(arrived, road.campfireHeal);
  if (encounter.kind === "shrine") health = -shrinePrice(view);
  const paid = earnings(view, encounter.kind === "coins" ? { gold: encounter.gold } : {});
  return { danger: null, ...paid, flame: isDark ? 0 : -1, burn, health };
}
