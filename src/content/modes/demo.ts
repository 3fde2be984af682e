import type { DemoPlan, DemoTunables, Pool } from "../../sim/types/index.ts";
import { ids } from "../shorthand.ts";

/** Boons that are worth watching against a swarm, and the evolutions that they make. */
export const demoPool: Pool = {
  boons: ids(`
    forked-lightning sunburst kindling pyre ghost-wolf whirling-steel hailstorm undertow
    falling-star miasma tempest supernova firestorm wild-hunt maelstrom
  `),
  /** For the hunters' lane, the swarm's and the great swarm's, in that order. */
  prizes: ["salve", "lesson", "firepot"],
};

export const demo: DemoPlan = {
  walker: "wayfarer",
  pools: ["demo"],
  biome: "duskvale",
  warden: "antlered-warden",
  kit: { gear: ["road-sword", "travel-cloak"], supplies: { potion: 1 } },
  /** The Warden's fight is longer than on a journey, so the armour is better. */
  armourLevel: 50,
  /** A head start, so that each of the first fights ends in a level. */
  xp: 20,
  /** Held from the start, so that the very first Strike is worth watching. */
  boon: "forked-lightning",
  /** The small foes that swarms are made of, and the percent of their usual strength. */
  swarms: ["dusk-moth"],
  swarmStrength: 78,
  /** What waits in the lane that isn't a swarm. */
  hunters: { foes: ["briar-wolf", "dusk-moth"], strength: 45 },
};

export const demoTunables: DemoTunables = {
  /** Percent of the usual XP. */
  xpPay: 250,
  /** Rows before the Warden. */
  rampRows: 4,
  /** Percent of its usual health. */
  wardenHealth: 290,
  /** Small foes in the first swarm. Each row adds one, up to six. */
  swarmDensity: 3,
};
