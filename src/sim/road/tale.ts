import { pickWeighted } from "../dice.ts";
import { standardPay } from "../growth/pay.ts";
import { grant } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import type { Handler, View } from "../turn.ts";
import type { CommandOf, Reward, TaleChoice } from "../types/index.ts";

/** A tale's gold and XP are written as percents of a standard foe's. This gives the amounts. */
export function atThisLeg<Given extends Reward>(view: View, reward: Given): Given {
  return {
    ...reward,
    ...(reward.gold && { gold: standardPay(view, "gold", reward.gold) }),
    ...(reward.xp && { xp: standardPay(view, "xp", reward.xp) }),
  };
}

function findChoice({ content, state: { phase } }: View, id: string): TaleChoice | undefined {
  if (phase.kind !== "tale") return undefined;
  return entry(content.tales, phase.tale).choices.find((choice) => choice.id === id);
}

export const choose: Handler<CommandOf<"choose">> = {
  refuse(view, command) {
    const { hero, flame, phase } = view.state;
    if (phase.kind !== "tale") return "notNow";
    const choice = findChoice(view, command.choice);
    if (!choice) return "noSuchThing";
    const price = atThisLeg(view, choice.price ?? {});
    if ((price.gold ?? 0) > hero.gold) return "noGold";
    if ((price.gems ?? 0) > hero.gems) return "noGems";
    if ((price.flame ?? 0) > flame) return "noFlame";
    return percent(hero.maxHealth, price.health ?? 0) >= hero.health ? "noHealth" : null;
  },
  apply(turn, command) {
    const { state } = turn;
    const choice = findChoice(turn, command.choice);
    if (!choice || state.phase.kind !== "tale") return;
    const outcome = pickWeighted(turn.die("loot"), choice.outcomes, ({ odds }) => odds);
    const telling = { tale: state.phase.tale, choice: choice.id, outcome: outcome.id };
    const { gold = 0, gems = 0, health = 0, flame = 0 } = atThisLeg(turn, choice.price ?? {});
    state.phase = { kind: "told", telling };
    turn.emit({ type: "told", telling });
    grant(turn, { gold: 0 - gold, gems: 0 - gems, health: 0 - health, flame: 0 - flame });
    grant(turn, atThisLeg(turn, outcome.reward ?? {}));
    if (outcome.fight) state.owed = [...state.owed, { kind: "fight", fight: outcome.fight }];
  },
};
