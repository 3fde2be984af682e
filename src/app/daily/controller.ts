import { computed, effect, signal } from "@preact/signals-core";
import { content } from "../../content/index.ts";
import { Halt } from "../../flow/flow.ts";
import type { RunState } from "../../save/format.ts";
import { newDaily } from "../../sim/daily/begin.ts";
import { dayOf } from "../../sim/daily/day.ts";
import { fragmentOf, readLink } from "../../sim/daily/link.ts";
import { bankedDays, streakOf, withDaysBegun } from "../../sim/daily/streak.ts";
import { oilLeft } from "../../sim/modes/daily.ts";
import type { Replay, State } from "../../sim/types/index.ts";
import "../../ui/daily/daily-bar.ts";
import type { DailyController, Result, Road } from "../../ui/daily/controller.ts";
import type { App } from "../app.ts";
import { PAGE, SITE } from "../page.ts";
import type { Opening } from "../runs.ts";
import {
  type Attempt,
  daysBegunBy,
  finishedRun,
  follow,
  isUnderWay,
  newAttempt,
  readAttempt,
  reward,
  type Stored,
} from "./attempt.ts";
import { followToday } from "./today.ts";
import { watchRun } from "./watch.ts";

/** With no date, the road is whichever is today's. */
type Chosen = Pick<Road, "rival" | "problem"> & { readonly date: string | null };
const TODAYS: Chosen = { date: null, rival: null, problem: null };

function readStored(run: RunState | null): Stored | null {
  const attempt = readAttempt(run?.extra);
  return attempt && run?.state.mode.date
    ? { date: run.state.mode.date, state: run.state, attempt }
    : null;
}

function runIn(fragment: string | null | undefined): Replay | null {
  const reading = readLink(content, fragment ?? "");
  return reading.kind === "run" ? reading.run : null;
}

function resultOf(attempt: Attempt, state: State): Result | null {
  const run = finishedRun(attempt, state);
  return run && { run, as: attempt.counts ? "counted" : "practice", rival: runIn(attempt.rival) };
}

class Controller implements DailyController {
  readonly content = content;
  readonly oilLeft = oilLeft;
  readonly #app: App;
  readonly #chosen = signal(TODAYS);
  readonly #stored = signal<Stored | null>(null);

  /** The date of a run that an update to the rules cut short. Its attempt is given back. */
  readonly #cutShort = signal<string | undefined>(undefined);

