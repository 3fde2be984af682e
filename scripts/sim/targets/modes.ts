import { newDemo } from "../../../src/sim/modes/begin-demo.ts";
import { sum } from "../../../src/sim/numbers.ts";
import type { Content, State } from "../../../src/sim/types/index.ts";
import { Bot } from "../bots/bot.ts";
import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { play, timeOf } from "../bots/play.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { type Finding, meanOf, medianOf, rateOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";

export interface FinishedRun {
  readonly end: State;
  readonly won: boolean;
  readonly reachedWarden: boolean;
  readonly seconds: number;
  /** Of those, the seconds before the Warden's row. */
  readonly roadSeconds: number;
}

/** Plays a demo or a Daily Road to its end. */
export function playToEnd(
  content: Content,
  state: State,
  player: Player,
  seed: string,
): FinishedRun {
  const steps = [...play({ content, state }, new Bot(player, seed))];
  const end = steps.at(-1)?.state ?? state;
  const onRoad = steps.filter((it) => it.state.row <= it.state.leg.rows);
  return {
    end,
    won: end.phase.kind === "ended" && end.phase.outcome === "won",
    reachedWarden: onRoad.length < steps.length,
    seconds: sum(steps.map(timeOf)) / 1000,
    roadSeconds: sum(onRoad.map(timeOf)) / 1000,
  };
}

export function datesFrom(first: string, count: number): string[] {
  const DAY = 86_400_000;
  return Array.from({ length: count }, (_, day) =>
    new Date(Date.parse(first) + day * DAY).toISOString().slice(0, 10),
  );
}

const NOVICE: Player = { hands: HANDS.novice, policy: POLICIES.planner };
const COUNTDOWN = 3;

function demoRuns(study: Study, count: number): Finding[] {
  const { content } = study;
  const runs = (player: Player): FinishedRun[] =>
    study.seeds(count).map((seed) => playToEnd(content, newDemo(content, seed), player, seed));
  const [typical, novices] = [runs(REFERENCE), runs(NOVICE)];
  const seconds = (of: FinishedRun[]): number[] => of.map((run) => COUNTDOWN + run.seconds);
  const of = "runs";
  return [
    { claim: "median run, s", ...medianOf(seconds(typical)), of, least: 110, most: 150 },
    {
      claim: "median run of a novice, s",
      ...medianOf(seconds(novices)),
      of,
      least: 110,
      most: 150,
    },
    { claim: "of which the ramp, s", ...medianOf(typical.map((run) => run.roadSeconds)), of },
    {
      claim: "level-ups",
      ...meanOf(typical.map(({ end }) => end.hero.build.level - 1)),
      of,
    },
    {
      claim: "novices who reach the Warden, %",
      ...rateOf(novices.map((run) => run.reachedWarden)),
      of,
      least: 90,
    },
    {
      claim: "novices who win, %",
      ...rateOf(novices.map((run) => run.won)),
      of,
      least: 60,
      most: 85,
    },
  ];
}

export const demo: Target = {
  id: "11",
  title: "The demo",
  measure: (study) => demoRuns(study, 400),
  quickly: (study) => demoRuns(study, 100),
};
