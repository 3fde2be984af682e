import type { Foe, Table } from "../../sim/types/index.ts";
import { biomes } from "../route.ts";
import { withTrophies } from "../trophies.ts";
import { withOnslaught } from "./archetypes.ts";
import { farFoes } from "./far.ts";
import { firstWardens } from "./first-wardens.ts";
import { lastWardens } from "./last-wardens.ts";
import { nearFoes } from "./near.ts";

const leaders = Object.values(biomes).flatMap(({ elites }) => elites.map((pack) => pack.foes[0]));

export const foes: Table<Foe> = Object.fromEntries(
  Object.entries({ ...nearFoes, ...farFoes, ...firstWardens, ...lastWardens }).map(([id, foe]) => [
    id,
    leaders.includes(id) ? withOnslaught(foe) : withTrophies(id, foe),
  ]),
);
