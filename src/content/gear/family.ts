import type { ItemBase, GearSlot, Stats, Table, WeaponKind } from "../../sim/types/index.ts";
import { trait, type TraitPart } from "../shorthand.ts";

/** What a base adds to its family: stats and triggers, a skill, or a place in a set. */
type Character = readonly (TraitPart | { readonly skill: string } | { readonly set: string })[];

/** What every base in a slot gives at item level 1. Level does the growing, so bases differ in kind. */
const PLAIN: Readonly<Record<GearSlot, Stats>> = {
  weapon: { power: 5 },
  armour: { health: 10 },
  helm: { health: 5 },
  boots: { health: 4 },
  charm: { power: 1 },
};

/** Sets drop from early on, so that there is time to gather one. */
const SETS_FROM = 2;

function base(place: Omit<ItemBase, "trait">, character: Character): ItemBase {
  const set = character.find((part) => "set" in part);
  return {
    ...place,
    ...character.find((part) => "skill" in part),
    ...(set && { ...set, from: SETS_FROM }),
    trait: trait(
      PLAIN[place.slot],
      ...character.flatMap((part) => ("skill" in part || "set" in part ? [] : part)),
    ),
  };
}

/** The leg from which each of a kind's weapons drops. Any after these drop with the last. */
const WEAPONS_FROM = [1, 3, 6, 9, 13, 17];

/** A kind's weapons, in the order that they begin to drop. */
export function arms(kind: WeaponKind, bases: Table<Character>): Table<ItemBase> {
  return Object.fromEntries(
    Object.entries(bases).map(([id, character], place) => {
      const from = WEAPONS_FROM[place] ?? Math.max(...WEAPONS_FROM);
      return [id, base({ slot: "weapon", kind, from }, character)];
    }),
  );
}

/** The legs between one base of a family and the next. */
const LEGS_APART = 6;

/** A slot's bases, by family. Each family's first drops early, and something new on most legs. */
export function wear(slot: GearSlot, families: Table<Table<Character>>): Table<ItemBase> {
  return Object.fromEntries(
    Object.entries(families).flatMap(([family, bases], familyPlace) =>
      Object.entries(bases).map(([id, character], place) => {
        const from = 1 + place * LEGS_APART + Math.floor(familyPlace / 2);
        return [id, base({ slot, family, from }, character)];
      }),
    ),
  );
}
