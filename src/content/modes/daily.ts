import type { DailyPlan } from "../../sim/types/index.ts";

export const daily: DailyPlan = { rows: 6 };
