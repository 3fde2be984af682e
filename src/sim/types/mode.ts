export type Mode = { readonly kind: "journey" } | { readonly kind: "practice" };

export interface DemoPlan {
  readonly biome: string;
  readonly warden: string;
}

export interface DailyPlan {
  readonly rows: number;
}
