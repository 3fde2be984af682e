import { sum } from "../../../src/sim/numbers.ts";
import { choicesOf, entry, nth, refusalOf } from "../../../src/sim/queries.ts";
import { flagOf } from "../../../src/sim/story/flags.ts";
import { fightOf } from "../../../src/sim/turn.ts";
import type { Command, Reward, TaleChoice } from "../../../src/sim/types/index.ts";
import { celebrate, LEAVE, pickBoon, pickFork, pickWay } from "./building.ts";
import { itemToRaise, trade } from "./gear.ts";
import { best, type Mind } from "./mind.ts";
import { wouldPray, wouldRest } from "./route.ts";

/** In shares of full health. A tale's gold and XP are percents of a standard foe's. */
function rewardWorth({ content, state }: Mind, reward: Reward): number {
  const health = state.hero.health / state.hero.maxHealth;
  const change = Math.min(1 - health, (reward.health ?? 0) / 100);
  const statuses = Object.keys(reward.statuses ?? {});
  return sum([
    change / (health + 0.25),
    0.0001 * (reward.gold ?? 0),
    0.0003 * (reward.xp ?? 0),
    0.01 * (reward.gems ?? 0),
    0.08 * (reward.flame ?? 0),
    0.13 * (reward.boons ?? 0),
    0.01 * (reward.fortune ?? 0),
    0.1 * sum(Object.values(reward.supplies ?? {})),
    ...(reward.drops ?? []).map(({ atLeast = 0 }) => 0.03 + 0.02 * atLeast),
    ...statuses.map((id) => (entry(content.statuses, id).harmful ? -0.04 : 0.04)),
  ]);
}

function choiceWorth(mind: Mind, { price = {}, outcomes }: TaleChoice): number {
  const { gold = 0, gems = 0, health = 0, flame = 0 } = price;
  const paid = rewardWorth(mind, { gold: -gold, gems: -gems, health: -health, flame: -flame });
  const hoped = outcomes.map(({ odds, reward = {}, fight }) => {
    const won = { monster: 0.12, elite: 0.35 };
    const fought = fight ? won[fight] + rewardWorth(mind, { health: -100 * mind.tolls[fight] }) : 0;
    return (odds / 100) * (rewardWorth(mind, reward) + fought);
  });
  return paid + sum(hoped);
}

/** Gems go on a Second Wind only when it is likely to finish a Warden. */
function wouldRise(mind: Mind): boolean {
  const { kind, foes } = fightOf(mind);
  const { health, maxHealth } = nth(foes, 0);
  return kind === "warden" && health * 2 < maxHealth && !refusalOf(mind, { type: "secondWind" });
}

/** A sensible choice at any stop, for a player who looks `sight` rows ahead. */
export function settle(mind: Mind, sight: number): Command {
  const { content, state } = mind;
  const { phase } = state;
  switch (phase.kind) {
    case "boon":
      return pickBoon(mind);
    case "fork":
      return pickFork(mind);
    case "triumph":
      return celebrate(mind);
    case "crossroads":
      return pickWay(mind);
    case "ascend":
      return best(choicesOf(mind), mind.luck) ?? LEAVE;
    case "campfire": {
      const item = itemToRaise(mind);
      return item && !wouldRest(mind, sight) ? { type: "temper", uid: item.uid } : { type: "rest" };
    }
    case "shrine":
      return !refusalOf(mind, { type: "pray" }) && wouldPray(mind, sight)
        ? { type: "pray" }
        : LEAVE;
    case "trader":
      return trade(mind, phase.wares) ?? LEAVE;
    case "tale": {
      const { choices } = entry(content.tales, phase.tale);
      const open = choices.filter(({ id }) => !refusalOf(mind, { type: "choose", choice: id }));
      const choice = best(open, (option) => choiceWorth(mind, option)) ?? nth(open, 0);
      return { type: "choose", choice: choice.id };
    }
    case "ending": {
      // A player tries each ending that opens, the rarest first.
      const open = choicesOf(mind).filter((command) => command.type === "end");
      return (
        open.findLast(({ ending }) => !state.flags.includes(flagOf("ending", ending))) ??
        nth(open, 0)
      );
    }
    case "fullBag":
      return nth(choicesOf(mind), 0);
    case "fallen":
      return { type: wouldRise(mind) ? "secondWind" : "wake" };
    default:
      return LEAVE;
  }
}
