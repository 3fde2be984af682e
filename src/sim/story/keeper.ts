import { entry } from "../lookup.ts";
import type { Played } from "../records.ts";
import { likenessOf } from "../rivals/likeness.ts";
import type { Content, Likeness, Memory, Profile, Table } from "../types/index.ts";

/** The hero who took the lantern, and keeps Road's End until another comes. */
export function keeperOf(content: Content, { story }: Profile): Likeness | null {
  const likeness = story.watches.at(-1)?.likeness;
  return likeness && isKnownLikeness(content, likeness) ? likeness : null;
}

/** A newer version may have written it, with things that this one doesn't have. */
export function isKnownLikeness(content: Content, likeness: Likeness): boolean {
  const knows = (table: Table<unknown>, ids: readonly string[]): boolean =>
    ids.every((id) => Object.hasOwn(table, id));
  return (
    knows(content.walkers, [likeness.walker]) &&
    knows(content.bases, Object.values(likeness.gear)) &&
    knows(content.skills, likeness.skills) &&
    knows(content.boons, likeness.boons)
  );
}

function isAlike(one: Likeness | null | undefined, other: Likeness): boolean {
  const marks = ({ walker, gear, skills, boons }: Likeness): string =>
    [walker, Object.values(gear).toSorted(), skills, boons].join();
  return !!one && marks(one) === marks(other);
}

export function watchesAfter(
  content: Content,
  { story: { watches }, skin }: Profile,
  { events, state }: Played,
): Memory["watches"] {
  const chosen = events.find((event) => event.type === "endingChosen");
  if (!chosen) return watches;
  const latest = watches.at(-1);
  const order = 1 + (latest?.order ?? 0);
  if (entry(content.story.endings, chosen.ending).stays)
    return [{ likeness: likenessOf(content, state.hero.build, skin), order }];
  // Another hero may have taken the lantern since this run began, and has not been relieved.
  const beaten = state.rivals?.keeper?.likeness;
  return beaten && isAlike(latest?.likeness, beaten) ? [{ likeness: null, order }] : watches;
}
