import { computed, effect, signal } from "@preact/signals-core";
import { content } from "../../content/index.ts";
import { Halt } from "../../flow/flow.ts";
import { dayOf } from "../../sim/daily/day.ts";
import {
  entrantsOn,
  LONGEST_NAME,
  ownAmong,
  rivalAmong,
  tableOf,
  withFriendNamed,
  withRunKept,
} from "../../sim/daily/group.ts";
import { fragmentOf } from "../../sim/daily/link.ts";
import { hasRoadChanged, replay } from "../../sim/daily/replay.ts";
import { rowsEntered } from "../../sim/daily/rows.ts";
import { rowsPassed, scoreOf } from "../../sim/daily/score.ts";
import { bankedDays, streakOf } from "../../sim/daily/streak.ts";
import { oilLeft } from "../../sim/modes/daily.ts";
import type {
  DailyLink,
  DailyRun,
  Entrant,
  LinkProblem,
  Profile,
  State,
} from "../../sim/types/index.ts";
import "../../ui/daily/daily-bar.ts";
import type { DailyController, Group, Road } from "../../ui/daily/controller.ts";
import type { App } from "../app.ts";
import { publicLink } from "../page.ts";
import {
  type Attempt,
  finishedRun,
  follow,
  isUnderWay,
  openAttempt,
  type Outset,
  readStored,
  standingOf,
  type Stored,
  withRunFinished,
} from "./attempt.ts";
import { followToday } from "./today.ts";
import { watchRun } from "./watch.ts";

interface Chosen extends Pick<Road, "notice"> {
  /** Null means today's road. */
  readonly date: string | null;
  /** The fragment of the run that the screen was opened on. */
  readonly opened: string | null;
  /** Whether a friend's run has been opened and not yet raced. If so, it outlasts a visit to the title. */
  readonly waits: boolean;
}
const TODAYS: Chosen = { date: null, opened: null, notice: null, waits: false };

/** Friends' lanterns shown at once. More would hide the road. */
const MOST_LANTERNS = 8;

function groupOn(profile: Profile, date: string): Group {
  const entrants = entrantsOn(profile, date);
  const [table, rival, own] = [tableOf(entrants), rivalAmong(entrants), ownAmong(entrants)];
  return { entrants, table, rival, own };
}

class Controller implements DailyController {
  readonly content = content;
  readonly oilLeft = oilLeft;
  readonly longestName = LONGEST_NAME;
  readonly #app: App;
  readonly #chosen = signal(TODAYS);
  readonly #stored = signal<Stored | null>(null);
  readonly #attempt = signal<Attempt | null>(null);
  /** The run that the result screen shows. */
  readonly #shown = signal<DailyRun | null>(null);

