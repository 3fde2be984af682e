import type { Boon, Table } from "../../sim/types/index.ts";
import { evolutions } from "./evolutions.ts";
import { plainBoons } from "./plain.ts";
import { walkersBoons } from "./walkers.ts";
import { wildBoons } from "./wild.ts";

export const boons: Table<Boon> = { ...plainBoons, ...evolutions, ...wildBoons, ...walkersBoons };
