/** Stroked outlines on a 24-unit square, as SVG path data. Screens and the stage both draw them. */
export const ICONS = {
  monster: "M20 4l-1 5-8 8-4-4 8-8zM5 11l8 8M8 16l-4 4",
  elite: "M12 3a8 8 0 0 0-5 14v4h10v-4a8 8 0 0 0-5-14zM9 12v.5M15 12v.5M12 18v3",
  warden: "M4 19L3 7l5 4 4-7 4 7 5-4-1 12zM12 14v1",
  chest: "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h18M12 10v5",
  coins: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8l3 4-3 4-3-4z",
  campfire: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 0 2 1 3 2 3 1-3 0-6 2-10z",
  shrine: "M3 4q9 3 18 0M5 10h14M7 6v15M17 6v15M12 6v4",
  trader: "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
  unknown: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.7-2 3.5M12 19.5v.1",
} as const;
