import type { VOICES } from "./voices.ts";

/** Semitones above the root. */
export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonic: [0, 2, 3, 5, 7, 8, 11],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  hijaz: [0, 1, 4, 5, 7, 8, 10],
} as const;

export interface Key {
  /** A MIDI note. */
  readonly root: number;
  readonly scale: keyof typeof SCALES;
  readonly lead: keyof typeof VOICES;
}

export const TITLE_KEY: Key = { root: 62, scale: "minor", lead: "flute" };

export const BIOME_KEYS: Readonly<Record<string, Key>> = {
  greenway: { root: 67, scale: "mixolydian", lead: "flute" },
  bloomvale: { root: 65, scale: "lydian", lead: "harp" },
  sunsands: { root: 64, scale: "hijaz", lead: "oud" },
  mirewood: { root: 60, scale: "dorian", lead: "marimba" },
  frostmarch: { root: 66, scale: "minor", lead: "celesta" },
  skyreach: { root: 63, scale: "major", lead: "whistle" },
  stormcoast: { root: 69, scale: "dorian", lead: "squeezebox" },
  duskvale: { root: 62, scale: "minor", lead: "fiddle" },
  gloomfen: { root: 68, scale: "phrygian", lead: "reed" },
  ashfall: { root: 59, scale: "harmonic", lead: "bell" },
  emberdeep: { root: 61, scale: "phrygian", lead: "horn" },
  voidreach: { root: 70, scale: "harmonic", lead: "glass" },
};
