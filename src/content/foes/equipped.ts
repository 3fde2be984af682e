import type { Foe, Table } from "../../sim/types/index.ts";
import { biomes } from "../route.ts";
import { withTrophies } from "../trophies.ts";
import { withOnslaught } from "./archetypes.ts";

const leaders = Object.values(biomes).flatMap(({ elites }) => elites.map((pack) => pack.foes[0]));

/** Gives each elite's leader its onslaught, and each Warden its trophies. */
export function equipped(foes: Table<Foe>): Table<Foe> {
  return Object.fromEntries(
    Object.entries(foes).map(([id, foe]) => [
      id,
      leaders.includes(id) ? withOnslaught(foe) : withTrophies(id, foe),
    ]),
  );
}
