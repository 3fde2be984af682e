import { pick } from "../dice.ts";
import { beginFight } from "../fight/round.ts";
import { leaveFinds } from "../growth/bag.ts";
import { offerBoons } from "../growth/boons.ts";
import { isUpgrade } from "../growth/compare.ts";
import { makeRoom } from "../growth/selling.ts";
import { modeOf } from "../modes/table.ts";
import { waysOn } from "../pilgrimage/ways.ts";
import { drawable, packsHere } from "../pools.ts";
import type { Turn } from "../turn.ts";
import type { Owed } from "../types/index.ts";
import { beginLeg } from "./leg.ts";

/** Opens an owed stop. False means that it needed nothing from the player. */
function open(turn: Turn, owed: Owed): boolean {
  const { state } = turn;
  switch (owed.kind) {
    case "boon": {
      const offers = offerBoons(turn, owed.from);
      if (offers.length > 0) state.phase = { kind: "boon", from: owed.from, offers };
      return offers.length > 0;
    }
    case "fight": {
      const die = turn.die("combat");
      if (owed.fight === "monster")
        beginFight(turn, "monster", pick(die, packsHere(turn, "packs")));
      else
        beginFight(
          turn,
          "elite",
          pick(die, packsHere(turn, "elites")),
          pick(die, drawable(turn).marks),
        );
      return true;
    }
    case "fork":
      state.phase = owed;
      return !state.hero.build.forks[owed.skill];
    case "ascend":
      state.phase = { kind: "ascend" };
      return true;
    case "crossroads":
      state.phase = { kind: "crossroads", ways: waysOn(turn) };
      return true;
    case "nextLeg":
      beginLeg(turn, state.leg.number + 1, 1);
      return false;
  }
}

/** Leaves the present stop for the next one owed, or for the road. A bag that can't be made to fit comes first. */
export function walkOn(turn: Turn): void {
  const { state } = turn;
  if (!modeOf(state).hasBag) leaveFinds(turn);
  if (!makeRoom(turn)) {
    state.phase = { kind: "fullBag" };
    return;
  }
  for (let [owed] = state.owed; owed; [owed] = state.owed) {
    state.owed = state.owed.slice(1);
    if (open(turn, owed)) return;
  }
  state.phase = { kind: "road" };
  turn.emit({ type: "roadResumed" });
}

/** A find that is no better than what is worn goes in the bag and stops nothing, if there is a bag. */
export function showFinds(turn: Turn, from: "fight" | "chest"): void {
  const { hero, spoils } = turn.state;
  const finds = hero.bag.filter(({ uid }) => spoils.drops.includes(uid));
  const { hasBag } = modeOf(turn.state);
  if (finds.some((item) => !hasBag || isUpgrade(turn, item)))
    turn.state.phase = { kind: "reward", from };
  else walkOn(turn);
}
