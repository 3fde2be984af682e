// What tips, dialogs and screen readers are told about the things in play.
// Given a view of the run, a note tells its amounts in points. Given content alone, in shares.

import { ICONS, STATUS_ICONS } from "../../look/icons.ts";
import { COLOURS } from "../../look/tokens.ts";
import {
  activeBoons,
  atRank,
  boonRank,
  companionsOf,
  entry,
  isMark,
  perksOf,
  setPieces,
  previewStakes,
  type View,
} from "../../sim/queries.ts";
import type { Content, Fighter, Stakes, Trait } from "../../sim/types/index.ts";
import { describeBoon } from "../../text/describe/boons.ts";
import { describeRule, describeSkill, skillName } from "../../text/describe/fight.ts";
import { contentOf, type Known, ownerIn, paragraph, series } from "../../text/describe/phrasing.ts";
import { describeBend, describeBounty, describeStake } from "../../text/describe/road.ts";
import {
  describeStatus,
  explainStatuses,
  explainStatusesOf,
} from "../../text/describe/statuses.ts";
import { describeTrait } from "../../text/describe/traits.ts";
import { explainBasics } from "../../text/describe/walkers.ts";
import type { Text } from "../../text/text.ts";
import { elementSign, type Sign, SIGNS } from "./bits.ts";
import { bendSign, boonSign, keepsakeSign, moveSign, perkSign } from "./signs.ts";
import type { Note } from "./tip.ts";

const ROAD: Sign = { path: ICONS.road, tone: COLOURS.gold };

export function statusSign(content: Content, id: string): Sign {
  const sign = elementSign(entry(content.statuses, id).element);
  return { ...sign, path: STATUS_ICONS[id] ?? sign.path };
}

export function statusNote(
  text: Text,
  known: Known,
  id: string,
  side: "hero" | "foe",
  stacks?: number,
): Note {
  const status = text.say(`status-${id}`);
  return {
    sign: statusSign(contentOf(known), id),
    name: stacks ? text.say("say-stacks", { status, stacks }) : status,
    lines: describeStatus(text, known, id, side, stacks),
  };
}

export function statusNotes(text: Text, known: Known, { id, statuses }: Fighter): Note[] {
  const borne =
    "state" in known
      ? { ...known, foe: known.state.fight?.foes.find((foe) => foe.id === id) }
      : known;
  return Object.entries(statuses).map(([status, stacks]) =>
    statusNote(text, borne, status, id ? "foe" : "hero", stacks),
  );
}

export function ruleNote(text: Text, known: Known, id: string): Note {
  const sign = isMark(contentOf(known), id) ? { ...ROAD, path: ICONS.elite } : ROAD;
  return { sign, name: text.say(`rule-${id}`), lines: describeRule(text, known, id) };
}

function traitNote(
  text: Text,
  known: Known,
  name: string,
  trait: Trait,
  sign = elementSign(trait.element),
): Note {
  return {
    sign,
    name,
    lines: describeTrait(text, trait, ownerIn(known)),
    small: [
      ...explainStatusesOf(text, known, trait),
      ...("state" in known ? explainBasics(text, known, trait) : []),
    ],
  };
}

/** What a boon that counts from fight to fight has counted so far. */
function notchLines(text: Text, known: Known, id: string): string[] {
  const count = "state" in known && known.state.hero.notches[id];
  return count ? [text.say("say-notches", { count })] : [];
}

function heldRank(known: Known, id: string): number {
  return Math.max(1, "state" in known ? boonRank(known.state.hero.build, id) : 0);
}

export function boonNote(text: Text, known: Known, id: string, rank = heldRank(known, id)): Note {
  const content = contentOf(known);
  const { gift, price } = describeBoon(text, known, id, rank);
  return {
    ...traitNote(
      text,
      known,
      text.say(`boon-${id}`),
      entry(content.boons, id),
      boonSign(content, id),
    ),
    lines: [...gift, ...notchLines(text, known, id)],
    price: paragraph(text, price),
  };
}

export function keepsakeNote(text: Text, known: Known, id: string): Note {
  const content = contentOf(known);
  const keepsake = entry(content.keepsakes, id);
  return traitNote(text, known, text.say(`keepsake-${id}`), keepsake, keepsakeSign(content, id));
}

