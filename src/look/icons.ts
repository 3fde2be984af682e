/** SVG path data on a 48-unit square, to fill by the nonzero rule. */
export interface FilledIcon {
  readonly filled: string;
}

/** A string is one of the stroked outlines below. */
export type Icon = string | FilledIcon;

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
  gem: "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11",
  heart: "M12 20C1 13 2 5 7.5 5Q10.5 5 12 8q1.5-3 4.5-3C22 5 23 13 12 20z",
  shield: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6z",
  potion: "M9 3h6M10 3v6a6.3 6.3 0 1 0 4 0V3M6 15h12",
  counter: "M4 9h11a5 5 0 0 1 0 11h-4M9 4L4 9l5 5",
  heavy: "M13 3l8 8-4 4-8-8zM13 11l-9 9",
  sweep: "M3 17C6 3 20 3 21 13 17 7 9 8 3 17zM9 20q4-6 10-3",
  unparryable: "M12 2l3 5 6-1-2 6 2 6-6-1-3 5-3-5-6 1 2-6-2-6 6 1zM12 9v3M12 15v.1",
  wait: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  rise: "M6 12l6-6 6 6M6 19l6-6 6 6",
  hex: "M2 12q10-13 20 0-10 13-20 0zM12 9v6",
  summon: "M12 3v10M7 8h10M4 18q8 6 16 0",
  star: "M12 2q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  bag: "M9 7L7 3h10l-2 4c8 6 7 14-3 14S1 13 9 7zM9 7h6",
  gear: "M4 19v-7a8 8 0 0 1 16 0v7l-6 2v-6l3-1v-3H7v3l3 1v6zM12 2v5",
  pause: "M9 5v14M15 5v14",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  road: "M10 4L3 20M14 4l7 16M12 9v2M12 16v4",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8v.1",
  beam: "M6 8.5a3.5 3.5 0 1 0 .1 0zM11 8l11-3M13 12h9M11 16l11 3",
  threat: "M12 3l10 17H2zM12 10v4M12 17v.1",
  finisher: "M12 2v5M7 7h10M10 7v9l2 5 2-5V7M3 14l3 3M21 14l-3 3M3 21h4M17 21h4",
  again: "M20 14a8.2 8.2 0 1 1-1-6M20 3v5h-5M12 9v6M9 12h6",
  notch: "M6 5v14M10 5v14M14 5v14M18 5v14M2 16l20-8",
  bounty: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 7M17 5h4q0 6-5 7M12 14v6M8 21h8",
  terms:
    "M17 17V6a3 3 0 0 0-3-3H5a2 2 0 0 0-2 2v3h4M5 3q2 0 2 3v12q0 3 2 3h9q3 0 3-4H11q0 4-2 4M11 8h2M11 12h2",
  build: "M12 3l10 5-10 5L2 8zM2 12.5l10 5 10-5M2 17l10 5 10-5",
  paw: "M12 12q6 4 5 7-2 2-5 0-3 2-5 0-1-3 5-7zM4 10v2M9 5v2.5M15 5v2.5M20 10v2",
  feather: "M4 21L15 9M7 17Q6 5 21 3q-1 15-14 14",
  fork: "M12 21v-8L5 4M12 13l7-9M4 9V3h6M20 9V3h-6",
} as const;

/** What a lane's fight can pay on top of its spoils. */
export const PRIZE_ICONS: Readonly<Record<string, string>> = {
  item: "M8 3q4 4 8 0l6 4-2 5-3-1v10H7V11l-3 1-2-5z",
  purse: `${ICONS.bag}M12 11l2.5 3-2.5 3-2.5-3z`,
  lesson: "M12 6Q8 3 2 5v14q6-2 10 1 4-3 10-1V5q-6-2-10 1v14",
  salve: "M5 4h14v4H5zM6 8q-5 8 1 13h10q6-5 1-13M12 12v6M9 15h6",
  oil: "M2 13h20q-3 6-10 6-8 0-10-6zM8 22h8M17 2q6 7 0 8-5-1 0-8z",
  potion: ICONS.potion,
  firepot: "M10 8a7 7 0 1 0 .1 0zM14 9l2-3q2-2 4 0M21 2v.1M22 9v.1M7 15q0-3 3-3",
};

/** How a land changes the choice of lane. */
export const BEND_ICONS: Readonly<Record<string, string>> = {
  mud: "M7 15V3h6v7q6 1 6 5M2 17q2.5-3 5 0t5 0 5 0 5 0M7 21h10",
  ice: "M2 4h20M3 4l2.5 10L8 4l4 17 4-17 2.5 8L21 4",
  updraught: "M12 21V3M8 7l4-4 4 4M3 21q4-4 1-11M21 21q-4-4-1-11",
  fog: "M6 6h13M2 10h13M19 10h3M5 14h2M11 14h10M3 18h14",
  "hot-ground": "M2 21h20M6 17q-3-3 0-6t0-6M12 17q-3-4 0-7t0-7M18 17q-3-3 0-6t0-6",
  dark: "M2 8q10 11 20 0M5 11l-2 4M9.5 13l-1 5M14.5 13l1 5M19 11l2 4",
};

/** The icon of each element, shown on skills, boons and statuses. */
export const ELEMENT_ICONS = {
  fire: ICONS.campfire,
  frost: "M12 2v20M3 7l18 10M21 7L3 17M9 4l3 3 3-3M9 20l3-3 3 3",
  storm: "M14 2L5 14h6l-1 8 9-12h-6z",
  tide: "M2 9q2.5-4 5 0t5 0 5 0 5 0M2 16q2.5-4 5 0t5 0 5 0 5 0",
  venom: "M9 11a5 5 0 1 0 .1 0zM17 3a3 3 0 1 0 .1 0zM19 15a1.5 1.5 0 1 0 .1 0z",
  blood: "M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12z",
  fang: "M9 3Q8 12 3 17M15 4q-1 10-7 17M21 7q-1 8-6 13",
  iron: "M2 7h20q-1 5-7 5v3l3 4H6l3-4v-3Q4 12 2 7z",
  void: "M15 3a9.3 9.3 0 1 0 6 12A8 8 0 0 1 15 3z",
  dawn: "M2 19h20M7 19a5 5 0 0 1 10 0M12 5v5M4 10l3 3M20 10l-3 3",
} as const;

/** Icons for the statuses that would look alike if they showed only their element's. */
export const STATUS_ICONS: Readonly<Record<string, string>> = {
  weaken: "M6 5l6 6 6-6M6 12l6 6 6-6",
  exposed: `${ICONS.shield}M12 3l-2 6 4 4-2 8`,
  stun: "M12 12a2 2 0 1 1 3 2 5 5 0 1 1 0-9c8 4 5 16-4 16-4 0-7-3-8-6",
  hex: ICONS.hex,
  rot: `${ICONS.heart}M12 8l-2 4 3 2`,
  doom: ICONS.elite,
  regen: "M12 4v16M4 12h16",
  rage: ICONS.rise,
  shell: "M7 4h10l5 8-5 8H7l-5-8zM9 12h6",
  ward: `${ICONS.shield}M12 8v7`,
  thorns: "M4 20L20 4M8 16V9M12 12h7M16 8V3",
  focus: "M12 5a7 7 0 1 0 .1 0zM12 2v6M12 16v6M2 12h6M16 12h6",
  clarity: ICONS.star,
  tempo: "M9 3h6l4 18H5zM12 16l7-10",
  hunger: "M3 6h18l-3 8-3-6-3 4-3-4-3 6zM6 19h12",
};
