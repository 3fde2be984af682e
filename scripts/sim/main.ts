import { parseArgs } from "node:util";
import { content } from "../../src/content/index.ts";
import { fails, type Finding, type Verdict, verdictOn } from "./finding.ts";
import { Study, type Target } from "./study.ts";
import { advice } from "./targets/advice.ts";
import { builds } from "./targets/builds.ts";
import { handsAndHead, planning, variety } from "./targets/choices.ts";
import { fairDays } from "./targets/days.ts";
import { fairDuels } from "./targets/duels.ts";
import { exploits } from "./targets/exploits.ts";
import { growing, panels, threats } from "./targets/growth.ts";
import { assists, growthAndSkill } from "./targets/hands.ts";
import { lag } from "./targets/lag.ts";
import { demo } from "./targets/modes.ts";
import { novelty } from "./targets/novelty.ts";
import { odds } from "./targets/odds.ts";
import { fightLength, firstFight, levelling } from "./targets/pace.ts";
import {
  differentBuilds,
  firstNight,
  laterNights,
  runaways,
  synergy,
} from "./targets/pilgrimage.ts";
import { speed } from "./targets/speed.ts";
import { evenWalkers } from "./targets/walkers.ts";

const TARGETS: readonly Target[] = [
  firstFight,
  fightLength,
  odds,
  levelling,
  planning,
  variety,
  handsAndHead,
  growthAndSkill,
  builds,
  assists,
  lag,
  demo,
  growing,
  panels,
  threats,
  firstNight,
  laterNights,
  evenWalkers,
  synergy,
  runaways,
  differentBuilds,
  novelty,
  fairDuels,
  fairDays,
  exploits,
  advice,
  speed,
];

const USAGE = `Usage: npm run sim -- [--quick] [--seeds <name>] [<target>...]
  --quick         only what a few seconds of play can refute
  --seeds <name>  another set of seeds
  <target>        any of ${TARGETS.map(({ id }) => id).join(" ")}; all of them if none is named`;

function refuse(reason: string): never {
  console.error(`${reason}\n${USAGE}`);
  process.exit(2);
}

function readArguments(): { study: Study; quick: boolean; chosen: readonly Target[] } {
  try {
    const { values, positionals } = parseArgs({
      options: {
        quick: { type: "boolean", default: false },
        seeds: { type: "string", default: "proof" },
      },
      allowPositionals: true,
    });
    const chosen = positionals.map(
      (name) => TARGETS.find(({ id }) => id === name) ?? refuse(`There is no target "${name}".`),
    );
    const study = new Study(content, values.seeds);
    return { study, quick: values.quick, chosen: chosen.length > 0 ? chosen : TARGETS };
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

function bandOf({ least, most }: Finding): string {
  if (least === undefined) return most === undefined ? "" : `${most} or less`;
  return most === undefined ? `${least} or more` : `${least} to ${most}`;
}

function lineOf(finding: Finding, verdict: Verdict): string {
  const { claim, value, error, count, of } = finding;
  const band = bandOf(finding);
  return [
    `  ${claim}`.padEnd(46),
    value.toFixed(1).padStart(6),
    (error > 0 ? `±${error.toFixed(1)}` : "").padEnd(6),
    band.padEnd(13),
    `${count} ${of}`.padEnd(17),
    band && verdict,
  ]
    .join(" ")
    .trimEnd();
}

const { study, quick, chosen } = readArguments();
const verdicts: Verdict[] = [];
for (const target of chosen) {
  if (quick && !target.quickly) continue;
  console.log(`${target.id}. ${target.title}`);
  for (const finding of quick && target.quickly ? target.quickly(study) : target.measure(study)) {
    const verdict = verdictOn(finding, quick);
    console.log(lineOf(finding, verdict));
    if (bandOf(finding)) verdicts.push(verdict);
  }
}
const missed = verdicts.filter(fails).length;
const unsure = verdicts.filter((verdict) => verdict === "unsure").length;
const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`
${verdicts.length - missed - unsure} hold, ${unsure} unsure, ${missed} missed, in ${seconds} s of CPU time.
± is one standard error. With --quick, a figure outside its band by under three of them is unsure.`);
process.exitCode = missed > 0 ? 1 : 0;
