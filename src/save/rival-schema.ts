import {
  check,
  maxLength,
  nullable,
  optional,
  picklist,
  pipe,
  strictObject as object,
  strictTuple,
} from "valibot";
import { fairRhythm } from "../sim/duel/rhythm.ts";
import { BLOW_STYLES, GEAR_SLOTS, LIKENESS } from "../sim/fixed.ts";
import type { Likeness, Rival } from "../sim/types/index.ts";
import { count, each, list, type Shape, word } from "./shapes.ts";

/** `idOf` checks an id against one table of the content. The profile checks none. */
export function likenessShape(
  idOf: (table: "walkers" | "bases" | "skills" | "boons") => Shape<string> = () => word,
): Shape<Likeness> {
  return object({
    walker: idOf("walkers"),
    gear: object(each(GEAR_SLOTS, optional(idOf("bases")))),
    skin: nullable(word),
    skills: pipe(list(idOf("skills")), maxLength(LIKENESS.skills)),
    boons: pipe(list(idOf("boons")), maxLength(LIKENESS.boons)),
  });
}

const rhythm = pipe(
  object({ blows: list(object({ after: count, style: picklist(BLOW_STYLES) })) }),
  check(({ blows }) => JSON.stringify(fairRhythm(blows).blows) === JSON.stringify(blows)),
);

export function rivalShape(likeness: Shape<Likeness>): Shape<Rival> {
  return object({
    likeness,
    manner: optional(
      object({
        name: object(each(["given", "epithet"], word)),
        greeting: word,
        rhythms: strictTuple([rhythm, rhythm, rhythm]),
      }),
    ),
  });
}
