/** What stands on each land's skyline: filled outlines about 24 units high, with their foot at 0, 0. */
export const TERRAIN: Readonly<Record<string, string>> = {
  greenway: "M-1.5 0v-7a5 5 0 0 1-6-8 7.5 7.5 0 0 1 15 0 5 5 0 0 1-6 8v7z",
  bloomvale: "M-1 0v-11a4 4 0 1 1-4-6 4.5 4.5 0 1 1 9 0 4 4 0 1 1-3 6v6q2-4 7-4-1 5-7 6v3z",
  sunsands: "M-15 0L-1-17l9 11 3-4 8 10z",
  mirewood: "M-3 0q2-6 1-11h-9q1-11 11-11t11 11H2q-1 5 2 11z",
  frostmarch: "M-14 0l7-14 2 3 5-14 6 15 2-3 6 13z",
  skyreach: "M-10-13h4l2-6 3 4 2-10 3 12h6Q5-10 1-2-3-10-10-13z",
  stormcoast: "M-10 0l6-4 2-14h-2l2-2v-3l2-3 2 3v3l2 2H2l2 14 7 4z",
  duskvale: "M-1 0v-3h-7l5-7h-3l4-7h-2l4-9 4 9H2l4 7H3l5 7H1v3z",
  gloomfen: "M-6 0l-4-17 6 14 2-13q-3-4 0-9 3 5 1 9L0-3l5-11q-1-4 3-6 1 4-2 6L3-2l9-8-6 10z",
  ashfall: "M-10 0v-18l3-4 3 5q5-3 8 1l-2 2q-4-2-6 2V0zM4 0v-9l3 2 3-4V0z",
  emberdeep: "M-15 0q8-6 11-17l4 2 4-2Q7-6 15 0zM0-18q-5-4 0-10 0 4 3 5 0 4-3 5z",
  voidreach: "M0-3l-5-11 5-13 5 13zM-8 0l-4-6 2-6 4 7zM8-1L7-8l5-7 1 8z",
};
