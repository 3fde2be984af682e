import type { Beat } from "../play/cue.ts";
import { isSpilt, latestExchange } from "../play/exchange.ts";
import { chime, clang, later, type Sound, SOUNDS, thud, whoosh } from "./sounds.ts";
import { hertz, type Tone } from "./synth.ts";

/** A Walker's own sound for a beat, or nothing if the usual one is right. */
export type OwnSounds = (beat: Pick<Beat, "event" | "state">) => Sound | undefined;

/** Each point of tempo rings one step higher, and a Flourish plays them back. */
const TEMPO_NOTES = [74, 78, 81, 85, 86, 90];

function steel(step: number, loudness: number): Sound {
  return clang(hertz(TEMPO_NOTES[step] ?? 93), loudness, 0.7);
}

const duellist: OwnSounds = ({ event, state }) => {
  const tempo = state.hero.statuses.tempo ?? 0;
  if (event.type === "laneTaken")
    return [...SOUNDS.run, ...chime([105, 107, 105], 0.17, 0.02, 0.12)];
  if (event.type === "afflicted" && event.status === "tempo") return steel(tempo - 1, 0.13);
  if (event.type === "acted" && event.skill === "thrust")
    return later(0.17, [whoosh(2600, 2.6, 0.08, 0.3), ...thud(280, 0.14, 0.06)]);
  if (event.type === "acted" && event.skill === "flourish")
    return [whoosh(3000, 2.8, 0.2, 0.24), ...later(0.08, clang(2350, 0.08, 0.9))];
  if (event.type === "hurt" && event.source.id === "flourish") {
    const hits = latestExchange(state).filter(
      (it) => it.type === "hurt" && it.source.id === "flourish",
    );
    return [...SOUNDS.sting, ...steel(hits.length - 1, 0.2)];
  }
  if (isSpilt({ event, state }))
    return [...chime([90, 85, 79, 72], 0.05, 0.1, 0.3), ...clang(1480, 0.1, 0.25)];
  return undefined;
};

const GLASS = chime([98, 103, 100], 0.13, 0.03, 0.3);

const lampwright: OwnSounds = ({ event, state }) => {
  if (event.type === "laneTaken") return [...SOUNDS.run, ...GLASS];
  if (event.type === "flame" && event.change < 0 && state.fight)
    return [whoosh(180, 7, 0.2, 0.4), ...thud(70, 0.3, 0.5), ...later(0.12, SOUNDS.fire)];
  if (event.type !== "acted") return undefined;
  if (event.skill === "shutter")
    return [0.1, 0.17, 0.23, 0.28].flatMap((delay) =>
      later(delay, clang(1100 - delay * 1500, 0.09, 0.08)),
    );
  if (event.skill !== "glare") return undefined;
  // One note of the chord for each lamp that is lit.
  const chord = [69, 76, 81, 85, 88].slice(0, Math.max(1, state.flame));
  const swell = { wave: "sine", loudness: 0.07, attack: 0.24, decay: 0.7, vibrato: 18 } as const;
  return [whoosh(500, 6, 0.3, 0.18), ...chord.map((note) => ({ ...swell, pitch: hertz(note) }))];
};

/** A church bell: its hum, prime, minor third, fifth and octaves. */
function bell(pitch: number, loudness: number, decay: number): Sound {
  return [0.5, 1, 1.19, 1.5, 2, 3, 4.1].map((times, index) => ({
    wave: "sine",
    pitch: pitch * times,
    loudness: loudness * (times === 2 ? 0.9 : 0.8 / (1 + index * 0.45)),
    attack: 0.002,
    decay: decay / (1 + index * 0.35),
  }));
}

const bellBearer: OwnSounds = ({ event, state: { hero } }) => {
  if (event.type === "laneTaken")
    return [...thud(90, 0.2, 0.14), ...later(0.4, thud(84, 0.2, 0.14)), ...bell(294, 0.025, 1.2)];
  if (event.type !== "acted") return undefined;
  if (event.skill === "rampart")
    return later(0.18, [...thud(66, 0.6, 0.5), whoosh(240, 2.4, 0.16, 0.3), ...bell(294, 0.03, 1)]);
  if (event.skill !== "toll") return undefined;
  // The more shield goes into it, the deeper and longer it rings.
  const weight = Math.min(1, (2 * hero.shield) / hero.maxHealth);
  const note = weight > 0.66 ? 55 : weight > 0.33 ? 57 : 62;
  return [
    whoosh(220, 2, 0.2, 0.2),
    ...later(0.22, bell(hertz(note), 0.13 + 0.1 * weight, 2.2 + 3 * weight)),
  ];
};