  readonly today = followToday();
  readonly #date = computed(() => this.#chosen.value.date ?? this.today.value.date);
  readonly streak = computed(() => streakOf(this.#app.saves.profile.value, this.today.value.date));
  readonly bankedDays = computed(() => bankedDays(content, this.#app.saves.profile.value));

  readonly road = computed((): Road => {
    const [date, { notice, opened }] = [this.#date.value, this.#chosen.value];
    const group = groupOn(this.#app.saves.profile.value, date);
    return {
      ...dayOf(content, date),
      ...group,
      notice,
      standing: standingOf(this.#outset(date, this.#stored.value)),
      opened: group.entrants.find(({ fragment }) => fragment === opened) ?? group.rival,
    };
  });

  readonly result = computed(() => {
    const run = this.#shown.value;
    if (!run) return null;
    const [profile, fragment] = [this.#app.saves.profile.value, fragmentOf(run)];
    const isKept = entrantsOn(profile, run.date).some((it) => it.fragment === fragment);
    // A run that has just ended reaches the profile only once it has been written.
    const group = groupOn(isKept ? profile : withRunFinished(content, profile, run), run.date);
    const shown = group.entrants.find((it) => it.fragment === fragment);
    return shown ? { ...dayOf(content, run.date), ...group, shown } : null;
  });

  readonly unfinished = computed(() => {
    const stored = this.#stored.value;
    return stored && isUnderWay(stored) ? stored.date : null;
  });

  readonly ghosts = computed(() => {
    const game = this.#app.game.value;
    const date = game?.mode.hasGhosts && !game.watched && game.state.peek().mode.date;
    return date ? groupOn(this.#app.saves.profile.value, date).table.filter(({ own }) => !own) : [];
  });

  constructor(app: App) {
    this.#app = app;
    effect(() => this.#moveLanterns());
    effect(() => {
      if (app.flow.top.value?.id === "title" && !this.#chosen.peek().waits)
        this.#chosen.value = TODAYS;
    });
  }

  async refresh(): Promise<void> {
    const runs = await this.#app.saves.runs();
    this.#stored.value = readStored(await runs.read("daily"));
  }

  openDate(date: string): void {
    this.#chosen.value = date === this.today.peek().date ? TODAYS : { ...TODAYS, date };
  }

  explain(notice: LinkProblem): void {
    this.#chosen.value = { ...TODAYS, notice };
  }

  async openLinks(links: readonly DailyLink[]): Promise<void> {
    const runs = links.flatMap(({ run }) => run ?? []);
    const { date = null, run = null } = links.findLast((link) => link.run) ?? links.at(-1) ?? {};
    const opened = run && fragmentOf(run);
    this.#chosen.value = { date, opened, notice: run ? null : "noGhost", waits: true };
    await this.#app.saves.changeProfile((profile) =>
      runs.reduce((kept, each) => withRunKept(kept, each), profile),
    );
  }

  name({ fragment }: Entrant, typed: string): Promise<void> {
    return this.#app.saves.changeProfile((profile) => withFriendNamed(profile, fragment, typed));
  }

  show({ run }: Entrant): void {
    this.#shown.value = run;
  }

  linkTo({ fragment }: Entrant): string {
    return publicLink("daily/", fragment);
  }

  hasRoadChanged({ run }: Entrant): boolean {
    return hasRoadChanged(content, run);
  }

  canWatch(entrant: Entrant): boolean {
    return entrant.run.choices !== null && !this.hasRoadChanged(entrant);
  }

  watch(entrant: Entrant): boolean {
    const played = replay(content, entrant.run);
    if (!played) return false;
    this.show(entrant);
    watchRun(this.#app, played);
    return true;
  }

  leadOver({ run }: Entrant, state: State): number {
    const own = rowsEntered(state, this.#attempt.value?.rows ?? []);
    return scoreOf(own).total - scoreOf(rowsPassed(run).slice(0, state.row)).total;
  }

  async play(): Promise<boolean> {
    // Fixed now, since taking over from another tab opens the run later, perhaps after midnight.
    const date = this.#date.peek();
    this.#chosen.value = { ...this.#chosen.peek(), notice: null, waits: false };
    try {
      const runs = await this.#app.saves.runs();
      await runs.playApart<Attempt>("daily", {
        open: (saved) => {
          const opening = openAttempt(content, this.#outset(date, readStored(saved)));
          this.#attempt.value = opening.extra;
          return opening;
        },
        follow: (earlier, taken) => {
          const attempt = (this.#attempt.value = follow(content, earlier, taken));
          this.#shown.value = finishedRun(content, attempt, taken.state);
          return attempt;
        },
        reward(profile, { state, before }, attempt) {
          const run = before.phase.kind !== "ended" && finishedRun(content, attempt, state);
          return run ? withRunFinished(content, profile, run) : profile;
        },
      });
      return true;
    } catch (error) {
      if (error instanceof Halt) return false;
      throw error;
    }
  }

  #outset(date: string, stored: Stored | null): Outset {
    return { date, stored, today: this.today.value.date, profile: this.#app.saves.profile.value };
  }

  /** A lantern shows its lane only for rows that the player has already chosen. */
  #moveLanterns(): void {
    const ghosts = this.ghosts.value.slice(0, MOST_LANTERNS);
    const row = this.#app.game.value?.shown.value.row ?? 0;
    this.#app.layout.ghosts.value = ghosts.map(({ run: { rows, ending } }) => ({
      lane: rows[Math.min(row, rows.length) - 1]?.lane ?? 1,
      out: ending !== "won" && row >= rows.length,
    }));
  }
}

export async function openDailyController(app: App): Promise<DailyController> {
  const daily = new Controller(app);
  const { revision } = await app.saves.manager();
  // While its screen is open, it follows what other windows do.
  effect(() => {
    if (app.flow.top.value?.id === "daily" && revision.value > 0) void daily.refresh();
  });
  await daily.refresh();
  return daily;
}
