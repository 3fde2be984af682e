import { signal } from "@preact/signals-core";
import { GAP, snapTaps, TAPPED } from "../sim/duel/rhythm.ts";
import { MOST_BLOWS, PARRY } from "../sim/fixed.ts";
import type { BlowStyle, Rhythm, Tap } from "../sim/types/index.ts";
import type { Clock } from "./clock.ts";
import type { Sparring } from "./sparring.ts";

/** Milliseconds of quiet that end a rhythm: a little over the longest gap that one may have. */
const QUIET = GAP.most + 100;
/** After its last blow, a full rhythm waits this long to be played back, so that the blow is felt. */
const BREATH = 350;

export interface RecorderSetup {
  readonly clock: Clock;
  readonly sparring: Sparring;
  readonly moves: number;
  /** With no timing, no pause ends a rhythm. */
  readonly patient: () => boolean;
  readonly keep: (move: number, rhythm: Rhythm) => void;
}

/** Turns presses into a Warden's rhythms, one move after another. */
export class Recorder {
  /** The move that taps go to. Past the last one, the Warden still strikes and nothing is kept. */
  readonly move = signal(0);
  readonly taps = signal<readonly Tap[]>([]);
  /** The move whose rhythm was last kept, until the next press. */
  readonly kept = signal<number | null>(null);
  readonly #setup: RecorderSetup;
  /** When the press that is still down began, if it may yet become a beam. */
  #heldFrom: number | null = null;
  /** The same, once it has become one. */
  #beamFrom: number | null = null;
  #playback: { move: number; rhythm: Rhythm } | null = null;

  constructor(setup: RecorderSetup) {
    this.#setup = setup;
  }

  /** With no style, the pause before the press and its length decide. */
  press(stamp: number, style?: BlowStyle): void {
    const { clock, sparring, moves } = this.#setup;
    if (this.taps.peek().length === MOST_BLOWS) this.finish();
    const down = clock.timeOf(stamp);
    const tap = { down, up: down + (style === "beam" ? PARRY.beam : 0), style };
    const taps = [...this.taps.peek(), tap];
    const move = this.move.peek();
    this.#heldFrom = style ? null : down;
    this.#beamFrom = this.#playback = this.kept.value = null;
    if (move < moves) this.taps.value = taps;
    sparring.strike(move % moves, snapTaps(taps).blows.at(-1)?.style ?? "plain");
  }

  release(stamp: number): void {
    const down = this.#beamFrom;
    this.#heldFrom = this.#beamFrom = null;
    // A page that has stalled hears of a release late, and may have taken a short press for a beam.
    if (down !== null && this.#setup.clock.timeOf(stamp) - down < TAPPED.beam)
      this.#replaceLast({ down, up: down });
  }

  /** Keeps what has been tapped, if anything, and goes on to the next move. */
  finish(): void {
    const [taps, move] = [this.taps.peek(), this.move.peek()];
    this.#heldFrom = this.#playback = null;
    if (taps.length === 0) return;
    const rhythm = snapTaps(taps);
    this.#setup.keep(move, rhythm);
    this.taps.value = [];
    this.kept.value = move;
    this.move.value = move + 1;
    this.#playback = { move, rhythm };
  }

  /** Sends the next taps to this move. */
  choose(move: number): void {
    this.finish();
    this.#playback = this.kept.value = null;
    this.move.value = move;
  }

  /** Gives a move a whole rhythm, in place of any taps, and plays it back. */
  take(move: number, rhythm: Rhythm): void {
    this.taps.value = [];
    this.choose(move);
    this.#setup.keep(move, rhythm);
    this.kept.value = move;
    this.#setup.sparring.playBack(move, rhythm);
  }

  /** Call it once a frame. */
  advance(): void {
    const { clock, sparring, patient, moves } = this.#setup;
    const now = clock.now();
    if (this.#heldFrom !== null && now - this.#heldFrom >= TAPPED.beam) {
      this.#replaceLast({ down: this.#heldFrom, up: now + PARRY.beam, style: "beam" });
      this.#beamFrom = this.#heldFrom;
      this.#heldFrom = null;
      sparring.strike(this.move.peek() % moves, "beam");
    }
    const taps = this.taps.peek();
    const wait = taps.length === MOST_BLOWS ? BREATH : patient() ? Infinity : QUIET;
    if (this.#heldFrom === null && now >= (taps.at(-1)?.up ?? Infinity) + wait) this.finish();
    if (!this.#playback || sparring.busy) return;
    sparring.playBack(this.#playback.move, this.#playback.rhythm);
    this.#playback = null;
  }

  #replaceLast(tap: Tap): void {
    const taps = this.taps.peek();
    if (taps.length > 0) this.taps.value = taps.with(-1, tap);
  }
}
