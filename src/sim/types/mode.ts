export type Mode =
  | { readonly kind: "journey" }
  | { readonly kind: "practice" }
  | { readonly kind: "demo" }
  /** `date` is the local calendar date on which the run began, as YYYY-MM-DD. */
  | { readonly kind: "daily"; readonly date: string };

export interface DemoPlan {
  readonly biome: string;
  readonly warden: string;
}

export interface DailyPlan {
  readonly rows: number;
}

/** Each knob is described beside its value, in `content/modes/demo.ts`. */
export interface DemoTunables {
  readonly xpPay: number;
  readonly rampRows: number;
  readonly wardenHealth: number;
  readonly swarmDensity: number;
}
