// The ending's music. All of it is the title's tune: alone, as a lullaby, and at last in the major.

import type { Key } from "./keys.ts";
import { hertz, play } from "./synth.ts";
import { type Theme, THEMES } from "./themes.ts";
import { VOICES } from "./voices.ts";

export interface Music {
  readonly theme: Theme;
  readonly key: Key;
  readonly intensity: number;
}

const ROOT = 62;
const SILENT = "........";

/** The tune in pieces, on a music box that is running down. It stops short of its last note. */
const VIGIL: Theme = {
  tempo: 62,
  chords: "1637 1645",
  lead: "1---5--- 6--5.... 5--43--- 2---.... 1---5--- 6-7-8--- 6--54-3- 2-----..",
  bass: "1-------",
  lute: "1..5..8.",
  drums: ["Dd......", "....d..."],
};

/** It climbs a step with each bar, as the sun does, and hands over to the road's own tune. */
const MORNING: Theme = {
  tempo: 84,
  chords: "1415 6445",
  lead: "1--5---- 6-5-4--- 3-5-8--- 7--5---. 8--9a--- b-a-8-6- 8-9-b-a- c-------",
  bass: "1---5-1-",
  lute: "1585a585",
  drums: ["D.......", "D..d..dd"],
};

const LULLABY: Theme = {
  tempo: 68,
  chords: "1641 6451",
  lead: "5--31--- 6--53--- 4-3-2-4- 3------. 8--65--- 6--54--- 2-3-4-z- 1------.",
  bass: "1-----5-",
  lute: "1.58.5a.",
  drums: ["D.......", SILENT],
};

/** The Wardens' tune at a funeral's pace, since the hero has become one. */
const KEEPING: Theme = {
  ...THEMES.warden,
  tempo: 72,
  bass: "1---1---",
  drums: ["D...D...", "......dd"],
};

/** Three sets of footsteps, over a bass that can't yet believe it. */
const COMING: Theme = {
  tempo: 80,
  chords: "1414 3745",
  lead: "1-15---. 6-54---. 1-15---. 6-78---. a--98-7- 9--75--- 6-8-b-a- 9------.",
  bass: "1..5..1.",
  lute: "1358.853",
  drums: ["d.h.d.h.", SILENT],
};

/** The title's tune whole, which the major turns from a question into an answer. */
const HOMEWARD: Theme = {
  ...THEMES.title,
  tempo: 92,
  chords: "1651 1645 4515 4551",
  bass: "1--15-1-",
  drums: ["D...d.h.", "..h.s.hh"],
};

const MUSIC_BOX: Key = { root: ROOT, scale: "minor", lead: "celesta" };
const GREENWAY: Key = { root: 67, scale: "mixolydian", lead: "flute" };
const SUNRISE: Key = { ...GREENWAY, scale: "major" };
const HARP: Key = { root: ROOT, scale: "minor", lead: "harp" };
const BELLS: Key = { root: ROOT, scale: "harmonic", lead: "bell" };
const FIDDLE: Key = { root: ROOT, scale: "dorian", lead: "fiddle" };
const MENDED_BOX: Key = { ...MUSIC_BOX, scale: "major" };
const HOME: Key = { root: ROOT, scale: "major", lead: "flute" };

/** By a shot's id, or else by its part. A theme runs on from shot to shot while its key stays. */
const SCORE: Readonly<Record<string, readonly [Theme, Key, intensity: number]>> = {
  prelude: [VIGIL, MUSIC_BOX, 0],
  "prelude.followed": [VIGIL, MUSIC_BOX, 2],
  "prelude.ask": [VIGIL, MUSIC_BOX, 1],
  choice: [VIGIL, MUSIC_BOX, 1],
  "walk-on": [MORNING, SUNRISE, 0],
  "walk-on.rise": [MORNING, SUNRISE, 2],
  "walk-on.dawn": [THEMES.road, GREENWAY, 1],
  "take-lantern": [LULLABY, HARP, 0],
  "take-lantern.light": [KEEPING, BELLS, 2],
  "hang-it-up": [COMING, FIDDLE, 0],
  "hang-it-up.come": [COMING, FIDDLE, 1],
  "hang-it-up.hang": [LULLABY, MENDED_BOX, 0],
  "hang-it-up.small": [LULLABY, MENDED_BOX, 0],
  "hang-it-up.home": [LULLABY, MENDED_BOX, 1],
  "hang-it-up.wardens": [HOMEWARD, HOME, 2],
  "hang-it-up.you": [HOMEWARD, HOME, 1],
  credits: [HOMEWARD, HOME, 2],
  "credits.home": [LULLABY, MENDED_BOX, 0],
};

/** Bells for what the lantern does: the seconds into its shot, and then semitones above the root. */
const CHIMES: Readonly<Record<string, readonly number[]>> = {
  "prelude.followed": [1.6, 0, 7, 12, 14, 19, 24],
  "walk-on.rise": [3.4, 5, 12, 17, 21, 24],
  "take-lantern.take": [3.3, 12, 7, 0],
  "hang-it-up.hang": [3.7, 0, 7, 12, 16, 19, 24],
};
const CHIME_GAP = 0.16;

export function musicFor(shot: string): Music {
  const scored = SCORE[shot] ?? SCORE[shot.replace(/\..*/, "")];
  if (!scored) throw new Error(`The shot "${shot}" has no music.`);
  const [theme, key, intensity] = scored;
  return { theme, key, intensity };
}

export function chime(into: AudioNode, shot: string): void {
  const [delay = 0, ...notes] = CHIMES[shot] ?? [];
  for (const [index, semitones] of notes.entries())
    for (const tone of VOICES.bell(hertz(ROOT + semitones), 0))
      play(
        into,
        { ...tone, loudness: tone.loudness * 0.6 },
        into.context.currentTime + delay + index * CHIME_GAP,
      );
}
