import { type Key, SCALES } from "./keys.ts";
import { hertz, play } from "./synth.ts";
import type { Theme } from "./themes.ts";
import { DRUMS, type Voice, VOICES } from "./voices.ts";

const DEGREES = "xyz123456789abc";
export const STEPS_PER_BAR = 8;
/** The time constant of a fade, in seconds. After ten of them nothing can be heard. */
const CROSSFADE = 0.35;

export function stepsOf(line: string): string {
  return line.replaceAll(/\s/g, "");
}

/** The note that starts at this step, if one does: its degree from 0, and how many steps it lasts. */
function noteAt(line: string, step: number): { degree: number; steps: number } | null {
  const rest = stepsOf(line).slice(step % stepsOf(line).length);
  const place = DEGREES.indexOf(rest.charAt(0));
  return place < 0 ? null : { degree: place - 3, steps: /^.-*/.exec(rest)?.[0].length ?? 1 };
}

/** One theme being played in one key. */
export class Track {
  /** 0 to 2. Each step up brings in another layer. */
  intensity = 0;
  readonly #theme: Theme;
  readonly #key: Key;
  readonly #fader: GainNode;
  #step = 0;
  #next: number;

  constructor(into: AudioNode, theme: Theme, key: Key) {
    this.#theme = theme;
    this.#key = key;
    this.#next = into.context.currentTime + 0.05;
    this.#fader = new GainNode(into.context, { gain: 0 });
    this.#fader.gain.setTargetAtTime(1, this.#next, CROSSFADE / 2);
    this.#fader.connect(into);
  }

  /** Schedules every step that starts before this time on the audio clock. */
  playUntil(time: number): void {
    // After a stall it picks up from now, instead of playing all that it missed at once.
    this.#next = Math.max(this.#next, this.#fader.context.currentTime);
    for (; this.#next < time; this.#next += this.#stepLength) this.#playStep(this.#step++);
  }

  fadeOut(): void {
    this.#fader.gain.setTargetAtTime(0, this.#fader.context.currentTime, CROSSFADE);
    setTimeout(() => this.#fader.disconnect(), CROSSFADE * 10_000);
  }

  /** Seconds, at two steps a beat. */
  get #stepLength(): number {
    return 30 / this.#theme.tempo;
  }

  #sound(voice: Voice, degree: number, octave: number, steps: number): void {
    const scale = SCALES[this.#theme.scale ?? this.#key.scale];
    const semitones = 12 * (octave + Math.floor(degree / 7)) + (scale.at(degree % 7) ?? 0);
    for (const tone of voice(hertz(this.#key.root + semitones), steps * this.#stepLength)) {
      play(this.#fader, tone, this.#next);
    }
  }

  #playStep(step: number): void {
    const { chords, lead, bass, lute, drums } = this.#theme;
    const chord = noteAt(chords, Math.floor(step / STEPS_PER_BAR))?.degree ?? 0;
    // The upper chords are taken from below the root, which keeps the parts close together.
    const root = chord > 3 ? chord - 7 : chord;
    const part = (line: string, voice: Voice, from: number, octave: number): void => {
      const note = noteAt(line, step);
      if (note) this.#sound(voice, from + note.degree, octave, note.steps);
    };

    if (step % STEPS_PER_BAR === 0) {
      for (const third of [0, 2, 4]) this.#sound(VOICES.strings, root + third, -1, STEPS_PER_BAR);
    }
    part(bass, VOICES.bass, root, -2);
    part(lute, VOICES.lute, root, -1);
    // Below full intensity the melody rests every third time through, to be less repetitive.
    const rests = this.intensity < 2 && Math.floor(step / stepsOf(lead).length) % 3 === 2;
    if (!rests) part(lead, VOICES[this.#key.lead], 0, 0);
    if (this.intensity === 2) part(lead, VOICES.horn, 0, 0);
    for (const line of drums.slice(0, this.intensity).map(stepsOf)) {
      for (const tone of DRUMS[line.charAt(step % line.length)] ?? [])
        play(this.#fader, tone, this.#next);
    }
  }
}
