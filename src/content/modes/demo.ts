import type { DemoPlan } from "../../sim/types/index.ts";

export const demo: DemoPlan = { biome: "duskvale", warden: "antlered-warden" };
