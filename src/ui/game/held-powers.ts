import { activeBoons, type View } from "../../sim/queries.ts";
import type { Content, Source } from "../../sim/types/index.ts";
import type { Sign } from "./bits.ts";
import { boonSign, keepsakeSign, perkSign } from "./signs.ts";

export function powerKey({ kind, id }: Source): string {
  return `${kind}-${id}`;
}

/** Only boons, keepsakes and perks have signs of their own. */
export function powerSign(content: Content, { kind, id }: Source): Sign | undefined {
  if (kind === "boon") return boonSign(content, id);
  if (kind === "keepsake") return keepsakeSign(content, id);
  return kind === "perk" ? perkSign(id) : undefined;
}

/** The boons that are awake, then the keepsakes that are carried. */
export function heldPowers({ content, state }: View): { key: string; sign: Sign }[] {
  const { build } = state.hero;
  return [
    ...activeBoons(content, build).map((id) => ({
      key: powerKey({ kind: "boon", id }),
      sign: boonSign(content, id),
    })),
    ...build.carried.map((id) => ({
      key: powerKey({ kind: "keepsake", id }),
      sign: keepsakeSign(content, id),
    })),
  ];
}
