import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { ModeRules } from "../sim/modes/mode.ts";
import { modeOf } from "../sim/modes/table.ts";
import { foeOf } from "../sim/rivals/carried.ts";
import { step } from "../sim/step.ts";
import type { Command, Content, Foe, GameEvent, State } from "../sim/types/index.ts";
import type { Clock } from "./clock.ts";
import type { Cue } from "./cue.ts";
import { lengthsOf } from "./pacing.ts";
import { attackOf, ParryTimer } from "./parry-timer.ts";
import type { MoveListener } from "./press-log.ts";
import { BeatQueue } from "./queue.ts";
import { waitsAt, type WindUp } from "./wind-up.ts";

/** One accepted command and all that came of it. */
export interface TakenStep {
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
  readonly save?: (taken: TakenStep) => Promise<void>;
  /** A run that is only watched: no press counts, and no blow goes by on its own. */
  readonly watched?: boolean;
  /** Hears how the player timed each move, once it is over. */
  readonly onMove?: MoveListener;
}

export class Refused extends Error {}

/** How many commands a crash report holds. */
const TRAIL = 20;
/** Any faster, and a Warden would not have finished walking in. */
const CHARGE_SPEED = 2;

/** Milliseconds. Figures that change faster than this can't be read. */
const GLIMPSE = 50;

/** A game in progress: takes commands, and plays their events in time. It starts frozen. */
export class Game {
  readonly content: Content;
  readonly mode: ModeRules;
  readonly watched: boolean;
  /** 1, 2 or 3. It shortens beats and never a wind-up. */
  speed = 1;
  /** Milliseconds taken off every press, from the next wind-up on. */
  timingOffset = 0;
  /** Makes the next wind-up wait for the press. */
  teachesParry = false;
  /** Makes the next beam wait for the press, and then for the release. */
  teachesBeam = false;
  /** The last few commands, each with the state before it, from which a crash can be replayed. */
  readonly trail: Pick<TakenStep, "before" | "command">[] = [];

  readonly #clock: Clock;
  readonly #save: Setup["save"];
  readonly #parry: ParryTimer;
  readonly #queue = new BeatQueue();
  readonly #listeners = new Set<(cue: Cue) => void>();
  readonly #state;
  readonly #shown;
  readonly #glimpsed;
  readonly #busy = signal(false);
  readonly #frozen = signal(true);
  readonly #aimedAt = signal(0);
  readonly #now = signal(0);
  /** The state that a duel's charge led to. */
  readonly #charged = signal<State | null>(null);
  #stopFrames: (() => void) | null = null;
  /** The time on the page's clock at which the game's clock reads zero. */
  #origin = 0;
  #frozenAt = 0;
  #glimpsedAt = -Infinity;

