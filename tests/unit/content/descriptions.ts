import { readFileSync } from "node:fs";
import { content } from "../../../src/content/index.ts";
import { itemStats } from "../../../src/sim/queries.ts";
import { describeAchievement } from "../../../src/text/describe/achievements.ts";
import { describeMove, describeRule, describeSkill } from "../../../src/text/describe/fight.ts";
import {
  describeItemEffects,
  describePrice,
  describeReward,
  itemName,
} from "../../../src/text/describe/loot.ts";
import { describeOperations } from "../../../src/text/describe/operations.ts";
import { describeStatus } from "../../../src/text/describe/statuses.ts";
import { describeStats, describeTrait } from "../../../src/text/describe/traits.ts";
import { type Language, Text } from "../../../src/text/text.ts";
import { entries, rewards, values } from "./catalogue.ts";

const AREAS = ["places", "rules", "foes", "lore", "boons", "items", "tales", "achievements"];

export async function textIn(language: Language): Promise<Text> {
  const text = new Text(
    async (spoken, area) => readFileSync(`src/text/${spoken}/${area}.ftl`, "utf8"),
    language,
  );
  await text.need(AREAS);
  return text;
}

/** All that the game can say about its content, by subject. */
export function everyDescription(text: Text): [subject: string, lines: string[]][] {
  const each = (table, lines) => entries(table).map(([id, entry]) => [id, lines(id, entry)]);
  const item = (base, affixes = []) => ({ uid: 1, base, rarity: 2, level: 3, affixes });
  return [
    ...each(content.skills, (id) => describeSkill(text, content, id)),
    ...each(content.statuses, (id) => describeStatus(text, content, id, "hero")),
    ...each(content.statuses, (id) => describeStatus(text, content, id, "foe")),
    ...each(content.rules, (id) => describeRule(text, content, id)),
    ...each({ ...content.boons, ...content.legacies }, (_, trait) => describeTrait(text, trait)),
    ...each(content.sets, (_, { two, four }) =>
      [two, four].flatMap((bonus) => describeTrait(text, bonus)),
    ),
    ...each(content.walkers.wayfarer.talents, (_, stats) => describeStats(text, stats)),
    ...each(content.bases, (id) => [
      ...describeStats(text, itemStats(content, item(id))),
      ...describeItemEffects(text, content, item(id)),
    ]),
    ...each(content.affixes, (id, affix) => [
      itemName(text, item("road-sword", [id])),
      ...describeTrait(text, affix),
    ]),
    ...each(content.foes, (id, foe) => [
      ...describeTrait(text, foe.passive ?? {}, "foe"),
      ...foe.phases.flatMap(({ onEnter = [] }) => describeOperations(text, onEnter, "foe") || []),
      ...values(foe.moves).flatMap((move) => describeMove(text, content, move)),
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
