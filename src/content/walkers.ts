import type { Table, Walker } from "../sim/types/index.ts";
import { usualPerks } from "./perks.ts";

export const walkers: Table<Walker> = {
  wayfarer: {
    kit: { gear: ["road-sword", "travel-cloak"], supplies: { potion: 2 } },
    basics: ["strike", "brace"],
    talents: {
      might: { damage: 2 },
      guard: { defence: 2 },
      vigor: { vigor: 2 },
      precision: { stagger: 3, counter: 3 },
    },
    perks: usualPerks,
    habits: { talents: { might: 8, vigor: 5, guard: 5, precision: 2 } },
  },
};
