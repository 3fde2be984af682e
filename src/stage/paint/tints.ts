import { COLOURS, ELEMENT_COLOURS } from "../../look/tokens.ts";
import type { Element } from "../../sim/types/index.ts";
import { tintOf } from "./colour.ts";

export const WHITE = 0xffffff;
/** The dark edge that keeps a bright mark plain against any sky. */
export const EDGE = 0x150a1c;
export const PARRY = tintOf(COLOURS.parry);
export const DOOM = tintOf(COLOURS.doom);
export const ICE = tintOf(COLOURS.ice);
export const GOLD = tintOf(COLOURS.gold);
export const BLOOD = tintOf(COLOURS.blood);
export const LEAF = tintOf(COLOURS.leaf);
export const ROSE = tintOf(COLOURS.rose);

export function elementTint(element: Element): number {
  return tintOf(ELEMENT_COLOURS[element]);
}
