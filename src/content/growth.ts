import type { Relic, Table, Trait } from "../sim/types/index.ts";
import { trait } from "./shorthand.ts";

/** One is chosen at each New Game+, and the same one may be chosen again. */
export const legacies: Table<Trait> = {
  "old-strength": trait({ damage: 20 }),
  "old-scars": trait({ vigor: 12, defence: 12 }),
  "early-riser": trait({ startEnergy: 2 }),
  "sure-hands": trait({ window: 15, counter: 25, stagger: 15 }),
  "long-memory": trait({ xp: 30, gold: 30, luck: 30 }),
};

export const relics: Table<Relic> = {
  reliquary: { gems: 20, reward: { drops: [{ atLeast: 2, setPiece: true }] } },
  satchel: { gems: 16, reward: { bagSlots: 6 } },
  incense: { gems: 6, reward: { fortune: 5 } },
  "potion-bundle": { gems: 12, reward: { supplies: { potion: 2 } } },
};
