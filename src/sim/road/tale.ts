import { copyState } from "../copy-state.ts";
import { pickWeighted } from "../dice.ts";
import { gainsOf } from "../gains.ts";
import { atThisLeg } from "../growth/amounts.ts";
import { grant } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { percent, sum } from "../numbers.ts";
import { isRare } from "../story/deal.ts";
import { flagOf, isMet, raiseFlags, standpointOf } from "../story/flags.ts";
import { type Handler, Turn, type View } from "../turn.ts";
import type { CommandOf, Gains, Reward, TaleChoice, TaleOutcome } from "../types/index.ts";

/** What the tale at hand offers this hero, whether or not they can pay for it. */
export function choicesInTale(view: View): TaleChoice[] {
  const { phase } = view.state;
  if (phase.kind !== "tale") return [];
  const { choices } = entry(view.content.tales, phase.tale);
  return choices.filter(({ needs }) => isMet(standpointOf(view), needs));
}

function findChoice(view: View, id: string): TaleChoice | undefined {
  return choicesInTale(view).find((choice) => choice.id === id);
}

function give(turn: Turn, reward: Reward): Gains {
  const before = copyState(turn.state);
  const from = turn.events.length;
  grant(turn, atThisLeg(turn, reward));
  return gainsOf({ before, events: turn.events.slice(from), state: turn.state });
}

/** The percent of a reward that the hero has room for. Each kind of gift in it counts alike. */
function roomFor(view: View, reward: Reward): number {
  const { health = 0, flame = 0, supplies = {}, ...boundless } = reward;
  const given = give(new Turn(view), { health, flame, supplies });
  const offers: [given: number, offered: number][] = [
    [given.health, percent(view.state.hero.maxHealth, health)],
    [given.flame, flame],
    ...Object.entries(supplies).map(([id, count]): [number, number] => [
      given.supplies[id] ?? 0,
      count,
    ]),
  ];
  const shares = [
    ...offers.flatMap(([got, offered]) =>
      offered > 0 ? Math.min(100, Math.ceil((100 * got) / offered)) : [],
    ),
    ...Object.keys(boundless).map(() => 100),
  ];
  return shares.length > 0 ? Math.ceil(sum(shares) / shares.length) : 100;
}

/** The percent of its price that a choice is worth to the hero: that of its best outcome. */
function worthOf(view: View, { outcomes }: TaleChoice): number {
  const rewards = outcomes.flatMap(({ reward }) => reward ?? []);
  return rewards.length > 0 ? Math.max(...rewards.map((reward) => roomFor(view, reward))) : 100;
}

type Price = Pick<Gains, "gold" | "gems" | "health" | "flame">;

/** As a reward counts it, with health in percent. What the hero has no room for is not charged. */
function priceOf(view: View, choice: TaleChoice): Price {
  const { gold = 0, gems = 0, health = 0, flame = 0 } = atThisLeg(view, choice.price ?? {});
  const worth = choice.price ? worthOf(view, choice) : 0;
  const due = (full: number): number => full && worth && Math.max(1, percent(full, worth));
  return { gold: due(gold), gems: due(gems), health: due(health), flame: due(flame) };
}

/** What the choice takes from the hero, with health in points. */
export function talePrice(view: View, choice: TaleChoice): Price {
  const price = priceOf(view, choice);
  return { ...price, health: percent(view.state.hero.maxHealth, price.health) };
}

/** Pays for the choice, and ends the tale with this outcome. */
export function tell(turn: Turn, choice: TaleChoice, outcome: TaleOutcome): void {
  const { state } = turn;
  if (state.phase.kind !== "tale") return;
  const telling = { tale: state.phase.tale, choice: choice.id, outcome: outcome.id };
  const { gold, gems, health, flame } = priceOf(turn, choice);
  state.phase = { kind: "told", telling, gains: null };
  turn.emit({ type: "told", telling });
  grant(turn, { gold: 0 - gold, gems: 0 - gems, health: 0 - health, flame: 0 - flame });
  state.phase = { kind: "told", telling, gains: give(turn, outcome.reward ?? {}) };
  raiseFlags(turn, outcome.flags ?? []);
  if (isRare(turn.content, telling.tale)) raiseFlags(turn, [flagOf("told", telling.tale)]);
  if (outcome.fight) state.owed = [...state.owed, { kind: "fight", fight: outcome.fight }];
}

export const choose: Handler<CommandOf<"choose">> = {
  refuse(view, command) {
    const { hero, flame, phase } = view.state;
    if (phase.kind !== "tale") return "notNow";
    const choice = findChoice(view, command.choice);
    if (!choice) return "noSuchThing";
    if (choice.price && worthOf(view, choice) === 0) return "atMost";
    const price = talePrice(view, choice);
    if (price.gold > hero.gold) return "noGold";
    if (price.gems > hero.gems) return "noGems";
    if (price.flame > flame) return "noFlame";
    return price.health >= hero.health ? "noHealth" : null;
  },
  apply(turn, command) {
    const choice = findChoice(turn, command.choice);
    if (!choice) return;
    const outcome = pickWeighted(turn.die("loot"), choice.outcomes, ({ odds }) => odds);
    tell(turn, choice, outcome);
  },
};