export function perkNote(text: Text, known: Known, id: string, rank = 1): Note {
  const content = contentOf(known);
  const perk = atRank(content, entry(content.perks, id), rank);
  return traitNote(text, known, text.say(`perk-${id}`), perk, perkSign(id));
}

export function legacyNote(text: Text, known: Known, id: string): Note {
  return traitNote(text, known, text.say(`legacy-${id}`), entry(contentOf(known).legacies, id));
}

export function skillNote(text: Text, known: Known, id: string): Note {
  const { element, operations = [] } = entry(contentOf(known).skills, id);
  return {
    sign: moveSign(contentOf(known), id) ?? elementSign(element),
    name: skillName(text, id),
    lines: [paragraph(text, describeSkill(text, known, id))],
    small: explainStatuses(text, known, operations),
  };
}

export function skillLines(text: Text, known: Known, id: string): string[] {
  const { lines, small = [] } = skillNote(text, known, id);
  return [...lines, ...small];
}

export function bendNote(text: Text, known: Known, id: string): Note {
  return { sign: bendSign(id), name: text.say(`bend-${id}`), lines: describeBend(text, known, id) };
}

function paysLines(text: Text, view: View, stake: keyof Stakes): string[] {
  const pay = previewStakes(view)[stake];
  return pay ? [text.say("say-pays", { pay: series(text, describeStake(text, pay)) })] : [];
}

export function bountyNote(text: Text, view: View, id: string): Note {
  const { content } = view;
  const asked = text.say("say-operations", { operations: describeBounty(text, content, id) });
  const lines = [asked, ...paysLines(text, view, "bounty")];
  return { sign: { ...SIGNS.gold, path: ICONS.bounty }, name: text.say(`bounty-${id}`), lines };
}

export function termsNote(text: Text, view: View, id: string): Note {
  const { rule } = entry(view.content.terms, id);
  const { name, lines } = ruleNote(text, view, rule);
  return {
    sign: { ...SIGNS.warden, path: ICONS.terms },
    name,
    lines: [...lines, ...paysLines(text, view, "terms")],
  };
}

function setNotes(text: Text, view: View): Note[] {
  const { content, state } = view;
  const sets = [...setPieces(content, state.hero.build)].filter(([, pieces]) => pieces >= 2);
  return sets.map(([id, pieces]) => {
    const { element, two, four } = entry(content.sets, id);
    const bonuses = pieces >= 4 ? [two, four] : [two];
    const lines = bonuses.flatMap((bonus) => describeTrait(text, bonus, view));
    return { sign: elementSign(element), name: text.say(`set-${id}`), lines };
  });
}

/** The Walker's own rule in full, and what its companions do. The Wayfarer has none. */
export function walkerNotes(text: Text, view: View): Note[] {
  const { content, state } = view;
  const { walker } = state.hero.build;
  const { trait, meter } = entry(content.walkers, walker);
  const beasts = new Set([
    ...(meter?.shows === "companion" ? [meter.companion] : []),
    ...companionsOf(view).map(({ kind }) => kind),
  ]);
  return [
    ...(trait ? [traitNote(text, view, text.say(`walker-${walker}`), trait)] : []),
    ...[...beasts].map((id) =>
      traitNote(
        text,
        view,
        text.say(`companion-${id}`),
        entry(content.companions, id),
        SIGNS.companion,
      ),
    ),
  ];
}

/** Everything that the hero has going, then the leg's rules and its bend. */
export function powerNotes(text: Text, view: View): Note[] {
  const { content, state } = view;
  const { build } = state.hero;
  return [
    ...activeBoons(content, build).map((id) => boonNote(text, view, id)),
    ...build.carried.map((id) => keepsakeNote(text, view, id)),
    ...setNotes(text, view),
    ...[...perksOf(content, build)].map(([id, rank]) => perkNote(text, view, id, rank)),
    ...build.legacies.map((id) => legacyNote(text, view, id)),
    ...state.leg.rules.map((id) => ruleNote(text, view, id)),
    ...(state.leg.bend ? [bendNote(text, view, state.leg.bend)] : []),
  ];
}
