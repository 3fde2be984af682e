import type { Element, Grade } from "../sim/types/index.ts";
import { hertz, play, type Tone } from "./synth.ts";

export type Sound = readonly Tone[];

export function playSound(into: AudioNode, tones: Sound, inSeconds = 0): void {
  for (const tone of tones) play(into, tone, into.context.currentTime + inSeconds);
}

export function whoosh(pitch: number, glide: number, length: number, loudness = 0.3): Tone {
  return { wave: "noise", pitch, glide, loudness, attack: length * 0.55, decay: length };
}

export function thud(pitch: number, loudness: number, decay = 0.25): Tone[] {
  return [
    { wave: "triangle", pitch, glide: 0.3, loudness, decay },
    { wave: "noise", pitch: pitch * 7, glide: 0.4, loudness: loudness * 0.9, decay: decay * 0.6 },
  ];
}

/** Struck metal: its partials are not in tune with each other. */
export function clang(pitch: number, loudness: number, decay: number): Tone[] {
  return [1, 1.51, 2.76, 4.07].map((times, index) => ({
    wave: "sine",
    pitch: pitch * times,
    loudness: loudness / (index + 1),
    decay: decay / (1 + index * 0.5),
  }));
}

/** MIDI notes, one after another. */
export function chime(notes: readonly number[], gap: number, loudness = 0.16, decay = 0.7): Tone[] {
  return notes.map((note, index) => ({
    wave: "triangle",
    pitch: hertz(note),
    loudness,
    decay,
    delay: index * gap,
  }));
}

export function later(seconds: number, tones: readonly Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, delay: seconds + (tone.delay ?? 0) }));
}

function growl(pitch: number, length: number): Tone[] {
  const throat = {
    wave: "sawtooth",
    glide: 0.6,
    loudness: 0.2,
    attack: 0.2,
    hold: length / 2,
    decay: length,
    cutoff: 14,
  } as const;
  return [
    { ...throat, pitch, vibrato: 160 },
    { ...throat, pitch: pitch * 1.13, vibrato: 90 },
    whoosh(520, 0.35, length, 0.35),
  ];
}