  /** What the rules hold now. */
  readonly state: ReadonlySignal<State>;
  /** The state as played so far, which is what the player should see. */
  readonly shown: ReadonlySignal<State>;
  /** The same, but while beats play it changes at most once in `GLIMPSE`. The screens render by it. */
  readonly glimpsed: ReadonlySignal<State>;
  /** Whether beats are still playing. */
  readonly busy: ReadonlySignal<boolean> = this.#busy;
  /**
   * From a duel's charge until its first action, which may be chosen while the hero runs and the
   * Warden walks in, and is played once they have.
   */
  readonly charging = computed(() => this.#charged.value === this.#state.value);
  /** What the hand shows ahead of the stage: a duel's first turn, until it is taken and the charge is over. */
  readonly firstTurn = computed(() => {
    const state = this.#charged.value;
    const isAhead = state && (this.charging.value || this.#shown.value.phase.kind === "road");
    return isAhead ? { content: this.content, state } : null;
  });
  readonly windUp: ReadonlySignal<WindUp | null>;
  /** `time` as of the last frame. Whatever reads it renders every frame. */
  readonly now: ReadonlySignal<number> = this.#now;
  readonly frozen: ReadonlySignal<boolean> = this.#frozen;
  /** Whether the game's clock keeps pace with the page's, so that the browser's own animations can be left to run. */
  readonly flowing = computed(
    () => !this.#clock.manual && !this.#frozen.value && !this.windUp.value?.waits,
  );
  /** The foe last chosen while it lives, and otherwise the first that does. 0 outside a fight. */
  readonly target = computed(() => {
    const living = this.#shown.value.fight?.foes.filter((foe) => foe.health > 0) ?? [];
    return (living.find((foe) => foe.id === this.#aimedAt.value) ?? living[0])?.id ?? 0;
  });

  constructor({ content, state, clock, save, watched = false, onMove = () => {} }: Setup) {
    this.content = content;
    this.mode = modeOf(state);
    this.watched = watched;
    this.#clock = clock;
    this.#save = save;
    this.state = this.#state = signal(state);
    this.shown = this.#shown = signal(state);
    this.glimpsed = this.#glimpsed = signal(state);
    this.#parry = new ParryTimer(this, (cue) => this.#tell(cue), onMove);
    this.windUp = this.#parry.windUp;
  }

  /** The game's clock, in milliseconds. It stands still while frozen, and while a blow waits for its press. */
  get time(): number {
    const time = this.#frozen.peek() ? this.#frozenAt : this.#clock.now() - this.#origin;
    const windUp = this.windUp.peek();
    return windUp ? Math.min(time, waitsAt(windUp)) : time;
  }

  listen(listener: (cue: Cue) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A kind of foe, which may be one that only this run carries. */
  foeOf(kind: string): Foe {
    return foeOf({ content: this.content, state: this.#state.peek() }, kind);
  }

  aimAt(foe: number): void {
    this.#aimedAt.value = foe;
  }

  /** Settles once the step is saved. Throws `Refused` if the rules won't take the command. */
  dispatch(command: Command): Promise<void> {
    const before = this.#state.peek();
    if (this.trail.push({ before, command }) > TRAIL) this.trail.shift();
    const snapshots: State[] = [];
    const result = step(this.content, before, command, (_, state) => snapshots.push(state));
    if ("refused" in result) throw new Refused(`"${command.type}" was refused: ${result.refused}.`);
    const taken = { before, command, ...result };
    const saved = this.#save?.(taken);
    batch(() => {
      this.#state.value = result.state;
      this.#schedule(taken, snapshots);
      this.#advance();
    });
    return saved ?? Promise.resolve();
  }

  /** The one parry button. `stamp` is the input event's own timestamp, and `by` names the finger, key or button. */
  press(stamp: number, by = ""): void {
    if (!this.#frozen.peek()) this.#parry.press(this.#timeOfInput(stamp), by);
  }

  /** The parry button comes up, which matters only to a beam. */
  release(stamp: number, by = ""): void {
    if (this.windUp.peek()?.holding) this.#parry.release(this.#timeOfInput(stamp), by);
  }

  /** The browser has taken a finger, key or button away, or with no `by`, all of them. */
  loseHold(by?: string): void {
    this.#forgetWait();
    this.#parry.loseHold(by);
  }

  /** Stops the game's clock, now or at an earlier time, and breaks off any attack. */
  freeze(at = this.time): void {
    if (this.#frozen.peek()) return;
    this.#frozenAt = at;
    this.#frozen.value = true;
    this.#stopFrames?.();
    this.#parry.interrupt(this.#frozenAt);
  }

  thaw(): void {
    if (!this.#frozen.peek()) return;
    this.#origin = this.#clock.now() - this.#frozenAt;
    this.#frozen.value = false;
    this.#stopFrames = this.#clock.onFrame(() => this.#advance());
    this.#advance();
  }

  /** Jumps to the end of whatever is being played. */
  skip(): void {
    this.#queue.clear();
    batch(() => {
      this.#parry.dropIfOver(Infinity);
      this.#shown.value = this.#state.peek();
      this.#tell({ kind: "cut" });
      this.#advance();
    });
  }

  #timeOfInput(stamp: number): number {
    const time = this.#clock.timeOf(stamp) - this.#origin;
    this.#forgetWait();
    return time;
  }

  /** Takes the time that a blow has spent waiting for its press off the game's clock. */
  #forgetWait(): void {
    if (this.windUp.peek()?.waits) this.#origin = this.#clock.now() - this.time;
  }

  /** Plays whatever has come due. */
  #advance(): void {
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
      if (!playing || now >= this.#glimpsedAt + GLIMPSE) this.#glimpse(now);
      this.#parry.dropIfOver(now);
      if (!this.#frozen.peek() && !this.watched) this.#parry.run(now, playing);
    });
  }

  #glimpse(now: number): void {
    if (this.#glimpsed.peek() === this.#shown.peek()) return;
    this.#glimpsed.value = this.#shown.peek();
    this.#glimpsedAt = now;
  }

  #schedule({ before, command, events, state }: TakenStep, snapshots: readonly State[]): void {
    const now = this.time;
    const timed = command.type === "parry" ? this.#parry.nextBlow() : undefined;
    this.#forgetWait();
    this.#parry.follow(command, state);

    const played = events.map((event, index) => ({ event, state: snapshots[index] ?? state }));
    const blow = attackOf(before)?.blows[0];
    // With no wind-up to show the blow coming, it needs a beat of its own.
    if (command.type === "parry" && !timed && blow)
      played.unshift({ event: { type: "lunged", who: blow.foe, move: blow.move }, state: before });
    // Between the blows of one move nothing takes time, so that nothing can move a later blow.
    const midMove = !!timed && !!attackOf(state)?.graded;
    const lengths = lengthsOf(
      this.content,
      played.map(({ event }) => event),
    );
    // With no road before it, the Warden has been in sight all along, and the player has asked to fight.
    const charges = command.type === "lane" && before.leg.rows === 0;
    if (charges && state.phase.kind === "action") this.#charged.value = state;
    const speed = Math.max(this.speed, charges ? CHARGE_SPEED : 1);
    const pending = played.map((beat, index) => ({
      ...beat,
      length: midMove ? 0 : (lengths[index] ?? 0) / speed,
    }));
    this.#queue.add(pending, Math.max(now, timed?.end ?? now));
  }

  #tell(cue: Cue): void {
    for (const listener of this.#listeners) listener(cue);
  }
}
