import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { gradeFor } from "../sim/fight/parry.ts";
import { judgePress } from "../sim/fight/timing.ts";
import { choicesOf } from "../sim/legal.ts";
import { step } from "../sim/step.ts";
import type { Attack, Command, Content, GameEvent, Refusal, State } from "../sim/types/index.ts";
import type { Clock } from "./clock.ts";
import type { Cue } from "./cue.ts";
import { lengthOf } from "./pacing.ts";
import { BeatQueue } from "./queue.ts";
import { afterGrade, answerableBlows, layOut, type WindUp } from "./wind-up.ts";

/** One accepted command and all that came of it. */
export interface Taken {
  readonly before: State;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

export interface Setup {
  readonly content: Content;
  readonly state: State;
  readonly clock: Clock;
  /** Saves a step. It is never waited for by play, and must not reject. */
  readonly keep?: (taken: Taken) => Promise<void>;
  /** A run that is only watched: no press counts, and no blow goes by on its own. */
  readonly watched?: boolean;
}

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(command: Command, refusal: Refusal) {
    super(`"${command.type}" was refused: ${refusal}.`);
    this.refusal = refusal;
  }
}

/** A press may still be on its way to us when its window closes. */
const DELIVERY = 40;
const TRAIL = 20;

function attackOf({ phase }: State): Attack | null {
  return phase.kind === "parry" ? phase.attack : null;
}

/** A game in progress: takes commands, plays their events in time, and times the parry. It starts frozen. */
export class Game {
  readonly content: Content;
  readonly watched: boolean;
  /** 1, 2 or 3. It shortens beats and never a wind-up. */
  speed = 1;
  /** Milliseconds taken off every press. */
  timingOffset = 0;
  /** Makes the next wind-up wait for the press. */
  teachesParry = false;
  /** The last few commands, each with the state before it, from which a crash can be replayed. */
  readonly trail: Pick<Taken, "before" | "command">[] = [];

  readonly #clock: Clock;
  readonly #keep: Setup["keep"];
  readonly #queue = new BeatQueue();
  readonly #listeners = new Set<(cue: Cue) => void>();
  readonly #state;
  readonly #shown;
  readonly #busy = signal(false);
  readonly #windUp = signal<WindUp | null>(null);
  readonly #frozen = signal(true);
  readonly #chosen = signal(0);
  readonly #now = signal(0);
  #stopFrames: (() => void) | null = null;
  /** The page clock's time at which the game's reads zero. */
  #origin = 0;
  #frozenAt = 0;
  #lastFumble: number | null = null;
  #cutOff: boolean;

