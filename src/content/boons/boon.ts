import type { Boon, Element } from "../../sim/types/index.ts";
import { trait, type TraitPart } from "../shorthand.ts";

export const boon = (element: Element, ...parts: TraitPart[]): Boon => ({
  ...trait(...parts),
  element,
});
