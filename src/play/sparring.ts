import { signal } from "@preact/signals-core";
import { PARRY } from "../sim/fixed.ts";
import type { BlowStyle, Rhythm } from "../sim/types/index.ts";
import type { Clock } from "./clock.ts";
import type { TimedBlow } from "./wind-up.ts";

type SparredBlow = Pick<TimedBlow, "impact" | "end" | "style">;

/** What the Warden in the maker is doing, on the page's clock. */
export interface Flurry {
  readonly start: number;
  readonly blows: readonly SparredBlow[];
  /** Which of its three moves it is. */
  readonly move: number;
  /** Whether it is a whole rhythm, shown as a friend will meet it. If not, it answers taps. */
  readonly playback: boolean;
}

export type SparringCue =
  | { readonly kind: "grow" | "roar" }
  | { readonly kind: "swing"; readonly style: BlowStyle }
  | {
      readonly kind: "land";
      readonly blow: SparredBlow;
      /** How many blows of the flurry came before it. */
      readonly order: number;
      readonly parried: boolean;
    };

/** Milliseconds from a tap to its blow: just long enough for each style to be seen. */
const ANSWER: Readonly<Record<BlowStyle, number>> = { plain: 90, held: 330, feint: 230, beam: 160 };
/** However fast the taps come, each blow is seen on its own. */
const LEAST_APART = 90;
/** A tap this long after the last blow starts a new flurry. */
const LULL = 900;

function timed(impact: number, style: BlowStyle): SparredBlow {
  return { impact, end: impact + (style === "beam" ? PARRY.beam : 0), style };
}

/** A Warden striking for show. No rules are played: the stage and the sound only follow its cues. */
export class Sparring {
  readonly flurry = signal<Flurry | null>(null);
  /** How many of the flurry's blows have landed. */
  readonly landed = signal(0);
  readonly #clock: Clock;
  readonly #listeners = new Set<(cue: SparringCue) => void>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  listen(listener: (cue: SparringCue) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  tell(cue: SparringCue): void {
    for (const listener of this.#listeners) listener(cue);
  }

  /** Answers a tap at once. It cuts short a playback, or a beam. */
  strike(move: number, style: BlowStyle): void {
    const now = this.#clock.now();
    const was = this.flurry.peek();
    const goesOn = was && !was.playback && now < (was.blows.at(-1)?.end ?? 0) + LULL;
    const before = (goesOn ? was.blows : []).map((blow) => ({
      ...blow,
      end: Math.max(blow.impact, Math.min(blow.end, now)),
    }));
    const impact = Math.max(now + ANSWER[style], (before.at(-1)?.end ?? -Infinity) + LEAST_APART);
    const blows = [...before, timed(impact, style)];
    if (!goesOn) this.landed.value = 0;
    this.flurry.value = { start: now - LEAST_APART, blows, move, playback: false };
    this.tell({ kind: "swing", style });
  }

  /** Plays a rhythm exactly as a fight would. */
  playBack(move: number, rhythm: Rhythm): void {
    const start = this.#clock.now();
    let free = start;
    const blows = rhythm.blows.map(({ after, style }) => {
      const blow = timed(free + after, style);
      free = blow.end;
      return blow;
    });
    this.landed.value = 0;
    this.flurry.value = { start, blows, move, playback: true };
  }

  /** Whether a blow is still to land, or a beam to end. */
  get busy(): boolean {
    return this.#clock.now() <= (this.flurry.peek()?.blows.at(-1)?.end ?? -Infinity);
  }

  roar(): void {
    this.rest();
    this.tell({ kind: "roar" });
  }

  rest(): void {
    this.flurry.value = null;
  }

  /** Call it once a frame. */
  advance(): void {
    const flurry = this.flurry.peek();
    for (let blow; flurry && (blow = flurry.blows[this.landed.peek()]);) {
      if (blow.impact > this.#clock.now()) return;
      this.tell({ kind: "land", blow, order: this.landed.value++, parried: flurry.playback });
    }
  }
}
