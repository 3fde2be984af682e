// Chooses the road and the foes' strength for each day of the Daily Road's cycle, by playing them.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { content } from "../../src/content/index.ts";
import { newDaily } from "../../src/sim/daily/begin.ts";
import { clamp, sum } from "../../src/sim/numbers.ts";
import type { Content } from "../../src/sim/types/index.ts";
import { REFERENCE } from "./bots/policies.ts";
import { canBeWonUntimed, cycleDates } from "./days.ts";
import { medianOf } from "./finding.ts";
import { type FinishedRun, playToEnd } from "./targets/modes.ts";

const OUTPUT = new URL("../../src/content/modes/daily-roads.ts", import.meta.url);
/** A multiple of the number of Wardens, so that each comes as often. */
const DAYS = 100;

/** The share of runs won that is aimed at, and the shares that a trial must fall between. */
const AIM = 0.61;
const PASSES = { least: 0.48, most: 0.73 };
/** Runs that home in on a strength, and runs that then try it. */
const SEARCH_RUNS = 16;
const TRIAL_RUNS = 40;
/** The change in the logarithm of strength for each unit of surprise, at a search's first run. */
const GAIN = 0.7;
/** Outside these, foes would be too far from what a player knows of them. */
const STRENGTHS = { least: 50, most: 200 };
const TRIALS_OF_A_ROAD = 3;
const MOST_VARIANTS = 8;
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

let played = 0;

/** Null if no strength made this road fair, and winnable with no timing. */
function vetRoad(date: string, variant: number): Vetted | null {
  // Strength is laid over the first state, since a copy of the content would lose all that is cached of it.
  const start = newDaily(rulesWith(variant, 100), date);
  let exact = 100;
  const strengthNow = (): number => clamp(Math.round(exact), STRENGTHS.least, STRENGTHS.most);
  const playOnce = (): FinishedRun => {
    const state = { ...start, leg: { ...start.leg, strength: strengthNow() } };
    return playToEnd(content, state, REFERENCE, `vetting-${played++}`);
  };
  for (let run = 0; run < SEARCH_RUNS; run++)
    exact *= Math.exp(((Number(playOnce().won) - AIM) * GAIN) / (1 + run / 3));

  // A player's best route can change with a point of strength, so the one kept is one that was tried.
  for (let tries = 0; tries < TRIALS_OF_A_ROAD && strengthNow() === Math.round(exact); tries++) {
    const strength = strengthNow();
    const trial = Array.from({ length: TRIAL_RUNS / 2 }, playOnce);
    const isHopeful = Math.abs(winRate(trial) - AIM) < 0.2;
    if (isHopeful) trial.push(...Array.from({ length: TRIAL_RUNS / 2 }, playOnce));
    const rate = winRate(trial);
    if (rate >= PASSES.least && rate <= PASSES.most) {
      const isOpen = canBeWonUntimed(rulesWith(variant, strength), date, UNTIMED_TRIES);
      return isOpen ? { variant, strength, trial } : null;
    }
    exact *= Math.exp(((rate - AIM) * GAIN) / 2);
  }
  return null;
}

function vetDay(date: string): Vetted {
  for (let variant = 0; variant < MOST_VARIANTS; variant++) {
    const vetted = vetRoad(date, variant);
    if (!vetted) continue;
    const won = Math.round(100 * winRate(vetted.trial));
    console.log(`${date}  variant ${variant}  strength ${vetted.strength}%  won ${won}%`);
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
