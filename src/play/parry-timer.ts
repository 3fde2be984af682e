import { type ReadonlySignal, signal } from "@preact/signals-core";
import { gradeFor } from "../sim/fight/parry.ts";
import { gradeOf, judgePress } from "../sim/fight/timing.ts";
import { choicesOf } from "../sim/legal.ts";
import type { Attack, Command, CommandOf, Content, State, Windows } from "../sim/types/index.ts";
import type { Cue } from "./cue.ts";
import { type MoveListener, PressLog } from "./press-log.ts";
import {
  afterGrade,
  answerableBlows,
  cutShort,
  layOut,
  type TimedBlow,
  type WindUp,
} from "./wind-up.ts";

/** What the timer needs of the game that it serves. */
interface TimedGame {
  readonly content: Content;
  readonly state: ReadonlySignal<State>;
  readonly timingOffset: number;
  readonly time: number;
  teachesParry: boolean;
  teachesBeam: boolean;
  dispatch(command: Command): Promise<void>;
}

/** A beam that has been caught: by which finger, key or button, and how far from its start. */
interface Hold {
  readonly by: string;
  readonly offset: number;
}

/** A press may still be on its way to us when its window closes. */
const DELIVERY = 40;

export function attackOf({ phase }: State): Attack | null {
  return phase.kind === "parry" ? phase.attack : null;
}

/** Of a beam's two ends, the offset that decides its grade. A late one gets no Guard. */
function worseOf(windows: Windows, press: number, release: number): number {
  const isFarther = Math.abs(release) >= Math.abs(press);
  return isFarther || gradeOf(windows, release) === "miss" ? release : press;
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
  #hold: Hold | null = null;
  /** The tutorial beam is repeated once if it is released too soon, since players are used to tapping. */
  #hasSecondTry = true;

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

  press(time: number, by: string): void {
    // A screen reader's button has no release, so there a second press lets go.
    if (this.#hold) return this.release(time, by);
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
    const next = this.nextBlow();
    if (!next) return;
    const { offset } = press;
    const catches = next.style === "beam" && gradeOf(attack.windows, offset) !== "miss";
    if (!catches) return this.#answer({ offset }, offset);
    this.#hold = { by, offset };
    this.#change((it) => ({ ...it, holding: true }));
    this.#tell({ kind: "caught", end: next.end });
  }

  /** Only the finger, key or button that caught a beam lets it go. */
  release(time: number, by: string): void {
    const [hold, beam] = [this.#hold, this.nextBlow()];
    const windows = attackOf(this.#game.state.peek())?.windows;
    if (hold?.by !== by || !beam || !windows) return;
    const waits = this.windUp.peek()?.waits;
    const late = Math.round(time - this.#offset - beam.end);
    const release = waits ? Math.min(late, windows.parry) : late;
    if (waits && this.#hasSecondTry && gradeOf(windows, release) === "miss") {
      this.#hasSecondTry = false;
      this.#tell({ kind: "press", offset: release, grade: "fumble" });
      return this.interrupt(this.#game.time);
    }
    this.#answer({ offset: hold.offset, release }, worseOf(windows, hold.offset, release));
  }

  /** The release can no longer be heard, which is not the player's doing, so the beam starts again. */
  loseHold(by?: string): void {
    if (this.#hold && (by ?? this.#hold.by) === this.#hold.by) this.interrupt(this.#game.time);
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
      const due = this.#hold ? next.end : next.impact;
      const closes = due + attack.windows.late + Math.max(0, this.#offset);
      if (now > closes + DELIVERY) this.#miss();
    } else if (playing) {
      return;
    } else if (state.assists.noTiming) {
      const [only, other] = choicesOf({ content: game.content, state });
      if (only && !other) void game.dispatch(only);
    } else {
      this.#lastFumble = null;
      this.#offset = game.timingOffset;
      const windUp = layOut(attack, now, this.#cutOff, this.#teaches(attack));
      this.#log.begin(windUp);
      this.#show(windUp);
    }
  }

  /** Keeps the wind-up true to the state that a command has led to. */
  follow(command: Command, state: State): void {
    if (command.type !== "parry") {
      if (state.assists.noTiming) this.windUp.value = this.#hold = null;
      return;
    }
    this.#hold = null;
    this.#cutOff = this.#game.teachesParry = false;
    const [windUp, graded] = [this.windUp.peek(), this.nextBlow()];
    if (!windUp || !graded) return;
    if (graded.style === "beam") this.#game.teachesBeam = false;
    // An attack with no blow graded is the next one, and no part of this wind-up.
    const attack = attackOf(state);
    const rest = attack?.graded ? attack : null;
    this.#show({ ...afterGrade(windUp, rest), waits: !!rest && this.#teaches(rest) });
  }

  /** A blow already past is a Miss, unless it is a beam in hand. The rest of the move starts again later. */
  interrupt(now: number): void {
    this.#log.clear();
    while (!this.#hold && (this.nextBlow()?.impact ?? Infinity) < now) this.#miss();
    this.#hold = null;
    if (!this.nextBlow()) return;
    this.#cutOff = true;
    this.windUp.value = null;
  }

  /** Drops a wind-up whose blows have all been graded, and have all landed by this time. */
  dropIfOver(now: number): void {
    const end = this.windUp.peek()?.blows.at(-1)?.end ?? Infinity;
    if (!this.nextBlow() && now >= end) this.windUp.value = null;
  }

  #teaches({ blows }: Attack): boolean {
    return this.#game.teachesParry || (this.#game.teachesBeam && blows[0]?.style === "beam");
  }

  /** Grades the next blow. `told` is the offset that the player is shown. */
  #answer(timing: Pick<CommandOf<"parry">, "offset" | "release">, told: number): void {
    const game = this.#game;
    const restarted = !!this.windUp.peek()?.restarted;
    const command = { type: "parry", ...timing, restarted } as const;
    const grade = gradeFor({ content: game.content, state: game.state.peek() }, command);
    if (grade === "miss") this.#endBeam();
    this.#tell({ kind: "press", offset: told, grade });
    void game.dispatch(command);
  }

  #miss(): void {
    if (!this.nextBlow()) return;
    this.#endBeam();
    void this.#game.dispatch({ type: "parry", offset: null });
  }

  /** A beam that is missed lands at once, so that the cause is plain. */
  #endBeam(): void {
    if (this.nextBlow()?.style === "beam") this.#change((it) => cutShort(it, this.#game.time));
  }

  #change(change: (windUp: WindUp) => WindUp): void {
    const windUp = this.windUp.peek();
    if (windUp) this.#show(change(windUp));
  }

  #show(windUp: WindUp): void {
    this.#log.follow(windUp);
    this.windUp.value = windUp;
    this.#tell({ kind: "windUp", windUp });
  }
}
