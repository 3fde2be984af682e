import { readFileSync } from "node:fs";
import { content } from "../../../src/content/index.ts";
import * as describe from "../../../src/text/describe/index.ts";
import { type Language, Text } from "../../../src/text/text.ts";
import { entries, keys, rewards, values } from "./catalogue.ts";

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
    ...each(content.skills, (id) => describe.describeSkill(text, content, id)),
    ...each(content.statuses, (id) => describe.describeStatus(text, content, id, "hero")),
    ...each(content.statuses, (id) => describe.describeStatus(text, content, id, "foe")),
    ...each(content.rules, (id) => describe.describeRule(text, content, id)),
    ...each({ ...content.boons, ...content.legacies }, (_, trait) =>
      describe.describeTrait(text, trait),
    ),
    ...each(content.sets, (_, { two, four }) =>
      [two, four].flatMap((bonus) => describe.describeTrait(text, bonus)),
    ),
    ...each(content.talents, (_, stats) => describe.describeStats(text, stats)),
    ...each(content.bases, (id) => describe.describeItem(text, content, item(id))),
    ...each(content.affixes, (id, affix) => [
      describe.itemName(text, item("road-sword", [id])),
      ...describe.describeTrait(text, affix),
    ]),
    ...each(content.foes, (id, foe) => [
      ...describe.describeTrait(text, foe.passive ?? {}, "foe"),
      ...keys(foe.phases).flatMap((phase) =>
        describe.describePhase(text, content, id, Number(phase)),
      ),
      ...values(foe.moves).flatMap((move) => describe.describeMove(text, content, move)),
    ]),
    ...each(content.achievements, (id) => [describe.describeAchievement(text, content, id)]),
    ["rewards", rewards.flatMap((reward) => describe.describeReward(text, reward))],
    [
      "prices",
      values(content.tales).flatMap(({ choices }) =>
        choices.flatMap(({ price = {} }) => describe.describePrice(text, price)),
      ),
    ],
  ];
}