  /** What the rules hold now. */
  readonly state: ReadonlySignal<State>;
  /** The state as played so far, which is what the player should see. */
  readonly shown: ReadonlySignal<State>;
  /** Whether beats are still playing. */
  readonly busy: ReadonlySignal<boolean> = this.#busy;
  readonly windUp: ReadonlySignal<WindUp | null> = this.#windUp;
  /** `time` as of the last frame. Whatever reads it renders every frame. */
  readonly now: ReadonlySignal<number> = this.#now;
  readonly frozen: ReadonlySignal<boolean> = this.#frozen;
  /** The foe last chosen while it lives, and otherwise the first that does. 0 outside a fight. */
  readonly target = computed(() => {
    const living = this.#shown.value.fight?.foes.filter((foe) => foe.health > 0) ?? [];
    return (living.find((foe) => foe.id === this.#chosen.value) ?? living[0])?.id ?? 0;
  });

  constructor({ content, state, clock, keep, watched = false }: Setup) {
    this.content = content;
    this.watched = watched;
    this.#clock = clock;
    this.#keep = keep;
    this.state = this.#state = signal(state);
    this.shown = this.#shown = signal(state);
    this.#cutOff = state.phase.kind === "parry";
  }

  /** The game's clock, in milliseconds. It stands still while frozen, and while a blow waits for its press. */
  get time(): number {
    const time = this.#frozen.peek() ? this.#frozenAt : this.#clock.now() - this.#origin;
    const windUp = this.#windUp.peek();
    return windUp?.waits ? Math.min(time, windUp.blows[0]?.impact ?? time) : time;
  }

  listen(listener: (cue: Cue) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  aimAt(foe: number): void {
    this.#chosen.value = foe;
  }

  /** Settles once the step is saved. Throws `Refused` if the rules won't take the command. */
  dispatch(command: Command): Promise<void> {
    const before = this.#state.peek();
    if (this.trail.push({ before, command }) > TRAIL) this.trail.shift();
    const snapshots: State[] = [];
    const result = step(this.content, before, command, (_, state) => snapshots.push(state));
    if ("refused" in result) throw new Refused(command, result.refused);
    const saved = this.#keep?.({ before, command, ...result });
    batch(() => {
      this.#state.value = result.state;
      this.#schedule({ before, command, ...result }, snapshots);
      this.advance();
    });
    return saved ?? Promise.resolve();
  }

  /** The one parry button. `stamp` is the input event's own timestamp. */
  press(stamp: number): void {
    const windUp = this.#windUp.peek();
    const attack = attackOf(this.#state.peek());
    if (!windUp || !attack || this.#frozen.peek()) return;
    const impacts = answerableBlows(windUp).map(({ impact }) => impact);
    let at = this.#clock.timeOf(stamp) - this.#origin - this.timingOffset;
    if (impacts[0] === undefined || at < windUp.start) return;
    if (windUp.waits && at > impacts[0]) {
      at = Math.min(at, impacts[0] + attack.windows.parry);
      this.#lastFumble = null;
    }

    const press = judgePress(attack.windows, impacts, at, this.#lastFumble);
    if (!press) return;
    if (press.fumbled) {
      this.#lastFumble = at;
      this.#tell({ kind: "press", offset: press.offset, grade: "fumble" });
      return;
    }
    for (let passed = 0; passed < press.blow; passed++) this.#miss();
    if (!this.#nextBlow()) return;
    const command = { type: "parry", offset: press.offset, restarted: windUp.restarted } as const;
    const grade = gradeFor({ content: this.content, state: this.#state.peek() }, command);
    this.#tell({ kind: "press", offset: press.offset, grade });
    void this.dispatch(command);
  }

  /** Stops the game's clock. A blow already past is a Miss, and the rest of the move starts again later. */
  freeze(): void {
    if (this.#frozen.peek()) return;
    this.#frozenAt = this.time;
    this.#frozen.value = true;
    this.#stopFrames?.();
    while ((this.#nextBlow()?.impact ?? Infinity) < this.#frozenAt) this.#miss();
    if (this.#nextBlow()) {
      this.#cutOff = true;
      this.#windUp.value = null;
    }
  }

  thaw(): void {
    if (!this.#frozen.peek()) return;
    this.#origin = this.#clock.now() - this.#frozenAt;
    this.#frozen.value = false;
    this.#stopFrames = this.#clock.onFrame(() => this.advance());
    this.advance();
  }

  /** Jumps to the end of whatever is being played. */
  skip(): void {
    this.#queue.clear();
    batch(() => {
      if (!this.#nextBlow()) this.#windUp.value = null;
      this.#shown.value = this.#state.peek();
      this.#tell({ kind: "cut" });
      this.advance();
    });
  }

  /** Plays whatever has come due. The stage calls it before drawing, so a frame is never a beat behind. */
  advance(): void {
    const now = this.time;
    batch(() => {
      this.#now.value = now;
      for (let beat; (beat = this.#queue.takeDue(now));) {
        this.#shown.value = beat.state;
        this.#tell({ kind: "beat", ...beat });
      }
      const playing = this.#queue.isPlaying(now);
      this.#busy.value = playing;
      if (!playing) this.#shown.value = this.#state.peek();
      const lastImpact = this.#windUp.peek()?.blows.at(-1)?.impact ?? Infinity;
      if (!this.#nextBlow() && now >= lastImpact) this.#windUp.value = null;
      if (!this.#frozen.peek() && !this.watched) this.#runAttack(now, playing);
    });
  }

  #nextBlow(): WindUp["blows"][number] | undefined {
    const windUp = this.#windUp.peek();
    return windUp?.blows[windUp.graded];
  }

  #miss(): void {
    if (this.#nextBlow()) void this.dispatch({ type: "parry", offset: null });
  }

  #runAttack(now: number, playing: boolean): void {
    const state = this.#state.peek();
    const attack = attackOf(state);
    if (!attack) return;
    const next = this.#nextBlow();
    if (next) {
      const closes = next.impact + attack.windows.late + Math.max(0, this.timingOffset);
      if (now > closes + DELIVERY) this.#miss();
    } else if (playing) {
      return;
    } else if (state.assists.noTiming) {
      const [only, other] = choicesOf({ content: this.content, state });
      if (only && !other) void this.dispatch(only);
    } else {
      this.#lastFumble = null;
      this.#setWindUp(layOut(attack, now, this.#cutOff, this.teachesParry));
    }
  }

  #setWindUp(windUp: WindUp): void {
    this.#windUp.value = windUp;
    this.#tell({ kind: "windUp", windUp });
  }

  #schedule({ before, command, events, state }: Taken, snapshots: readonly State[]): void {
    const now = this.time;
    const attack = attackOf(state);
    const windUp = this.#windUp.peek();
    const timed = command.type === "parry" ? this.#nextBlow() : undefined;
    // Between the blows of one move nothing takes time, so that nothing can move a later blow.
    const midMove = !!timed && !!attack?.graded;
    const played = events.map((event, index) => ({ event, state: snapshots[index] ?? state }));
    const blow = attackOf(before)?.blows[0];

    if (command.type === "parry") this.#cutOff = this.teachesParry = false;
    if (timed && windUp) {
      // The time spent waiting for the press never happened.
      if (windUp.waits) this.#origin = this.#clock.now() - now;
      this.#setWindUp(afterGrade(windUp, midMove ? attack : null));
    } else if (command.type === "parry" && blow) {
      played.unshift({ event: { type: "lunged", who: blow.foe, move: blow.move }, state: before });
    } else if (state.assists.noTiming) {
      this.#windUp.value = null;
    }
    const all = played.map(({ event }) => event);
    const pending = played.map((beat, index) => ({
      ...beat,
      length: midMove ? 0 : lengthOf(beat.event, all.slice(index + 1)) / this.speed,
    }));
    this.#queue.add(pending, Math.max(now, timed?.impact ?? now));
  }

  #tell(cue: Cue): void {
    for (const listener of this.#listeners) listener(cue);
  }
}
