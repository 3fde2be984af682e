// Descriptions are made from the data that the rules run on, so the two can't drift apart.
// They need the `rules` area, and the area that names whatever they mention.

import type { Quantity } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";

/** Whose trait it is: the hero's ("you"), one foe's ("it"), or every foe's. */
export type Side = "hero" | "foe" | "foes";

/** Clauses have the hero's wording as their value and a foe's as their `foe` attribute. */
export function voiced(id: string, side: Side): string {
  return side === "hero" ? id : `${id}.foe`;
}

/** Who holds a quantity: the hero, the foe that owns the trait, or the hero's target. */
export function holderOf({ on }: Quantity, side: Side): "you" | "it" | "target" {
  if (side === "hero") return on ? "target" : "you";
  return on ? "you" : "it";
}

export function listed(text: Text, parts: readonly string[]): string {
  return new Intl.ListFormat(text.language.value === "en" ? "en-GB" : text.language.value).format(
    parts,
  );
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function signed(text: Text, value: number): string {
  return (value < 0 ? "−" : "+") + text.number(Math.abs(value));
}
