import { GEAR_SLOTS, SPARE_SKILLS } from "../fixed.ts";
import { entry } from "../lookup.ts";
import type { Build, Content, ItemBase } from "../types/index.ts";

// Which skills a build has. The hand is the Walker's basic actions, the weapon's two or one
// stolen move, and two spares.

function ofKind(content: Content, { kind }: ItemBase, { walker, forks }: Build): string[] {
  const { rewrites = [] } = entry(content.walkers, walker).trait ?? {};
  if (!kind || rewrites.some(({ rule }) => rule === "steals")) return [];
  return content.weaponSkills[kind].map((skill) => forks[skill] ?? skill);
}

/** Those of its kind of weapon, in the forms that they have taken, and then its own. */
export function skillsOfBase(content: Content, base: ItemBase, build: Build): string[] {
  return [...ofKind(content, base, build), ...(base.skill ? [base.skill] : [])];
}

/** All that could fill a spare place: what the gear grants, then what has been learnt. */
export function spareSkills(content: Content, { gear, learnt }: Build): string[] {
  const granted = GEAR_SLOTS.flatMap((slot) => {
    const item = gear[slot];
    return (item && entry(content.bases, item.base).skill) ?? [];
  });
  return [...new Set([...granted, ...learnt])];
}

/** Those chosen that are still to be had. A place is never left empty while something could fill it. */
export function sparesInHand(content: Content, build: Build): string[] {
  const open = spareSkills(content, build);
  const chosen = build.spares.filter((skill) => open.includes(skill));
  return [...new Set([...chosen, ...open])].slice(0, SPARE_SKILLS);
}

export function handOf(content: Content, build: Build): string[] {
  const { weapon } = build.gear;
  const hand = [
    ...entry(content.walkers, build.walker).basics,
    ...(weapon ? ofKind(content, entry(content.bases, weapon.base), build) : []),
    ...(build.stolen ? [build.stolen] : []),
    ...sparesInHand(content, build),
  ];
  return [...new Set(hand)];
}
