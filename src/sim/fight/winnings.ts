import { MOST_LEGACIES } from "../fixed.ts";
import { atThisLeg, stakePay } from "../growth/amounts.ts";
import { grant } from "../growth/reward.ts";
import { trophiesOf } from "../growth/trophies.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Bounty, Fight } from "../types/index.ts";

/** Two blows or more, all Parried. With no timing there are too few Perfects for that, so health stands in. */
export function isSweep(view: View): boolean {
  const { hero, assists } = view.state;
  const { blows, parries } = fightOf(view);
  if (blows < 2) return false;
  return assists.noTiming ? hero.health * 2 > hero.maxHealth : parries === blows;
}

/** How a bounty stands: `met` if a win now would earn it, and `lost` once nothing could. */
export function bountyStanding(fight: Fight, bounty: Bounty): "open" | "met" | "lost" {
  const { count, atLeast = 0, atMost = Infinity } = bounty;
  if (fight[count] > atMost) return "lost";
  return fight[count] >= atLeast ? "met" : "open";
}

/** The pay follows the kind of fight and its card, so summons add nothing. */
export function payWinnings(turn: Turn): void {
  const { content, state } = turn;
  const fight = fightOf(turn);
  const { pay, gems, flame, drops } = content.tunables.fights[fight.kind];
  const { gold, xp } = atThisLeg(turn, { gold: pay, xp: pay });
  const boons = fight.kind === "elite" ? 1 : 0;
  grant(
    turn,
    { gold: gold * (state.spoils.sweep ? 2 : 1), xp, gems, flame, boons, drops },
    "elite",
  );

  const { prize, bounty, terms } = fight.stakes;
  if (prize) grant(turn, stakePay(turn, entry(content.prizes, prize).reward));
  if (terms) grant(turn, stakePay(turn, entry(content.terms, terms).reward));
  if (bounty && bountyStanding(fight, entry(content.bounties, bounty)) === "met") {
    turn.emit({ type: "bountyWon", bounty });
    grant(turn, stakePay(turn, entry(content.bounties, bounty).reward));
  }
}

/** Opens the one stop that follows a Warden's fall. */
export function triumph(turn: Turn): void {
  const { content, state } = turn;
  const { hero, leg } = state;
  const { growsHand, boonsFade, hasCrossroads } = modeOf(state);
  if (growsHand) {
    const waiting = hero.trophies.filter((warden) => warden === leg.warden).length;
    if (trophiesOf(turn, leg.warden).length > waiting)
      hero.trophies = [...hero.trophies, leg.warden];
  }
  if (boonsFade) hero.keeps++;
  const ascends =
    leg.number % content.route.length === 0 && hero.build.legacies.length < MOST_LEGACIES;
  // The leg's boons are about to fade, so those still owed wait for the next leg.
  state.owed = [
    ...(ascends ? [{ kind: "ascend" } as const] : []),
    ...(hasCrossroads ? [{ kind: "crossroads" } as const] : []),
    { kind: "nextLeg" },
    ...state.owed,
  ];
  state.phase = { kind: "triumph" };
}
