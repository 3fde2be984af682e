import { remembered } from "../lookup.ts";
import type { Content, Hardship, Mode, Night } from "../types/index.ts";

const NONE: Hardship = {};
const summed = new WeakMap<Night, Hardship>();

/** This Night and all before it. */
export function nightsUpTo({ pilgrimage }: Content, night: number): readonly Night[] {
  return pilgrimage.nights.slice(0, night);
}

/** All that a run's Night changes. A mode without Nights has none of it. */
export function hardshipOf(content: Content, { night }: Pick<Mode, "night">): Hardship {
  const last = night && content.pilgrimage.nights[night - 1];
  if (!night || !last) return NONE;
  return remembered(summed, last, () => Object.assign({}, ...nightsUpTo(content, night)));
}
