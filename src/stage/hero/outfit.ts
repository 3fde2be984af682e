import type { HeroLook } from "../../play/gallery.ts";
import type { Content, Element, ItemBase, Slot, WeaponKind } from "../../sim/types/index.ts";

/** What shows of the worn gear. The numbers are shapes, and −1 is no charm. */
export interface Outfit extends Readonly<Record<Slot, number>> {
  readonly kind: WeaponKind;
  /** That of the set with most pieces worn, once there are two. */
  readonly element: Element | null;
  readonly skin: string | null;
}

/** Without a build, or the content to look it up in, the hero wears the starting kit. */
export function outfitOf({ build, skin }: HeroLook, content: Content | null): Outfit {
  const worn = (slot: Slot): ItemBase | undefined => content?.bases[build?.gear[slot]?.base ?? ""];
  const sets = Object.values(build?.gear ?? {}).flatMap(
    ({ base }) => content?.bases[base]?.set ?? [],
  );
  const pieces = (set: string): number => sets.filter((other) => other === set).length;
  const [set = ""] = sets.toSorted((a, b) => pieces(b) - pieces(a));
  return {
    kind: worn("weapon")?.kind ?? "sword",
    weapon: worn("weapon")?.shape ?? 0,
    armour: worn("armour")?.shape ?? 0,
    helm: worn("helm")?.shape ?? 0,
    boots: worn("boots")?.shape ?? 0,
    charm: worn("charm")?.shape ?? -1,
    element: pieces(set) > 1 ? (content?.sets[set]?.element ?? null) : null,
    skin,
  };
}
