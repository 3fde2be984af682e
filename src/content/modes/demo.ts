import type { DemoPlan, DemoTunables } from "../../sim/types/index.ts";

export const demo: DemoPlan = { biome: "duskvale", warden: "antlered-warden" };

export const demoTunables: DemoTunables = {
  /** Percent of the usual XP. */
  xpPay: 300,
  /** Rows before the Warden. */
  rampRows: 3,
  /** Percent of its usual health. */
  wardenHealth: 100,
  /** Small foes in the first swarm. Each row adds one, up to six. */
  swarmDensity: 3,
};
