import { computed, effect, signal } from "@preact/signals-core";
import { content } from "../../content/index.ts";
import { Halt } from "../../flow/flow.ts";
import { newDaily } from "../../sim/daily/begin.ts";
import { dayOf } from "../../sim/daily/day.ts";
import { fragmentOf, readLink } from "../../sim/daily/link.ts";
import { bankedDays, type KeptDay, streakOf } from "../../sim/daily/streak.ts";
import { oilLeft } from "../../sim/modes/daily.ts";
import type { Run, State } from "../../sim/types/index.ts";
import "../../ui/daily/daily-bar.ts";
import type { DailyDesk, Result, Road } from "../../ui/daily/desk.ts";
import type { App } from "../app.ts";
import { PAGE, SITE } from "../page.ts";
import { readDaily, seatDaily } from "../runs.ts";
import { type Attempt, finishedRun, follow, readAttempt, reward } from "./attempt.ts";
import { followToday } from "./today.ts";
import { watchRun } from "./watch.ts";

interface Underway {
  readonly date: string;
  readonly state: State;
  readonly attempt: Attempt;
}

function underway(stored: { state: State; extra?: unknown } | null): Underway | null {
  const attempt = readAttempt(stored?.extra);
  if (!attempt || stored?.state.mode.kind !== "daily" || stored.state.phase.kind === "ended")
    return null;
  return { date: stored.state.mode.date, state: stored.state, attempt };
}

function runIn(fragment: string | null | undefined): Run | null {
  const reading = readLink(content, fragment ?? "");
  return reading.kind === "run" ? reading.run : null;
}

class Desk implements DailyDesk {
  readonly content = content;
  readonly oilLeft = oilLeft;
  readonly #app: App;
  /** With no date chosen, the road is whichever is today's. */
  readonly #chosen = signal<Pick<Road, "rival" | "problem"> & { date: string | null }>({
    date: null,
    rival: null,
    problem: null,
  });

  readonly today = followToday();
  readonly #date = computed(() => this.#chosen.value.date ?? this.today.value.date);
  readonly road = computed(() => ({ ...this.#chosen.value, ...dayOf(content, this.#date.value) }));
  readonly unfinished = signal<string | null>(null);
  readonly result = signal<Result | null>(null);
  readonly streak = computed(() => streakOf(this.#app.saves.profile.value, this.today.value.date));
  readonly bankedDays = computed(() => bankedDays(content, this.#app.saves.profile.value));
  readonly counted = computed((): Result | null => {
    const run = runIn(
      (this.#app.saves.profile.value.days as readonly KeptDay[]).find(
        ({ date }) => date === this.#date.value,
      )?.run,
    );
    return run && { run, as: "counted", rival: this.#chosen.value.rival };
  });

  constructor(app: App) {
    this.#app = app;
    effect(() => this.#moveGhost());
  }

  async refresh(): Promise<void> {
    this.unfinished.value = underway(await readDaily(this.#app))?.date ?? null;
  }

  openDate(date: string): void {
    this.#chosen.value = {
      date: date === this.today.peek().date ? null : date,
      rival: null,
      problem: null,
    };
  }

  openLink(text: string): void {
    const reading = readLink(content, text);
    if (reading.kind === "run")
      this.#chosen.value = { date: reading.run.date, rival: reading.run, problem: null };
    else
      this.#chosen.value = {
        date: "date" in reading ? reading.date : null,
        rival: null,
        problem: reading.kind,
      };
  }

  linkTo(run: Run): string {
    return `${SITE}daily/#${fragmentOf(content, run)}`;
  }

  watch(result: Result): void {
    this.result.value = result;
    watchRun(this.#app, result.run);
  }

  async play(): Promise<boolean> {
    try {
      await seatDaily<Attempt>(this.#app, {
        open: (stored) => this.#open(underway(stored)),
        follow: (attempt, taken) => this.#conclude(follow(attempt, taken), taken.state),
        reward,
      });
      return true;
    } catch (error) {
      if (error instanceof Halt) return false;
      throw error;
    }
  }

  #open(stored: Underway | null): { state: State; extra: Attempt } {
    const { date, rival: linked } = this.road.peek();
    const resumed = stored?.date === date ? stored : null;
    const rival = linked ?? runIn(resumed?.attempt.rival);
    this.#chosen.value = {
      date: rival || resumed ? date : this.#chosen.peek().date,
      rival,
      problem: null,
    };
    this.result.value = null;
    const counts =
      date === this.today.peek().date &&
      !this.#app.saves.profile.peek().days.some((day) => day.date === date);
    const attempt = resumed?.attempt ?? {
      rulesVersion: content.daily.rulesVersion,
      choices: [],
      counts,
    };
    return {
      state: resumed?.state ?? newDaily(content, date),
      extra: { ...attempt, rival: rival && fragmentOf(content, rival) },
    };
  }

  #conclude(attempt: Attempt, state: State): Attempt {
    const run = finishedRun(attempt, state);
    if (run)
      this.result.value = {
        run,
        as: attempt.counts ? "counted" : "practice",
        rival: runIn(attempt.rival),
      };
    return attempt;
  }

  /** The ghost shows its lane only for rows that the player has already chosen. */
  #moveGhost(): void {
    const game = this.#app.game.value;
    const { rival } = this.#chosen.value;
    const racing = rival && game && !game.watched && game.state.peek().mode.kind === "daily";
    const row = racing ? Math.min(game.shown.value.row, rival.lanes.length) : 0;
    this.#app.layout.ghost.value = racing
      ? { lane: rival.lanes[row - 1] ?? 1, out: !rival.won && row === rival.lanes.length }
      : null;
  }
}

export async function openDailyDesk(app: App): Promise<DailyDesk> {
  const desk = new Desk(app);
  const openAddress = (): void => {
    if (location.hash.length > 1) desk.openLink(location.hash);
  };
  if (PAGE === "daily") {
    openAddress();
    addEventListener("hashchange", openAddress);
  }
  await desk.refresh();
  return desk;
}
