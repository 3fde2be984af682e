/** Each Walker's own colour: that of its scarf on the stage, and of its name on a screen. */
export const WALKER_COLOURS = {
  wayfarer: "#e2452f",
  duellist: "#a678ff",
  lampwright: "#ff9626",
  "bell-bearer": "#38c9a8",
  houndkeeper: "#8cc63c",
  magpie: "#3f8cff",
} as const;
