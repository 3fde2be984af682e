import { content } from "../../../src/content/index.ts";
import type { Operation, Trait } from "../../../src/sim/types/index.ts";

export const { entries, keys, values } = Object;

/** Every trait in the content, by where it lives. */
export const traits: [name: string, trait: Trait][] = [
  ...entries(content.statuses).map(([id, status]) => [`status ${id}`, status]),
  ...entries(content.boons).map(([id, boon]) => [`boon ${id}`, boon]),
  ...entries(content.keepsakes).map(([id, keepsake]) => [`keepsake ${id}`, keepsake]),
  ...entries(content.perks).map(([id, perk]) => [`perk ${id}`, perk]),
  ...entries(content.walkers).map(([id, { trait = {} }]) => [`walker ${id}`, trait]),
  ...entries(content.companions).map(([id, companion]) => [`companion ${id}`, companion]),
  ...entries(content.affixes).map(([id, affix]) => [`affix ${id}`, affix]),
  ...entries(content.legacies).map(([id, legacy]) => [`legacy ${id}`, legacy]),
  ...entries(content.bases).map(([id, base]) => [`base ${id}`, base.trait]),
  ...entries(content.sets).flatMap(([id, { two, four }]) =>
    [two, four].map((bonus) => [`set ${id}`, bonus]),
  ),
  ...entries(content.rules).flatMap(([id, rule]) =>
    values(rule).map((side) => [`rule ${id}`, side]),
  ),
  ...entries(content.foes).flatMap(([id, { passive }]) =>
    passive ? [[`foe ${id}`, passive]] : [],
  ),
];

export const moves = values(content.foes).flatMap((foe) => values(foe.moves));

export const operations: Operation[] = [
  ...traits.flatMap(([, { triggers = [] }]) => triggers.flatMap((trigger) => trigger.do)),
  ...values(content.skills).flatMap((skill) => skill.operations ?? []),
  ...moves.flatMap((move) => (move.intent === "attack" ? (move.afflicts ?? []) : move.operations)),
  ...values(content.foes).flatMap(({ phases }) => phases.flatMap((phase) => phase.onEnter ?? [])),
];

export const rewards = [
  ...[content.relics, content.prizes, content.bounties, content.terms].flatMap((table) =>
    values(table).map((paid) => paid.reward),
  ),
  ...values(content.tales).flatMap(({ choices }) =>
    choices.flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.reward ?? [])),
  ),
];

/** The values of one key, however deep. */
export function deep(key, data) {
  if (!data || typeof data !== "object") return [];
  return entries(data).flatMap(([name, value]) => (name === key ? [value] : deep(key, value)));
}
