import { entry } from "../../sim/queries.ts";
import type { Drop, Gains, Item, Reward } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { dose } from "./amounts.ts";
import { contentOf, type Known, ownerIn, signed, voiceOf } from "./phrasing.ts";
import { describeRules } from "./traits.ts";

/** An item is named after its base and its first affix. */
export function itemName(text: Text, item: Pick<Item, "base" | "affixes">): string {
  const base = text.say(`base-${item.base}`);
  const [affix] = item.affixes;
  return affix ? text.say("say-item", { base, affix: text.say(`affix-${affix}`) }) : base;
}

/** What an item does besides its stats: the triggers of its base and affixes. */
export function describeItemRules(text: Text, known: Known, item: Item): string[] {
  const content = contentOf(known);
  const base = entry(content.bases, item.base);
  const traits = [base.trait, ...item.affixes.map((id) => entry(content.affixes, id))];
  return traits.flatMap((each) => describeRules(text, each, ownerIn(known)));
}

function describeDrop(text: Text, { atLeast = 0, slot, setPiece }: Drop): string {
  const thing = text.say("gift-drop", { slot: setPiece ? "set" : (slot ?? "any") });
  if (atLeast === 0) return thing;
  return text.say("gift-drop.rare", { thing, rarity: text.say(`rarity-${atLeast}`) });
}

const COUNTED = [
  "health",
  "flame",
  "gold",
  "gems",
  "xp",
  "boons",
  "wildBoons",
  "keeps",
  "bagSlots",
  "fortune",
] as const;

/** Short labels, such as "+30 gold". */
export function describeReward(text: Text, reward: Reward): string[] {
  const { drops = [], supplies = {}, statuses = {} } = reward;
  return [
    ...COUNTED.flatMap((key) => {
      const value = reward[key];
      return value
        ? text.say(`gift-${key}`, { change: signed(text, value), count: Math.abs(value) })
        : [];
    }),
    ...drops.map((drop) => describeDrop(text, drop)),
    ...Object.entries(supplies).map(([id, count]) =>
      text.say("gift-supply", { supply: text.say(`skill-${id}`), count }),
    ),
    ...Object.entries(statuses).map(([id, stacks]) =>
      text.say("gift-status", { status: dose(voiceOf(text, "hero"), id, stacks) }),
    ),
  ];
}

/** What is really given or taken. Unlike a reward's, its health is in points. */
export function describeGains(
  text: Text,
  { health, ...rest }: Partial<Gains>,
  drops: readonly Drop[] = [],
): string[] {
  return [
    ...(health ? [text.say("forecast-health", { change: signed(text, health) })] : []),
    ...describeReward(text, { ...rest, drops }),
  ];
}

/** A tale's price is given as what is paid, and shown as what is lost. */
export function describePrice(
  text: Text,
  price: Pick<Reward, "gold" | "gems" | "health" | "flame">,
): string[] {
  return describeGains(
    text,
    Object.fromEntries(Object.entries(price).map(([key, paid]) => [key, -paid])),
  );
}