export const SOUNDS = {
  tap: [{ wave: "triangle", pitch: 620, glide: 0.7, loudness: 0.09, decay: 0.07 }],
  lowTick: [{ wave: "square", pitch: 880, cutoff: 4, loudness: 0.2, attack: 0.001, decay: 0.09 }],
  highTick: [
    { wave: "square", pitch: 1320, cutoff: 4, loudness: 0.24, attack: 0.001, decay: 0.09 },
  ],
  /** Stands for the impact when timing is calibrated by ear. */
  beat: clang(1760, 0.3, 0.3),
  feint: [whoosh(500, 2, 0.12, 0.15)],
  /** Tells a beam from a blow before its ticks begin. */
  beamGathers: [
    {
      wave: "sine",
      pitch: 660,
      glide: 0.33,
      vibrato: 120,
      loudness: 0.16,
      attack: 0.1,
      decay: 0.5,
    },
  ],
  run: [0, 0.17, 0.34, 0.51].map((delay): Tone => ({
    wave: "noise",
    pitch: 420,
    loudness: 0.2,
    decay: 0.08,
    delay,
  })),
  swing: [{ ...whoosh(700, 4, 0.16), delay: 0.12 }],
  shoot: [
    { wave: "triangle", pitch: 240, glide: 0.6, loudness: 0.25, decay: 0.18 },
    whoosh(2400, 0.5, 0.2, 0.16),
  ],
  cast: [
    { wave: "sine", pitch: 420, glide: 3, loudness: 0.15, attack: 0.15, decay: 0.3, vibrato: 70 },
    whoosh(1200, 3, 0.25, 0.12),
  ],
  drink: [0, 0.11, 0.22].map((delay): Tone => ({
    wave: "sine",
    pitch: 260 + delay * 500,
    glide: 1.9,
    loudness: 0.2,
    decay: 0.1,
    delay,
  })),
  hit: thud(210, 0.45),
  heavyHit: [...thud(150, 0.6, 0.45), ...clang(330, 0.07, 0.3)],
  sting: thud(340, 0.2, 0.12),
  hurt: [
    ...thud(120, 0.55, 0.35),
    { wave: "sawtooth", pitch: 170, glide: 0.5, cutoff: 5, loudness: 0.12, decay: 0.2 },
  ],
  blocked: [...thud(260, 0.25, 0.12), ...clang(410, 0.12, 0.25)],
  shield: [...clang(290, 0.15, 0.5), whoosh(900, 2, 0.12, 0.12)],
  heal: chime([74, 78, 81], 0.07, 0.1),
  afflict: [
    {
      wave: "sawtooth",
      pitch: 330,
      glide: 0.7,
      cutoff: 4,
      vibrato: 80,
      loudness: 0.08,
      decay: 0.3,
    },
  ],
  energy: chime([88], 0, 0.05, 0.2),
  broken: [
    ...thud(110, 0.6, 0.6),
    ...clang(1250, 0.16, 0.7),
    { wave: "noise", pitch: 5200, glide: 0.3, loudness: 0.3, decay: 0.5 },
  ],
  slain: [...thud(95, 0.35, 0.5), whoosh(2600, 0.12, 0.3, 0.2)],
  looming: [
    {
      wave: "sawtooth",
      pitch: 62,
      glide: 1.9,
      cutoff: 9,
      loudness: 0.22,
      attack: 0.6,
      decay: 0.25,
    },
  ],
  call: [
    {
      wave: "sawtooth",
      pitch: 130,
      glide: 1.5,
      cutoff: 6,
      vibrato: 60,
      loudness: 0.13,
      attack: 0.2,
      decay: 0.5,
    },
  ],
  drawSteel: [whoosh(2200, 3.2, 0.22, 0.22), ...thud(90, 0.35, 0.5)],
  growl: [...growl(72, 1.5), ...thud(70, 0.6, 1.2)],
  roar: growl(98, 0.9),
  won: chime([62, 69, 74], 0.11, 0.2, 1),
  fell: [...chime([57, 53, 50], 0.32, 0.22, 1.6), ...thud(80, 0.5, 1)],
  rise: [...chime([62, 69, 74, 81], 0.13, 0.17, 1.3), whoosh(400, 9, 0.5, 0.18)],
  flee: [whoosh(1800, 0.2, 0.3)],
  coins: chime([95, 100, 98, 103], 0.045, 0.07, 0.25),
  gem: clang(1760, 0.1, 0.9),
  flameUp: [whoosh(300, 4, 0.22, 0.2)],
  flameDown: [whoosh(1100, 0.25, 0.22, 0.14)],
  fire: [0, 0.07, 0.19, 0.24].map((delay): Tone => ({
    wave: "noise",
    pitch: 2800,
    loudness: 0.14,
    decay: 0.04,
    delay,
  })),
  drop: chime([76, 81], 0.07, 0.11),
  rareDrop: chime([69, 76, 81, 85, 88, 93], 0.07, 0.13, 1.4),
  equip: [...thud(300, 0.16, 0.1), ...clang(820, 0.07, 0.2)],
  anvil: clang(940, 0.24, 1),
  level: [...chime([62, 66, 69, 74, 78, 81], 0.075, 0.17, 1.2), whoosh(600, 8, 0.4, 0.14)],
  boon: chime([69, 76, 83], 0.05, 0.15, 1.4),
  evolve: [
    ...chime([50, 57, 62, 69, 74, 78, 81, 86, 90], 0.085, 0.17, 2),
    whoosh(200, 25, 0.8, 0.25),
  ],
  /** Two notes that start as one, and part. */
  fork: [
    ...clang(587, 0.16, 0.6),
    ...[1.5, 0.75].map((glide): Tone => ({
      wave: "triangle",
      pitch: 587,
      glide,
      loudness: 0.13,
      hold: 0.25,
      decay: 0.15,
      delay: 0.08,
    })),
    ...later(0.42, chime([69, 81, 86], 0.03, 0.15, 1.4)),
  ],
  forkedEdge: later(0.2, chime([86, 93], 0.04, 0.07, 0.5)),
  /** It climbs by tritones, and so never comes home. */
  wild: [
    ...chime([57, 63, 69, 75, 81, 87], 0.06, 0.15, 1.5),
    {
      wave: "sawtooth",
      pitch: 55,
      glide: 2,
      cutoff: 10,
      vibrato: 200,
      loudness: 0.2,
      attack: 0.3,
      decay: 1,
    },
    ...later(0.36, thud(80, 0.5, 0.8)),
  ],
  /** A breath drawn in, for the blow that follows. */
  finisherRises: [whoosh(300, 14, 0.3, 0.3), ...chime([74, 78, 81, 86, 90], 0.06, 0.12, 0.4)],
  finisher: [
    { wave: "noise", pitch: 9000, glide: 0.15, loudness: 0.45, attack: 0.001, decay: 0.4 },
    { wave: "sine", pitch: 95, glide: 0.3, loudness: 0.7, decay: 1.1 },
    ...clang(hertz(62), 0.26, 2.6),
    ...later(0.1, chime([74, 81, 86, 90, 93, 98], 0.05, 0.12, 1.9)),
  ],
  /** The sound of a threat that looms, turned downward. */
  falter: [
    {
      wave: "sawtooth",
      pitch: 190,
      glide: 0.28,
      cutoff: 8,
      vibrato: 140,
      loudness: 0.2,
      hold: 0.2,
      decay: 0.6,
    },
    ...clang(740, 0.14, 0.5),
  ],
  apparition: [...growl(58, 0.7), ...clang(147, 0.2, 2)],
  again: [...chime([86, 81, 86, 93], 0.06, 0.11, 0.4), whoosh(3000, 0.2, 0.2, 0.14)],
  shuffle: [0, 0.06, 0.12, 0.18].map((delay) => ({ ...whoosh(2800, 0.6, 0.05, 0.14), delay })),
  page: [whoosh(3200, 0.6, 0.12, 0.12)],
  toll: clang(196, 0.26, 3),
} satisfies Record<string, Sound>;

