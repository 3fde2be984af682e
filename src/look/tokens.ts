/** Colours shared by the screens and the stage. Each is also a CSS property: `--cream`, `--gold`… */
export const COLOURS = {
  ground: "#150a1c",
  cream: "#f6ecd6",
  muted: "#c9bca8",
  gold: "#f2b85a",
  blood: "#e2452f",
  rose: "#ff9a8a",
  ice: "#8fe3f5",
  leaf: "#9fe08a",
  /** Means "parry now", and nothing else. */
  parry: "#fff6d8",
  /** Marks a blow that no parry stops. */
  doom: "#ff4fa3",
} as const;

/** From common to mythic. */
export const RARITY_COLOURS = [
  "#c9bca8",
  "#9fe08a",
  "#7cc4ff",
  "#cf9bff",
  "#ffb347",
  "#ff7d8f",
] as const;

export const ELEMENT_COLOURS = {
  fire: "#ff8a3c",
  frost: "#bff0ff",
  storm: "#9db8ff",
  tide: "#4fe0d0",
  venom: "#b6f05a",
  blood: "#ff5560",
  fang: "#dfe6ee",
  iron: "#aab6c4",
  void: "#b988ff",
  dawn: "#ffc9a0",
} as const;
