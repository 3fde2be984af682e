import type { Companion, Table } from "../sim/types/index.ts";
import { bite, on, trait, using } from "./shorthand.ts";
import { wolf } from "./story/visits.ts";

export const companions: Table<Companion> = {
  hound: {
    health: 25,
    element: "fang",
    ...trait(on("act", bite("hound", 45)), on("act", using("skill"), bite("hound", 30, "enemies"))),
  },
  wolf,
};