  readonly today = followToday();
  readonly #date = computed(() => this.#chosen.value.date ?? this.today.value.date);
  readonly road = computed(() => ({ ...this.#chosen.value, ...dayOf(content, this.#date.value) }));
  readonly ghost = signal<Replay | null>(null);
  readonly result = signal<Result | null>(null);
  readonly streak = computed(() => streakOf(this.#app.saves.profile.value, this.today.value.date));
  readonly bankedDays = computed(() => bankedDays(content, this.#app.saves.profile.value));

  readonly unfinished = computed(() => {
    const stored = this.#stored.value;
    return stored && isUnderWay(stored) ? stored.date : null;
  });

  readonly abandoned = computed(() => {
    const date = this.#date.value;
    const stored = this.#stored.value;
    const goesOn = stored?.date === date && stored.attempt.counts;
    return this.#daysBegun(stored).includes(date) && !goesOn ? date : null;
  });

  readonly past = computed((): Result | null => {
    const [date, stored, { rival }] = [this.#date.value, this.#stored.value, this.#chosen.value];
    const last = stored?.date === date ? resultOf(stored.attempt, stored.state) : null;
    const run = runIn(this.#app.saves.profile.value.days.find((day) => day.date === date)?.run);
    // A race is remembered before a first attempt, since its reply may not have been sent yet.
    return last?.rival || !run ? last : { run, as: "counted", rival };
  });

  constructor(app: App) {
    this.#app = app;
    effect(() => this.#moveGhost());
    effect(() => {
      if (app.flow.top.value?.id === "title") this.#chosen.value = TODAYS;
    });
  }

  async refresh(): Promise<void> {
    const runs = await this.#app.saves.runs();
    this.#show(await runs.read("daily"));
  }

  openDate(date: string): void {
    this.#chosen.value = date === this.today.peek().date ? TODAYS : { ...TODAYS, date };
  }

  openLink(text: string): void {
    const reading = readLink(content, text);
    if (reading.kind === "run")
      this.#chosen.value = { ...TODAYS, date: reading.run.date, rival: reading.run };
    else if (reading.kind === "otherRules")
      this.#chosen.value = { ...TODAYS, date: reading.date, problem: reading.kind };
    else
      this.#chosen.value = {
        ...(reading.kind === "broken" ? TODAYS : this.#chosen.peek()),
        problem: reading.kind,
      };
  }

  linkTo(run: Replay): string {
    return `${SITE}daily/#${fragmentOf(content, run)}`;
  }

  watch(result: Result): void {
    this.result.value = result;
    watchRun(this.#app, result.run);
  }

  async play(): Promise<boolean> {
    // Fixed now, since taking over from another tab opens the run later, perhaps after midnight.
    const road = this.road.peek();
    this.#chosen.value = { ...this.#chosen.peek(), problem: null };
    try {
      const runs = await this.#app.saves.runs();
      await runs.playApart<Attempt>("daily", {
        open: (run) => this.#open(road, this.#show(run)),
        follow: (earlier, taken) => {
          const attempt = follow(earlier, taken);
          this.result.value = resultOf(attempt, taken.state);
          return attempt;
        },
        reward,
      });
      return true;
    } catch (error) {
      if (error instanceof Halt) return false;
      throw error;
    }
  }

  #open({ date, rival: linked }: Road, stored: Stored | null): Opening<Attempt> {
    const resumed = stored?.date === date && isUnderWay(stored) ? stored : null;
    const rival = (this.ghost.value = linked ?? runIn(resumed?.attempt.rival));
    const { days } = this.#app.saves.profile.peek();
    const used = [...this.#daysBegun(stored), ...days.map((day) => day.date)];
    const attempt = resumed?.attempt ?? newAttempt(date, this.today.peek().date, used);
    const begun = [...daysBegunBy(stored), ...(attempt.counts ? [date] : [])];
    return {
      resumes: !!resumed,
      change: (profile) => withDaysBegun(profile, begun),
      state: resumed?.state ?? newDaily(content, date),
      extra: { ...attempt, rival: rival && fragmentOf(content, rival) },
    };
  }

  #show(run: RunState | null): Stored | null {
    const stored = readStored(run);
    this.#cutShort.value = stored ? undefined : run?.state.mode.date;
    return (this.#stored.value = stored);
  }

  #daysBegun(stored: Stored | null): string[] {
    const dates = [...this.#app.saves.profile.value.daysBegun, ...daysBegunBy(stored)];
    return dates.filter((date) => date !== this.#cutShort.value);
  }

  /** The ghost shows its lane only for rows that the player has already chosen. */
  #moveGhost(): void {
    const [game, rival] = [this.#app.game.value, this.ghost.value];
    const racing = rival && game?.mode.hasGhosts && !game.watched;
    const row = racing ? Math.min(game.shown.value.row, rival.lanes.length) : 0;
    this.#app.layout.ghost.value = racing
      ? { lane: rival.lanes[row - 1] ?? 1, out: !rival.won && row === rival.lanes.length }
      : null;
  }
}

export async function openDailyController(app: App): Promise<DailyController> {
  const daily = new Controller(app);
  const openAddress = (): void => {
    if (location.hash.length > 1) daily.openLink(location.hash);
  };
  if (PAGE === "daily") {
    openAddress();
    addEventListener("hashchange", openAddress);
  }
  const { revision } = await app.saves.manager();
  // While its screen is open, it follows what other windows do.
  effect(() => {
    if (app.flow.top.value?.id === "daily" && revision.value > 0) void daily.refresh();
  });
  await daily.refresh();
  return daily;
}