export const ELEMENT_SOUNDS: Readonly<Record<Element, Sound>> = {
  fire: [whoosh(260, 5, 0.25, 0.34), ...SOUNDS.fire],
  frost: chime([100, 96, 103], 0.03, 0.07, 0.35),
  storm: [
    { wave: "sawtooth", pitch: 1900, glide: 0.06, loudness: 0.12, decay: 0.2 },
    { wave: "noise", pitch: 4200, glide: 0.05, loudness: 0.4, decay: 0.5 },
  ],
  tide: [whoosh(1500, 0.25, 0.3, 0.22)],
  venom: [{ wave: "sine", pitch: 190, glide: 2.6, vibrato: 300, loudness: 0.14, decay: 0.25 }],
  blood: thud(170, 0.2, 0.18),
  fang: [whoosh(3400, 0.3, 0.08, 0.26)],
  iron: clang(360, 0.15, 0.4),
  void: [{ wave: "sine", pitch: 420, glide: 0.12, loudness: 0.26, attack: 0.08, decay: 0.5 }],
  dawn: chime([81, 88], 0.02, 0.09, 1),
};

/** It climbs an octave through a beam, below the ticks. `done` is the share that has gone by. */
export function beamHum(done: number, seconds: number): Sound {
  const attack = Math.min(0.03, seconds);
  const rise = { glide: 2 ** (1 - done), attack, hold: seconds - attack, decay: 0.06 };
  const pitch = 220 * 2 ** done;
  return [
    { ...rise, wave: "triangle", pitch, loudness: 0.15, doubled: true },
    { ...rise, wave: "noise", pitch: pitch * 2, loudness: 0.12 },
  ];
}

const PENTATONIC = [0, 2, 4, 7, 9];

/** One note of a cascade. Notes turn in threes, about a pitch that climbs three octaves with `heat`. */
export function cascadeNote(heat: number, turn: number): Sound {
  const step = Math.round(heat * 15) + (turn % 3);
  const note = 62 + 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0);
  return chime([note], 0, 0.13, 0.25);
}

/** A run of Perfects climbs this scale. */
const PERFECT_RUN = [81, 83, 86, 88, 90, 93];

export function pressSound(grade: Grade | "fumble", streak: number): Sound {
  switch (grade) {
    case "perfect": {
      const note = PERFECT_RUN[Math.min(streak, PERFECT_RUN.length - 1)] ?? 0;
      return [
        { wave: "noise", pitch: 6800, glide: 0.5, loudness: 0.4, attack: 0.001, decay: 0.12 },
        { wave: "sine", pitch: 120, glide: 0.4, loudness: 0.45, decay: 0.35 },
        ...clang(hertz(note), 0.3, 1.9),
        ...chime([note - 12, note + 7, note + 12], 0.045, 0.12, 1.6),
      ];
    }
    case "parry":
      return [
        { wave: "noise", pitch: 4200, loudness: 0.3, attack: 0.001, decay: 0.08 },
        ...clang(640, 0.26, 0.55),
      ];
    case "guard":
      return [...thud(240, 0.25, 0.12), ...clang(300, 0.1, 0.2)];
    case "miss":
    case "fumble":
      return [whoosh(800, 0.45, 0.09, 0.2)];
  }
}
