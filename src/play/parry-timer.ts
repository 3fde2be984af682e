import { type ReadonlySignal, signal } from "@preact/signals-core";
import { gradeFor } from "../sim/fight/parry.ts";
import { judgePress } from "../sim/fight/timing.ts";
import { choicesOf } from "../sim/legal.ts";
import type { Attack, Command, Content, State } from "../sim/types/index.ts";
import type { Cue } from "./cue.ts";
import { type MoveListener, PressLog } from "./press-log.ts";
import { afterGrade, answerableBlows, layOut, type TimedBlow, type WindUp } from "./wind-up.ts";

/** What the timer needs of the game that it serves. */
interface TimedGame {
  readonly content: Content;
  readonly state: ReadonlySignal<State>;
  readonly timingOffset: number;
  teachesParry: boolean;
  dispatch(command: Command): Promise<void>;
}

/** A press may still be on its way to us when its window closes. */
const DELIVERY = 40;

export function attackOf({ phase }: State): Attack | null {
  return phase.kind === "parry" ? phase.attack : null;
}

/** Lays each attack out in time, and turns presses, or the lack of them, into commands. Times are on the game's clock. */
export class ParryTimer {
  readonly windUp = signal<WindUp | null>(null);
  readonly #game: TimedGame;
  readonly #tell: (cue: Cue) => void;
  readonly #log: PressLog;
  /** The game's timing offset as the wind-up began, so that it never changes within a move. */
  #offset = 0;
  #lastFumble: number | null = null;
  /** Whether a pause or a reload broke into the attack, which then starts again with a count-in. */
  #cutOff: boolean;

  constructor(game: TimedGame, tell: (cue: Cue) => void, onMove: MoveListener) {
    this.#game = game;
    this.#tell = tell;
    this.#log = new PressLog(onMove);
    this.#cutOff = game.state.peek().phase.kind === "parry";
  }

  /** The first blow of the wind-up that has no grade yet. */
  nextBlow(): TimedBlow | undefined {
    const windUp = this.windUp.peek();
    return windUp?.blows[windUp.graded];
  }

  press(time: number): void {
    this.#log.press(time);
    const game = this.#game;
    const windUp = this.windUp.peek();
    const attack = attackOf(game.state.peek());
    if (!windUp || !attack) return;
    const impacts = answerableBlows(windUp).map(({ impact }) => impact);
    let at = time - this.#offset;
    if (impacts[0] === undefined || at < windUp.start) return;
    // A blow that has stopped to wait is parried, however late the press and whatever came before.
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
    if (!this.nextBlow()) return;
    const command = { type: "parry", offset: press.offset, restarted: windUp.restarted } as const;
    const grade = gradeFor({ content: game.content, state: game.state.peek() }, command);
    this.#tell({ kind: "press", offset: press.offset, grade });
    void game.dispatch(command);
  }

  /** Misses a blow whose window has closed, or starts the next attack once no beat is `playing`. */
  run(now: number, playing: boolean): void {
    this.#log.settle(now - DELIVERY);
    const game = this.#game;
    const state = game.state.peek();
    const attack = attackOf(state);
    if (!attack) return;
    const next = this.nextBlow();
    if (next) {
      const closes = next.impact + attack.windows.late + Math.max(0, this.#offset);
      if (now > closes + DELIVERY) this.#miss();
    } else if (playing) {
      return;
    } else if (state.assists.noTiming) {
      const [only, other] = choicesOf({ content: game.content, state });
      if (only && !other) void game.dispatch(only);
    } else {
      this.#lastFumble = null;
      this.#offset = game.timingOffset;
      const windUp = layOut(attack, now, this.#cutOff, game.teachesParry);
      this.#log.begin(windUp);
      this.#show(windUp);
    }
  }

  /** Keeps the wind-up true to the state that a command has led to. */
  follow(command: Command, state: State): void {
    if (command.type !== "parry") {
      if (state.assists.noTiming) this.windUp.value = null;
      return;
    }
    this.#cutOff = this.#game.teachesParry = false;
    const windUp = this.windUp.peek();
    // An attack with no blow graded is the next one, and no part of this wind-up.
    const attack = attackOf(state);
    if (windUp && this.nextBlow()) this.#show(afterGrade(windUp, attack?.graded ? attack : null));
  }

  /** A blow already past is a Miss, and the rest of the move starts again later. */
  interrupt(now: number): void {
    this.#log.clear();
    while ((this.nextBlow()?.impact ?? Infinity) < now) this.#miss();
    if (!this.nextBlow()) return;
    this.#cutOff = true;
    this.windUp.value = null;
  }

  /** Drops a wind-up whose blows have all been graded, and have all landed by this time. */
  dropIfOver(now: number): void {
    const lastImpact = this.windUp.peek()?.blows.at(-1)?.impact ?? Infinity;
    if (!this.nextBlow() && now >= lastImpact) this.windUp.value = null;
  }

  #miss(): void {
    if (this.nextBlow()) void this.#game.dispatch({ type: "parry", offset: null });
  }

  #show(windUp: WindUp): void {
    this.#log.follow(windUp);
    this.windUp.value = windUp;
    this.#tell({ kind: "windUp", windUp });
  }
}
