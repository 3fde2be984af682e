import { shippedWords } from "../../../scripts/build/words.ts";
import { content } from "../../../src/content/index.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { itemStats, topRank } from "../../../src/sim/queries.ts";
import { describeAchievement } from "../../../src/text/describe/achievements.ts";
import { describeBoon } from "../../../src/text/describe/boons.ts";
import { describeMove, describeRule, describeSkill } from "../../../src/text/describe/fight.ts";
import {
  describeItemRules,
  describePrice,
  describeReward,
  itemName,
} from "../../../src/text/describe/loot.ts";
import { describeOperations } from "../../../src/text/describe/operations.ts";
import { describeBend, describeBounty } from "../../../src/text/describe/road.ts";
import { describeStatus } from "../../../src/text/describe/statuses.ts";
import { describeStats, describeTrait } from "../../../src/text/describe/traits.ts";
import { type Language, Text } from "../../../src/text/text.ts";
import { entries, rewards, values } from "./catalogue.ts";

const AREAS = [
  "places",
  "rules",
  "foes",
  "lore",
  "boons",
  "items",
  "tales",
  "travellers",
  "story",
  "achievements",
  "play",
  "walkers",
];

export async function textIn(language: Language): Promise<Text> {
  const text = new Text(async (spoken, area) => shippedWords(spoken, area), language);
  await text.need(AREAS);
  return text;
}

/** A hero in a fight, to work amounts out from. */
export const inPlay = {
  content,
  state: newPractice(content, { seed: "words", foes: ["briar-wolf"], leg: 5 }),
};

export const ranksOf = (id) => Array.from({ length: topRank(content, id) }, (_, at) => at + 1);

/** All that the game can say about its content, by subject: in shares, or given a view, in points. */
export function everyDescription(text: Text, view?): [subject: string, lines: string[]][] {
  const [known, hero] = [view ?? content, view ?? "hero"];
  const bearer = view && { ...view, foe: view.state.fight.foes[0] };
  const [foeKnown, asFoe] = [bearer ?? content, bearer ?? "foe"];
  const each = (table, lines) => entries(table).map(([id, entry]) => [id, lines(id, entry)]);
  const item = (base, affixes = []) => ({ uid: 1, base, rarity: 2, level: 3, affixes });
  return [
    ...each(content.skills, (id) => describeSkill(text, known, id)),
    ...each(content.statuses, (id) => describeStatus(text, known, id, "hero", view && 3)),
    ...each(content.statuses, (id) => describeStatus(text, foeKnown, id, "foe")),
    ...each(content.rules, (id) => describeRule(text, foeKnown, id)),
    ...each(content.boons, (id) =>
      ranksOf(id).flatMap((rank) => values(describeBoon(text, known, id, rank)).flat()),
    ),
    ...[content.companions, content.keepsakes, content.perks, content.legacies].flatMap((table) =>
      each(table, (_, trait) => describeTrait(text, trait, hero)),
    ),
    ...each(content.bends, (id) => describeBend(text, known, id)),
    ...each(content.bounties, (id) => [describeBounty(text, content, id)]),
    ...each(content.sets, (_, { two, four }) =>
      [two, four].flatMap((bonus) => describeTrait(text, bonus, hero)),
    ),
    ...each(content.walkers, (_, { talents, trait = {} }) => [
      ...values(talents).flatMap((stats) => describeStats(text, stats)),
      ...describeTrait(text, trait, hero),
    ]),
    ...each(content.bases, (id) => [
      ...describeStats(text, itemStats(content, item(id))),
      ...describeItemRules(text, known, item(id)),
    ]),
    ...each(content.affixes, (id, affix) => [
      itemName(text, item("road-sword", [id])),
      ...describeTrait(text, affix, hero),
    ]),
    ...each(content.foes, (id, foe) => [
      ...describeTrait(text, foe.passive ?? {}, asFoe),
      ...foe.phases.flatMap(({ onEnter = [] }) => describeOperations(text, onEnter, asFoe) || []),
      ...values(foe.moves).flatMap((move) => describeMove(text, foeKnown, move)),
    ]),
    ...each(content.achievements, (id) => [describeAchievement(text, content, id)]),
    ["rewards", rewards.flatMap((reward) => describeReward(text, reward))],
    [
      "prices",
      values(content.tales).flatMap(({ choices }) =>
        choices.flatMap(({ price = {} }) => describePrice(text, price)),
      ),
    ],
  ];
}
