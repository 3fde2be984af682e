import * as v from "valibot";
import { NEW_PROFILE } from "../sim/profile.ts";
import type { Profile, Statistic } from "../sim/types/index.ts";
import { count, date, each, exactly, flag, list, table, whole, word } from "./shapes.ts";

/** Its ids are not checked against the content: what a version doesn't know, it keeps and ignores. */
export const profileSchema = exactly<Profile>()(
  v.strictObject({
    statistics: v.strictObject(each(Object.keys(NEW_PROFILE.statistics) as Statistic[], count)),
    bestiary: table(
      word,
      v.strictObject({ kills: count, fastest: v.nullable(count), tier: whole(1, 99_999) }),
    ),
    ...each(["achievements", "skins", "seen"], list(word)),
    skin: v.nullable(word),
    unclaimed: v.strictObject({ gems: count, supplies: table(word, count) }),
    days: list(v.strictObject({ date, score: count, won: flag, run: v.optional(word) })),
    launches: count,
  }),
);
