import { newDaily } from "../../../src/sim/daily/begin.ts";
import { REFERENCE } from "../bots/policies.ts";
import { cycleDates, FAIR } from "../days.ts";
import { exactly, extremes, type Finding, medianOf, rateOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";
import { type FinishedRun, playToEnd } from "./modes.ts";

const FIRST_RUNS = 40;
/** A day that looks to be near an edge is played this often, so that chance alone seldom puts it over. */
const CLOSER_RUNS = 200;
const NEAR = 10;

function runsOn(study: Study, date: string, from: number, to: number): FinishedRun[] {
  const start = newDaily(study.content, date);
  const seeds = study.seeds(to).slice(from);
  return seeds.map((seed) => playToEnd(study.content, start, REFERENCE, `${seed}/${date}`));
}

function winsIn(runs: readonly FinishedRun[]): ReturnType<typeof rateOf> {
  return rateOf(runs.map(({ won }) => won));
}

function overAllDays(runs: readonly FinishedRun[]): Finding[] {
  const minutes = medianOf(runs.map(({ seconds }) => seconds / 60));
  return [
    { claim: "median run, minutes", ...minutes, of: "runs", least: 4, most: 5 },
    { claim: "runs won, %", ...winsIn(runs), of: "runs", least: 50, most: 70 },
  ];
}

function everyDay(study: Study): Finding[] {
  const days = cycleDates(study.content).map((date) => {
    const first = runsOn(study, date, 0, FIRST_RUNS);
    const { value } = winsIn(first);
    const isNear = value < FAIR.least + NEAR || value > FAIR.most - NEAR;
    const more = isNear ? runsOn(study, date, FIRST_RUNS, CLOSER_RUNS) : [];
    return { date, first, ...winsIn([...first, ...more]) };
  });
  const unfair = days.filter(({ value }) => value < FAIR.least || value > FAIR.most);
  return [
    ...extremes(days).map(({ date, value, error, count }, index) => ({
      claim: `won on the ${index === 0 ? "hardest" : "easiest"} day (${date}), %`,
      value,
      error,
      count,
      of: "runs",
      ...FAIR,
    })),
    { claim: "days outside that band", ...exactly(unfair.length, days.length), of: "days" },
    ...overAllDays(days.flatMap(({ first }) => first)),
  ];
}

export const fairDays: Target = {
  id: "22",
  title: "Every day of the Daily Road is fair",
  measure: everyDay,
  quickly: (study) =>
    overAllDays(cycleDates(study.content).flatMap((date) => runsOn(study, date, 0, 1))),
};
