import type { HeroLook } from "../../play/gallery.ts";
import type { Content, Element, ItemBase, GearSlot, WeaponKind } from "../../sim/types/index.ts";

/** What shows of the worn gear. The weapon is the id of its base, and any other slot names a family. */
export interface Outfit extends Readonly<Record<GearSlot, string>> {
  readonly walker: string;
  readonly kind: WeaponKind;
  /** That of the set with most pieces worn, once there are two. */
  readonly element: Element | null;
  readonly skin: string | null;
}

export function walkerOf({ build, walker = "wayfarer" }: HeroLook): string {
  return build?.walker ?? walker;
}

/** Without a build the hero wears its starting kit, and without the content a sword and a cloak. */
export function outfitOf(look: HeroLook, content: Content | null): Outfit {
  const { build, skin } = look;
  const walker = walkerOf(look);
  const ids = build
    ? Object.values(build.gear).map(({ base }) => base)
    : (content?.walkers[walker]?.kit.gear ?? []);
  const idIn = (slot: GearSlot): string | undefined =>
    ids.findLast((id) => content?.bases[id]?.slot === slot);
  const worn = (slot: GearSlot): ItemBase | undefined => content?.bases[idIn(slot) ?? ""];
  const sets = ids.flatMap((id) => content?.bases[id]?.set ?? []);
  const pieces = (set: string): number => sets.filter((other) => other === set).length;
  const [set = ""] = sets.toSorted((a, b) => pieces(b) - pieces(a));
  return {
    walker,
    kind: worn("weapon")?.kind ?? "sword",
    weapon: idIn("weapon") ?? "road-sword",
    armour: worn("armour")?.family ?? "cloak",
    helm: worn("helm")?.family ?? "",
    boots: worn("boots")?.family ?? "boot",
    charm: worn("charm")?.family ?? "",
    element: pieces(set) > 1 ? (content?.sets[set]?.element ?? null) : null,
    skin,
  };
}
