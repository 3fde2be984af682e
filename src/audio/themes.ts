import type { SCALES } from "./keys.ts";

/**
 * A line has one character a step, eight steps to a bar, and loops. Spaces only mark the bars.
 * `1` to `9` then `a`, `b`, `c` are degrees of the scale; `x`, `y`, `z` are the three below `1`.
 * `-` holds the note before it, and `.` is a rest.
 */
export interface Theme {
  /** Beats a minute, at two steps a beat. */
  readonly tempo: number;
  /** In place of the biome's own. */
  readonly scale?: keyof typeof SCALES;
  /** The root of each bar's chord. */
  readonly chords: string;
  readonly lead: string;
  /** These two count their degrees from the chord's root. */
  readonly bass: string;
  readonly lute: string;
  /** The first line comes in at intensity 1, and the second at 2. */
  readonly drums: readonly [string, string];
}

// Every theme grows from the title's opening: a rising fifth that leans on the sixth, and steps home.
export const THEMES = {
  title: {
    tempo: 76,
    chords: "1637 1645 6371 4571",
    lead: `1--5---- 6-5-3--- 5--43-1- 2------. 1--5---- 6-7-8--- 6--54-3- 5------.
           8--9a--- 9-8-7-5- 7--89--- 8---5--- 6--54-1- 2--34-5- 4--32-z- 1------.`,
    bass: "1---5---",
    lute: "158a8585",
    drums: ["D.......", "....d..d"],
  },
  road: {
    tempo: 104,
    chords: "1141 1471 4147 6471",
    lead: `1-15-5-. 6-53-1-. 4-46-54- 3-1-.... 1-15-5-. 6-78-6-. 7-65-42- 1---....
           8--86-4- 5--53-1- 4-568-a- 9---7-.. 8-76-3-. 4-65-43- 2-45-2z- 1---....`,
    bass: "1-.15-1.",
    lute: "15853585",
    drums: ["D.h.d.hh", "..s...s."],
  },
  combat: {
    tempo: 132,
    scale: "minor",
    chords: "1167 1145 6711 6755",
    lead: `1.15-.5. 65.3-... 6.68-.6. 7-5-2-.. 1.15-.5. 65.8-... 6-54-31- 2---5---
           8-.8-78- 9-.9-89- a-98-75- 8---.... 6-.6-56- 7-.7-67- 9-87-65- 5---z---`,
    bass: "1.11.15.",
    lute: "81518153",
    drums: ["D..Ds.h. D..Ds.hh", "hhdh.hdd"],
  },
  warden: {
    tempo: 146,
    scale: "harmonic",
    chords: "1166 4455 1166 4255",
    lead: `1---5--- ----.565 6---3--- ----.... 4---8--- --7-6-4- 5------- z-2-5-7-
           8---c--- ----.cba a---8--- ----.678 b--a--8- 9--8--6- 7------- 5.5.5.7.`,
    bass: "11.11.81",
    lute: "13585358",
    drums: ["D..D..D. D..D.sss", "hdshdhsd"],
  },
  trader: {
    tempo: 92,
    scale: "dorian",
    chords: "1414 3751",
    lead: "1.35-.65 4.6-4... 1.35-.78 6---.... 7.57-.53 4.2-z... 2.35-.32 1---....",
    bass: "1..5..8.",
    lute: ".35.35.3",
    drums: ["d..h..h.", "....s..."],
  },
  victory: {
    tempo: 100,
    scale: "major",
    chords: "1451 6451",
    lead: "1.15---. 6-7-8--- 9--87-5- 8------. 6--53--- 4-5-6-8- 9---7--- 8------.",
    bass: "1--1--5-",
    lute: "1358a853",
    drums: ["D..d..d.", "..h.s.hh"],
  },
  defeat: {
    tempo: 54,
    scale: "minor",
    chords: "1645",
    lead: "5---1--- 3-2-1--- y---1-z- x------.",
    bass: "1-------",
    lute: "1.5.8.5.",
    drums: ["D.......", "........"],
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
