import { type Die, pick, pickSeveral } from "../dice.ts";
import { nth } from "../lookup.ts";
import type {
  Challenge,
  Content,
  GearSlot,
  Likeness,
  Manner,
  Numbering,
  Rhythm,
  Table,
} from "../types/index.ts";

export function randomManner(die: Die, numbering: Numbering, readyMade: Table<Rhythm>): Manner {
  const rhythms = pickSeveral(die, Object.values(readyMade), 3).toSorted(
    (a, b) => a.blows.length - b.blows.length,
  );
  return {
    name: { given: pick(die, numbering.givens), epithet: pick(die, numbering.epithets) },
    greeting: pick(die, numbering.greetings),
    rhythms: [nth(rhythms, 0), nth(rhythms, 1), nth(rhythms, 2)],
  };
}

/** The same hero in other armour and another helm, keeping any land but the one given. */
export function disguised(
  die: Die,
  { bases, biomes }: Content,
  likeness: Likeness,
  not: string,
): Pick<Challenge, "likeness" | "land"> {
  const any = (slot: GearSlot): string =>
    pick(
      die,
      Object.keys(bases).filter((id) => bases[id]?.slot === slot),
    );
  const gear = { ...likeness.gear, armour: any("armour"), helm: any("helm") };
  const biome = pick(
    die,
    Object.keys(biomes).filter((id) => id !== not),
  );
  return { likeness: { ...likeness, gear }, land: { biome, late: false } };
}

function fightKey({ likeness: { walker, skills, boons }, manner }: Challenge): string {
  return JSON.stringify([walker, skills, boons, manner.rhythms]);
}

/** A mark belongs to the fight in which it was set, so it outlasts only a change of name, looks or land. */
export function revised(draft: Challenge, change: Partial<Challenge>): Challenge {
  const next = { ...draft, ...change };
  return fightKey(next) === fightKey(draft) ? next : { ...next, toBeat: null };
}
