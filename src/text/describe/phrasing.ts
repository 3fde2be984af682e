// Descriptions are made from the data that the rules run on, so the two can't drift apart.
// They need the `rules` area, and the area that names whatever they mention.
// Code never sets two pieces side by side: a message does, so each language has its own order and marks.

import type { View } from "../../sim/queries.ts";
import type { Content, FoeInFight, Quantity } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";

/** Whose trait it is: the hero's ("you"), one foe's ("it"), or every foe's. */
export type Side = "hero" | "foe" | "foes";

/** The fighter from whom amounts are worked out: the foe if one is given, and otherwise the hero. */
export interface Bearer extends View {
  readonly foe?: FoeInFight;
}

/** With a bearer, amounts are told in points ("29 damage"). With only a side, in shares ("30% power"). */
export type Owner = Side | Bearer;

/** A view of a run gives points, and content alone gives shares. */
export type Known = Bearer | Content;

export function contentOf(known: Known): Content {
  return "state" in known ? known.content : known;
}

export function ownerIn(known: Known, otherwise: Side = "hero"): Owner {
  return "state" in known ? known : otherwise;
}

export function sideOf(owner: Owner): Side {
  if (typeof owner === "string") return owner;
  return owner.foe ? "foe" : "hero";
}

/** Who is speaking of whom. */
export interface Voice {
  readonly text: Text;
  readonly side: Side;
  readonly bearer: Bearer | null;
  /** Statuses that the trait being described keeps from fading, though it may not be held yet. */
  readonly lasting: readonly string[];
}

export function voiceOf(text: Text, owner: Owner, lasting: readonly string[] = []): Voice {
  return { text, side: sideOf(owner), bearer: typeof owner === "string" ? null : owner, lasting };
}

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

function joined(text: Text, id: string, [start = "", ...rest]: readonly string[]): string {
  return rest.reduce((first, next) => text.say(id, { first, next }), start);
}

/** Short things one after another, with no "and". */
export function series(text: Text, parts: readonly string[]): string {
  return joined(text, "say-series", parts);
}

/** Verb clauses, which some languages join with another "and" than nouns take. */
export function inTurn(text: Text, clauses: readonly string[]): string {
  const next = clauses.at(-1) ?? "";
  if (clauses.length < 2) return next;
  const first = series(text, clauses.slice(0, -1));
  return text.say("say-and", { first, next, initial: next.charAt(0) });
}

export function paragraph(text: Text, sentences: readonly string[]): string {
  return joined(text, "say-paragraph", sentences);
}

/** Without its last full stop, for a line that goes on after it. */
export function unstopped(sentences: string): string {
  return sentences.replace(/[.。]$/, "");
}

export function capitalised({ language }: Text, words: string): string {
  return words.charAt(0).toLocaleUpperCase(language.value) + words.slice(1);
}

export function signed(text: Text, value: number): string {
  return (value < 0 ? "−" : "+") + text.number(Math.abs(value));
}
