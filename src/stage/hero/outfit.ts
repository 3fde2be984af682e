import type { HeroLook } from "../../play/gallery.ts";
import type { Content, Element, ItemBase, GearSlot, WeaponKind } from "../../sim/types/index.ts";

/** What shows of the worn gear. The weapon is the id of its base, and any other slot names a family. */
export interface Outfit extends Readonly<Record<GearSlot, string>> {
  readonly kind: WeaponKind;
  /** That of the set with most pieces worn, once there are two. */
  readonly element: Element | null;
  readonly skin: string | null;
}

/** Without a build, or the content to look it up in, the hero wears the starting kit. */
export function outfitOf({ build, skin }: HeroLook, content: Content | null): Outfit {
  const worn = (slot: GearSlot): ItemBase | undefined =>
    content?.bases[build?.gear[slot]?.base ?? ""];
  const sets = Object.values(build?.gear ?? {}).flatMap(
    ({ base }) => content?.bases[base]?.set ?? [],
  );
  const pieces = (set: string): number => sets.filter((other) => other === set).length;
  const [set = ""] = sets.toSorted((a, b) => pieces(b) - pieces(a));
  return {
    kind: worn("weapon")?.kind ?? "sword",
    weapon: build?.gear.weapon && content ? build.gear.weapon.base : "road-sword",
    armour: worn("armour")?.family ?? "cloak",
    helm: worn("helm")?.family ?? "hood",
    boots: worn("boots")?.family ?? "boot",
    charm: worn("charm")?.family ?? "",
    element: pieces(set) > 1 ? (content?.sets[set]?.element ?? null) : null,
    skin,
  };
}