function whistle(pitch: number, glide: number, delay: number): Tone {
  return {
    wave: "sine",
    pitch,
    glide,
    loudness: 0.09,
    attack: 0.02,
    hold: 0.07,
    decay: 0.06,
    delay,
  };
}

function bark(pitch: number, delay = 0): Sound {
  return later(delay, [
    {
      wave: "sawtooth",
      pitch,
      glide: 0.55,
      cutoff: 5,
      loudness: 0.24,
      attack: 0.012,
      hold: 0.04,
      decay: 0.13,
    },
    { wave: "noise", pitch: pitch * 2.6, glide: 0.6, loudness: 0.22, attack: 0.01, decay: 0.13 },
  ]);
}

const SNARL: Sound = [82, 91].map((pitch) => ({
  wave: "sawtooth",
  pitch,
  cutoff: 9,
  loudness: 0.12,
  attack: 0.08,
  hold: 0.25,
  decay: 0.25,
}));

const houndkeeper: OwnSounds = ({ event }) => {
  if (event.type === "laneTaken")
    return [
      ...SOUNDS.run,
      ...later(
        0.07,
        SOUNDS.fire.map((paw) => ({ ...paw, pitch: 900 })),
      ),
    ];
  if (event.type === "acted" && event.skill === "sic")
    return [whistle(1500, 1.6, 0), whistle(1700, 1.6, 0.14), ...SOUNDS.swing];
  if (event.type === "acted" && event.skill === "heel")
    return [whistle(2300, 0.55, 0), ...SOUNDS.swing];
  if (event.type === "hurt" && event.source.id === "hound")
    return [
      ...thud(260, 0.32, 0.14),
      { wave: "noise", pitch: 3600, loudness: 0.3, attack: 0.001, decay: 0.04 },
    ];
  if (!("companion" in event) || event.companion !== "hound") return undefined;
  if (event.type === "covering") return SNARL;
  if (event.type !== "covered")
    return event.type === "bit" ? bark(340) : [...bark(380), ...bark(420, 0.2)];
  const yelp: Tone = { wave: "triangle", pitch: 1150, glide: 0.55, loudness: 0.16, decay: 0.2 };
  const whine = { ...yelp, pitch: 900, vibrato: 70, attack: 0.1, decay: 0.9, delay: 0.25 };
  return [...thud(140, 0.4), yelp, ...(event.down ? [whine] : [])];
};

function wingbeats(count: number): Sound {
  return Array.from({ length: count }, (_, beat) => ({
    ...whoosh(620, 0.6, 0.07, 0.26),
    delay: beat * 0.13,
  }));
}

const CHATTER: Sound = [0, 0.06, 0.12, 0.18].map((delay) => ({
  wave: "square",
  pitch: 1250 - delay * 900,
  glide: 0.7,
  cutoff: 3,
  loudness: 0.07,
  decay: 0.05,
  delay,
}));

const magpie: OwnSounds = ({ event }) => {
  if (event.type === "laneTaken") return wingbeats(5);
  if (event.type === "stole")
    return [
      whoosh(500, 10, 0.25, 0.2),
      ...chime([74, 81, 86, 93], 0.07, 0.1, 0.4),
      ...later(0.3, [...SOUNDS.gem, ...CHATTER]),
    ];
  if (event.type === "hurt" && event.source.id === "peck") return thud(480, 0.34, 0.09);
  if (event.type !== "acted") return undefined;
  if (event.skill === "peck") return wingbeats(2);
  return event.skill === "lure" ? chime([100, 96, 103, 98, 105, 100], 0.055, 0.06, 0.4) : undefined;
};

export const WALKER_SOUNDS: Readonly<Record<string, OwnSounds>> = {
  duellist,
  lampwright,
  "bell-bearer": bellBearer,
  houndkeeper,
  magpie,
};
