// What screens may ask of the story. It is apart from `sim/queries.ts` so that the demo doesn't load it.

import { entry } from "../lookup.ts";
import type { View } from "../turn.ts";
import type { Content, Passage, Profile } from "../types/index.ts";
import { flagOf, isMet, type Standpoint, standpointOf, variantOf } from "./flags.ts";
import { flagsOf } from "./memory.ts";

export { choicesInTale } from "../road/tale.ts";
export { keeperOf } from "./keeper.ts";
export { speechAt, withHeard } from "./speech.ts";

/** The message that a tale opens with, which may remember an earlier one. */
export function openingOf(view: View, tale: string): string {
  const { openings } = entry(view.content.tales, tale);
  return `tale-${tale}.${variantOf(standpointOf(view), openings) ?? "text"}`;
}

export interface Chapter {
  readonly message: string;
  /** How often the Warden must have been beaten. At 0, meeting it is enough. */
  readonly wins: number;
  readonly open: boolean;
}

/** A Warden's story, in order. Any other foe has none. */
export function chaptersOf(content: Content, { bestiary }: Profile, foe: string): Chapter[] {
  if (!content.route.some(({ warden }) => warden === foe)) return [];
  return content.story.chapters.map((wins, index) => ({
    message: `chapter-${foe}.part-${index + 1}`,
    wins,
    open: (bestiary[foe]?.kills ?? -1) >= wins,
  }));
}

/** For a screen that has a profile and no run. */
export function standpointIn(content: Content, profile: Profile): Standpoint {
  return { content, flags: flagsOf(content, profile) };
}

export { type Standpoint, standpointOf };

export interface Acquaintance {
  readonly traveller: string;
  readonly met: number;
  readonly meetings: number;
}

export function travellersOf({ content, flags }: Standpoint): Acquaintance[] {
  return Object.entries(content.story.travellers).map(([traveller, tales]) => ({
    traveller,
    met: tales.filter((tale) => flags.includes(flagOf("told", tale))).length,
    meetings: tales.length,
  }));
}

/** One beat of the ending, with the words that this player gets. */
export interface Recital extends Pick<Passage, "id" | "speaker"> {
  readonly message: string;
}

function recite(from: Standpoint, part: string, passages: readonly Passage[]): Recital[] {
  return passages.map(({ variants, ...passage }) => {
    const variant = variantOf(from, variants);
    return { ...passage, message: `passage-${part}.${passage.id}${variant ? `-${variant}` : ""}` };
  });
}

export function preludeOf(from: Standpoint): Recital[] {
  return recite(from, "prelude", from.content.story.prelude);
}

export interface EndingOffer {
  readonly id: string;
  readonly open: boolean;
  readonly seen: boolean;
  readonly credits: boolean;
  readonly passages: readonly Recital[];
}

export function endingsOf(from: Standpoint): EndingOffer[] {
  return Object.entries(from.content.story.endings).map(([id, { needs, credits, passages }]) => ({
    id,
    open: isMet(from, needs),
    seen: from.flags.includes(flagOf("ending", id)),
    credits: !!credits,
    passages: recite(from, id, passages),
  }));
}

/** Each line, chapter and ending that a player has met. */
export function storyMet(content: Content, profile: Profile): string[] {
  const chapters = content.route.flatMap(({ warden }) => chaptersOf(content, profile, warden));
  return [
    ...Object.keys(profile.story.heard),
    ...chapters.flatMap(({ message, open }) => (open ? message : [])),
    ...profile.story.flags.filter((flag) => flag.startsWith(flagOf("ending", ""))),
  ];
}
