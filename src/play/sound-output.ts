import type { Sparring } from "./sparring.ts";

/** What screens may ask of the sound. */
export interface SoundOutput {
  /** The milliseconds that the browser says sound takes to come out, or null while none is playing. */
  latency(): number | null;
  /**
   * Plays the parry's ticks and then a chime on every beat, until the function returned is called.
   * `first` is on `performance.now()`, and `every` is in milliseconds.
   */
  metronome(first: number, every: number): () => void;
  /** Plays the blows of the Warden in the maker, until the function returned is called. */
  accompany(sparring: Sparring): () => void;
  /** Plays the music of one of the ending's shots in place of any other, until it is given null. */
  score(shot: string | null): Promise<void>;
}
