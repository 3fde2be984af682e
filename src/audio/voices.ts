import type { Tone } from "./synth.ts";

/** The tones that make one note of an instrument. `length` is in seconds. */
export type Voice = (pitch: number, length: number) => Tone[];

/** Something struck: each partial is a multiple of the pitch, its loudness, and how long it rings. */
function struck(...partials: (readonly [number, number, number])[]): Voice {
  return (pitch) =>
    partials.map(([times, loudness, decay]) => ({
      wave: "sine",
      pitch: pitch * times,
      loudness,
      decay,
    }));
}

function plucked(wave: OscillatorType, loudness: number, cutoff: number, decay: number): Voice {
  return (pitch) => [{ wave, pitch, loudness, cutoff, decay }];
}

function bowed(tone: Omit<Tone, "pitch" | "decay">, octave = 1, doubled = false): Voice {
  return (pitch, length) => [
    {
      ...tone,
      doubled,
      pitch: pitch * octave,
      hold: Math.max(0, length * 0.8 - (tone.attack ?? 0)),
      decay: 0.3 + 2 * (tone.attack ?? 0),
    },
  ];
}

export const VOICES = {
  flute: bowed({ wave: "triangle", loudness: 0.17, attack: 0.06, vibrato: 11 }),
  harp: plucked("triangle", 0.34, 7, 1.7),
  oud: plucked("sawtooth", 0.2, 6, 0.9),
  marimba: struck([1, 0.3, 0.8], [4, 0.09, 0.15]),
  celesta: struck([2, 0.19, 1.8], [6, 0.03, 0.5]),
  whistle: bowed({ wave: "sine", loudness: 0.11, attack: 0.04, vibrato: 18 }, 2),
  squeezebox: bowed({ wave: "square", loudness: 0.045, attack: 0.05, cutoff: 5 }, 1, true),
  fiddle: bowed({ wave: "sawtooth", loudness: 0.09, attack: 0.1, cutoff: 5, vibrato: 15 }),
  reed: bowed({ wave: "square", loudness: 0.09, attack: 0.08, cutoff: 3, vibrato: 7 }, 0.5),
  bell: struck([1, 0.2, 2.6], [2.4, 0.08, 1.4], [4.1, 0.04, 0.6]),
  horn: bowed({ wave: "sawtooth", loudness: 0.08, attack: 0.07, cutoff: 6 }, 0.5, true),
  glass: bowed({ wave: "sine", loudness: 0.1, attack: 0.22, vibrato: 28 }, 1, true),
  strings: bowed({ wave: "sawtooth", loudness: 0.022, attack: 0.45, cutoff: 4 }, 1, true),
  lute: plucked("triangle", 0.11, 5, 0.6),
  bass: (pitch, length) => [
    {
      wave: "sawtooth",
      pitch,
      loudness: 0.15,
      cutoff: 6,
      hold: length * 0.3,
      decay: 0.25 + length,
    },
  ],
} satisfies Record<string, Voice>;

/** By the letter that stands for each in a drum line. */
export const DRUMS: Readonly<Record<string, readonly Tone[]>> = {
  D: [
    { wave: "sine", pitch: 135, glide: 0.33, loudness: 0.45, decay: 0.4 },
    { wave: "noise", pitch: 320, loudness: 0.3, decay: 0.1 },
  ],
  d: [{ wave: "sine", pitch: 210, glide: 0.55, loudness: 0.22, decay: 0.22 }],
  s: [{ wave: "noise", pitch: 1700, loudness: 0.24, decay: 0.17 }],
  h: [{ wave: "noise", pitch: 7500, loudness: 0.07, decay: 0.06 }],
};
