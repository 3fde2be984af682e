import type { Milestone, Pool, Table, Unlock } from "../sim/types/index.ts";
import { weapons } from "./gear/weapons.ts";
import { worn } from "./gear/worn.ts";
import { ids } from "./shorthand.ts";

// An unlock adds other things to meet, and never better ones: what it brings takes the place of
// something as good in an offer, on a stall or on the road.

const walker = (id: string, goal: number, of: Milestone): Table<Unlock> => ({
  [id]: { opens: { walker: id }, of, goal },
});

const WALKERS: Table<Unlock> = {
  ...walker("duellist", 2, "wardens"),
  ...walker("bell-bearer", 70, "breaks"),
  ...walker("lampwright", 12, "wardensKnown"),
  ...walker("houndkeeper", 320, "kills"),
  ...walker("magpie", 1000, "parries"),
};

type Locked = readonly [goal: number, of: Milestone, Pool];

/** The gear that a journey finds only from these legs on, which is past a Pilgrimage's last tier. */
function dropping(first: number, last: number): Pool {
  const late = Object.entries({ ...weapons, ...worn }).filter(
    ([, { from }]) => from >= first && from <= last,
  );
  return { earlyBases: late.map(([id]) => id) };
}

const POOLS: Table<Locked> = {
  "wild-risk": [20, "evolutions", { boons: ids("last-breath scar-tissue") }],
  "wild-tally": [1, "highestNight", { boons: ids("bell-collector overflow") }],
  "wild-rot": [85, "boonsFound", { boons: ids("slow-rot plague-doctor") }],
  "wild-echo": [3, "highestNight", { boons: ids("crescendo dominoes") }],
  "wild-blood": [5, "walkersWon", { boons: ids("red-ledger crimson-tide") }],
  "wild-grace": [6, "highestNight", { boons: ids("encore fools-grace") }],
  "keepsakes-near": [
    25,
    "wardens",
    { keepsakes: ids("antler-crown black-rose hourglass root-cage") },
  ],
  "keepsakes-high": [
    50,
    "wardens",
    { keepsakes: ids("bear-pelt roc-feather great-lens empty-bridle") },
  ],
  "keepsakes-deep": [
    90,
    "wardens",
    { keepsakes: ids("obol cracked-bell smiths-tongs black-candle") },
  ],
  "keepsakes-late": [
    140,
    "wardens",
    { keepsakes: ids("silk-cocoon sphinx-mask hydra-tooth glacier-heart") },
  ],
  "keepsakes-last": [
    200,
    "wardens",
    { keepsakes: ids("kite-string drowned-pearl phoenix-ember first-lantern") },
  ],
  "tales-graves": [10, "falls", { tales: ids("open-grave your-cairn hanged-boots") }],
  "tales-night": [
    4,
    "highestNight",
    { tales: ids("death-asleep washerwoman shadow-buyer ghost-wedding") },
  ],
  "gear-far": [25, "elites", dropping(7, 10)],
  "gear-further": [900, "kills", dropping(11, 14)],
  "gear-furthest": [1500, "kills", dropping(15, 20)],
  "tales-games": [150_000, "distance", { tales: ids("dice-game crow-court black-mirror") }],
};

const locked = Object.entries(POOLS);

export const unlocks: Table<Unlock> = {
  ...WALKERS,
  ...Object.fromEntries(locked.map(([id, [goal, of]]) => [id, { opens: { pool: id }, of, goal }])),
};

/** These suit almost any build. As common as the rest, they would make one run much like another. */
const SCARCE = ids("war-drum spite red-harvest carrion-eye red-thirst crescendo");

/** A pool for each unlock, and `pilgrim`, which is all the rest of the common pool. */
export function pilgrimPools(common: Pool): Table<Pool> {
  const rest = (kind: "boons" | "tales"): string[] =>
    (common[kind] ?? []).filter((id) => !locked.some(([, [, , pool]]) => pool[kind]?.includes(id)));
  return {
    pilgrim: { ...common, boons: rest("boons"), tales: rest("tales"), scarce: SCARCE },
    ...Object.fromEntries(locked.map(([id, [, , pool]]) => [id, pool])),
  };
}
