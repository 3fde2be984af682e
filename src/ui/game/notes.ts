// What tips, dialogs and screen readers are told about the things in play.

import { ICONS, STATUS_ICONS } from "../../look/icons.ts";
import { COLOURS } from "../../look/tokens.ts";
import { activeBoons, entry, isMark, setPieces, type View } from "../../sim/queries.ts";
import type { Content, Fighter } from "../../sim/types/index.ts";
import {
  describeRule,
  describeSkill,
  describeStatus,
  explainStatuses,
} from "../../text/describe/fight.ts";
import { describeTrait } from "../../text/describe/traits.ts";
import type { Text } from "../../text/text.ts";
import { elementSign, type Sign } from "./bits.ts";
import type { Note } from "./tip.ts";

export function statusSign(content: Content, id: string): Sign {
  const sign = elementSign(entry(content.statuses, id).element);
  return { ...sign, path: STATUS_ICONS[id] ?? sign.path };
}

export function statusNote(
  text: Text,
  content: Content,
  id: string,
  side: "hero" | "foe",
  stacks?: number,
): Note {
  return {
    sign: statusSign(content, id),
    name: `${text.say(`status-${id}`)} ${stacks ?? ""}`,
    lines: describeStatus(text, content, id, side),
  };
}

export function statusNotes(text: Text, content: Content, { id, statuses }: Fighter): Note[] {
  return Object.entries(statuses).map(([status, stacks]) =>
    statusNote(text, content, status, id ? "foe" : "hero", stacks),
  );
}

export function ruleNote(text: Text, content: Content, id: string): Note {
  const sign = { path: isMark(content, id) ? ICONS.elite : ICONS.road, tone: COLOURS.gold };
  return { sign, name: text.say(`rule-${id}`), lines: describeRule(text, content, id) };
}

export function boonNote(text: Text, content: Content, id: string): Note {
  const boon = entry(content.boons, id);
  return {
    sign: elementSign(boon.element),
    name: text.say(`boon-${id}`),
    lines: describeTrait(text, boon),
    small: explainStatuses(
      text,
      content,
      (boon.triggers ?? []).flatMap((trigger) => trigger.do),
    ),
  };
}

export function skillLines(text: Text, content: Content, id: string): string[] {
  return [
    describeSkill(text, content, id).join(" "),
    ...explainStatuses(text, content, entry(content.skills, id).effects ?? []),
  ];
}

export function legacyNote(text: Text, content: Content, id: string): Note {
  const legacy = entry(content.legacies, id);
  return {
    sign: elementSign(legacy.element),
    name: text.say(`legacy-${id}`),
    lines: describeTrait(text, legacy),
  };
}

/** Everything that the hero has going: boons, set bonuses and legacies, then the leg's rules. */
export function powerNotes(text: Text, { content, state }: View): Note[] {
  const { build } = state.hero;
  const sets = [...setPieces(content, build)].filter(([, pieces]) => pieces >= 2);
  return [
    ...activeBoons(content, build).map((id) => boonNote(text, content, id)),
    ...sets.map(([id, pieces]): Note => {
      const { element, two, four } = entry(content.sets, id);
      const lines = (pieces >= 4 ? [two, four] : [two]).flatMap((bonus) =>
        describeTrait(text, bonus),
      );
      return { sign: elementSign(element), name: text.say(`set-${id}`), lines };
    }),
    ...build.legacies.map((id) => legacyNote(text, content, id)),
    ...state.leg.rules.map((id) => ruleNote(text, content, id)),
  ];
}
