// Import this wherever a run other than the demo can begin.

import { BOONS } from "./boons.ts";
import { addEmblems } from "./emblem.ts";
import { PERKS } from "./perks.ts";
import { KEEPSAKES, MOVES } from "./trophies.ts";

export const EMBLEMS = { boon: BOONS, keepsake: KEEPSAKES, move: MOVES, perk: PERKS };

addEmblems(EMBLEMS);
