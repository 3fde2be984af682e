import type { ItemBase, Slot, Stats, Table, WeaponKind } from "../../sim/types/index.ts";
import { trait, type TraitPart } from "../shorthand.ts";

/** What a base adds to its family: stats and triggers, a skill, or a place in a set. */
type Character = readonly (TraitPart | { readonly skill: string } | { readonly set: string })[];

/** What every base in a slot gives at item level 1. Level does the growing, so bases differ in kind. */
const PLAIN: Readonly<Record<Slot, Stats>> = {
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

/** The leg from which each of a kind's six shapes drops. */
const WEAPONS_FROM = [1, 3, 6, 9, 13, 17];

/** A kind's weapons, in the order of their outlines. */
export function arms(kind: WeaponKind, bases: Table<Character>): Table<ItemBase> {
  return Object.fromEntries(
    Object.entries(bases).map(([id, character], shape) => [
      id,
      base({ slot: "weapon", kind, shape, from: WEAPONS_FROM[shape] ?? 1 }, character),
    ]),
  );
}

const LEGS_PER_ORNAMENT = 6;

/** A slot's bases, in one group for each outline. Plain ones drop first, and something new on most legs. */
export function wear(slot: Slot, ...shapes: Table<Character>[]): Table<ItemBase> {
  return Object.fromEntries(
    shapes.flatMap((group, shape) =>
      Object.entries(group).map(([id, character], ornament) => {
        const from = 1 + ornament * LEGS_PER_ORNAMENT + Math.floor(shape / 2);
        return [id, base({ slot, shape, ornament, from }, character)];
      }),
    ),
  );
}
