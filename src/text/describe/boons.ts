import { atRank, entry, isPrice, statEntries } from "../../sim/queries.ts";
import type { Content, Operation, Rewrite, Stat, Trait } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { contentOf, type Known, type Owner, ownerIn } from "./phrasing.ts";
import { describeTrait } from "./traits.ts";

const BETTER_LOW: readonly Stat[] = ["cost", "frailty"];
const HANDICAPS: readonly Rewrite["rule"][] = ["barred", "noGuard", "stance"];

function costs(content: Content, operation: Operation): boolean {
  const takes =
    "amount" in operation && typeof operation.amount === "number" && operation.amount < 0;
  return takes || operation.do === "clear" || isPrice(content, operation);
}

/** The parts of a trait that only cost the hero, or all the others. */
function partOf(content: Content, trait: Trait, costly: boolean): Trait {
  const stats = statEntries(trait.stats).filter(
    ([stat, value]) => (BETTER_LOW.includes(stat) ? value > 0 : value < 0) === costly,
  );
  return {
    stats: Object.fromEntries(stats),
    rewrites: trait.rewrites?.filter(({ rule }) => HANDICAPS.includes(rule) === costly),
    triggers: trait.triggers?.filter(
      (trigger) => trigger.do.every((operation) => costs(content, operation)) === costly,
    ),
  };
}

/** Only a wild boon has its price told apart. */
export function describeBoon(
  text: Text,
  known: Known,
  id: string,
  rank: number,
): { gift: string[]; price: string[] } {
  const content = contentOf(known);
  const boon = atRank(content, entry(content.boons, id), rank);
  const tell = (trait: Trait): string[] => describeTrait(text, trait, ownerIn(known), boon);
  if (!boon.wild) return { gift: tell(boon), price: [] };
  return { gift: tell(partOf(content, boon, false)), price: tell(partOf(content, boon, true)) };
}

/** A figure with its sign, in any language's digit groups and decimal mark. */
const FIGURE = String.raw`[+−×]?\d+(?:[.,\u00a0\u202f]\d+)*`;
const FIGURES = new RegExp(`(${FIGURE})`);
/** Not every language puts spaces round the arrow. */
const RISES = new RegExp(String.raw`(${FIGURE}\s?→\s?)(${FIGURE})`);

/** The later line with each figure that has changed shown beside the earlier one. */
function withChanges(text: Text, earlier: string, later: string): string {
  const [before, after] = [earlier.split(FIGURES), later.split(FIGURES)];
  if (before.length !== after.length) return later;
  // Splitting leaves the figures at the odd places.
  const pieces = after.map((to, at) => {
    const from = before[at] ?? to;
    return at % 2 === 1 && from !== to ? text.say("say-rise", { from, to }) : to;
  });
  return pieces.join("");
}

/** The lines that change on rising to this rank: "At round’s end, deal 10 → 15 damage." */
export function describeRise(text: Text, known: Known, id: string, rank: number): string[] {
  const content = contentOf(known);
  const changes = (owner: Owner): string[] => {
    const at = (held: number): string[] =>
      describeTrait(text, atRank(content, entry(content.boons, id), held), owner);
    const before = at(rank - 1);
    return at(rank).flatMap((line, index) =>
      line === before[index] ? [] : withChanges(text, before[index] ?? "", line),
    );
  };
  // For a small hero two ranks may round to the same points, and then the shares show the gain.
  const inPoints = changes(ownerIn(known));
  return inPoints.length > 0 ? inPoints : changes("hero");
}

/** A line of `describeRise` in turns of three: words, an old figure with its arrow, and the new figure. */
export function splitAtRises(line: string): string[] {
  return line.split(RISES);
}
