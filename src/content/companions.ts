import type { Companion, Table } from "../sim/types/index.ts";
import { bite, on, trait, using } from "./shorthand.ts";

export const companions: Table<Companion> = {
  hound: {
    health: 34,
    element: "fang",
    ...trait(on("act", bite("hound", 35)), on("act", using("skill"), bite("hound", 20, "enemies"))),
  },
  wolf: { health: 25, element: "fang", ...trait(on("act", bite("wolf", 35))) },
};
