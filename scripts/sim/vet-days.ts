// Chooses the road and the foes' strength for each day of the Daily Road's cycle, by playing them.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { content } from "../../src/content/index.ts";
import { newDaily } from "../../src/sim/daily/begin.ts";
import { clamp, sum } from "../../src/sim/numbers.ts";
import type { Content } from "../../src/sim/types/index.ts";
import { REFERENCE } from "./bots/policies.ts";
import { canBeWonUntimed, cycleDates, FAIR } from "./days.ts";
import { medianOf } from "./finding.ts";
import { type FinishedRun, playToEnd } from "./targets/modes.ts";

const OUTPUT = new URL("../../src/content/modes/daily-roads.ts", import.meta.url);
/** A multiple of the number of Wardens, so that each comes as often. */
const DAYS = 80;

/** The share of runs won that is aimed at: the middle of the band. */
const AIM = (FAIR.least + FAIR.most) / 200;
/** Runs that home in on a strength. */
const SEARCH_RUNS = 12;
/** A trial of that strength is looked at after each batch of runs. */
const TRIAL = { batch: 5, least: 15, most: 90 };
/** In standard errors: how far inside the band a trial must be to pass, and how far from the aim to fail. */
const ERRORS = { toPass: 3.1, toFail: 1.75 };
/** Near the aim, foes that are 3% stronger win about 10 more runs in 100. */
const GAIN = 0.3;
/** Outside these, foes would be too far from what a player knows of them. */
const STRENGTHS = { least: 35, most: 250 };
const TRIALS_OF_A_ROAD = 4;
const MOST_VARIANTS = 12;
const UNTIMED_TRIES = 40;

interface Vetted {
  readonly variant: number;
  readonly strength: number;
  readonly trial: readonly FinishedRun[];
}

/** The content with every day of the cycle given this variant and strength. */
function rulesWith(variant: number, strength: number): Content {
  const roads = { variants: Array(DAYS).fill(variant), strengths: Array(DAYS).fill(strength) };
  return { ...content, daily: { ...content.daily, roads } };
}

function winRate(runs: readonly FinishedRun[]): number {
  return runs.filter(({ won }) => won).length / runs.length;
}

/** By how many standard errors the runs were won more often than this share of the time. */
function errorsAbove(share: number, runs: readonly FinishedRun[]): number {
  return (winRate(runs) - share) / Math.sqrt((share * (1 - share)) / runs.length);
}

function isSurelyFair(runs: readonly FinishedRun[]): boolean {
  const margins = [errorsAbove(FAIR.least / 100, runs), -errorsAbove(FAIR.most / 100, runs)];
  return Math.min(...margins) >= ERRORS.toPass;
}

/** Plays until the road is surely fair, or is unlikely to prove so. */
function trialOf(playOnce: () => FinishedRun): FinishedRun[] {
  const runs = Array.from({ length: TRIAL.least }, playOnce);
  const isOpen = (): boolean =>
    !isSurelyFair(runs) && Math.abs(errorsAbove(AIM, runs)) <= ERRORS.toFail;
  while (runs.length < TRIAL.most && isOpen())
    runs.push(...Array.from({ length: TRIAL.batch }, playOnce));
  return runs;
}

let played = 0;

/** Null if no strength made this road fair, and winnable with no timing. */
function vetRoad(date: string, variant: number): Vetted | null {
  // Strength is laid over the first state, since a copy of the content would lose all that is cached of it.
  const start = newDaily(rulesWith(variant, 100), date);
  let exact = 90;
  const strengthNow = (): number => clamp(Math.round(exact), STRENGTHS.least, STRENGTHS.most);
  const playOnce = (): FinishedRun => {
    const state = { ...start, leg: { ...start.leg, strength: strengthNow() } };
    return playToEnd(content, state, REFERENCE, `vetting-${played++}`);
  };
  for (let run = 0; run < SEARCH_RUNS; run++)
    exact *= Math.exp(((Number(playOnce().won) - AIM) * GAIN) / (1 + run / 2));

  // A player's best route can change with a point of strength, so the one kept is one that was tried.
  for (let tries = 0; tries < TRIALS_OF_A_ROAD && strengthNow() === Math.round(exact); tries++) {
    const strength = strengthNow();
    const trial = trialOf(playOnce);
    if (isSurelyFair(trial)) {
      const rules = rulesWith(variant, strength);
      const isWinnable = canBeWonUntimed(rules, newDaily(rules, date), UNTIMED_TRIES);
      return isWinnable ? { variant, strength, trial } : null;
    }
    const trust = trial.length / (trial.length + SEARCH_RUNS);
    exact *= Math.exp((winRate(trial) - AIM) * GAIN * trust);
  }
  return null;
}

function vetDay(date: string): Vetted {
  for (let variant = 0; variant < MOST_VARIANTS; variant++) {
    const vetted = vetRoad(date, variant);
    if (!vetted) continue;
    const won = Math.round(100 * winRate(vetted.trial));
    console.log(
      `${date}  variant ${variant}  strength ${vetted.strength}%  won ${won}% of ${vetted.trial.length}`,
    );
    return vetted;
  }
  throw new Error(`None of ${MOST_VARIANTS} roads for ${date} is fair. Nothing was written.`);
}

const { values } = parseArgs({ options: { sample: { type: "string" } } });
const sample = values.sample === undefined ? undefined : Number(values.sample);
if (sample !== undefined && !(sample >= 1)) throw new Error("--sample takes a number of days.");

const days = cycleDates(rulesWith(0, 100)).slice(0, sample).map(vetDay);
const trials = days.flatMap(({ trial }) => trial);
const minutes = medianOf(trials.map(({ seconds }) => seconds / 60)).value;
const strength = Math.round(sum(days.map((day) => day.strength)) / days.length);
console.log(`
${days.length} days, from ${played} runs in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time.
Mean strength ${strength}%. The median run takes ${minutes.toFixed(2)} minutes, and should take 4 to 5.`);

if (sample === undefined) {
  writeFileSync(
    OUTPUT,
    `// Written by \`npm run vet-days\`. Each list has an entry for every day of the cycle.
export const roads = {
  variants: [${days.map((day) => day.variant).join(", ")}],
  strengths: [${days.map((day) => day.strength).join(", ")}],
};
`,
  );
}
