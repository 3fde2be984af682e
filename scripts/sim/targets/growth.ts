import { sum } from "../../../src/sim/numbers.ts";
import { REFERENCE } from "../bots/policies.ts";
import { exactly, type Finding, meanOf, medianOf, rateOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";

/** The first leg by which the hand should have grown. */
const GROWN_FROM = 5;

function keepsAndSkills(study: Study, count: number): Finding[] {
  const { skills, foes } = study.content;
  const journeys = study.journeys(REFERENCE, count);
  const passed = journeys.flatMap(({ legs }) => legs.filter((leg) => leg.passed));
  const earned = new Set([
    ...Object.values(skills).flatMap(({ forks = [] }) => forks),
    ...Object.values(foes).flatMap(({ trophies }) => trophies?.move ?? []),
  ]);
  const turns = journeys
    .flatMap(({ fights }) => fights)
    .flatMap(({ leg, actions }) => (leg >= GROWN_FROM ? actions : []));
  return [
    {
      claim: "nothing kept or raised, % of Wardens",
      ...rateOf(passed.map(({ kept }) => !kept)),
      of: "Wardens",
      most: 10,
    },
    {
      claim: "moves and forks, % of turns from leg 5",
      ...rateOf(turns.map((skill) => earned.has(skill))),
      of: "turns",
      least: 25,
    },
  ];
}

export const growing: Target = {
  id: "12",
  title: "Builds and hands keep growing",
  measure: (study) => keepsAndSkills(study, 100),
  quickly: (study) => keepsAndSkills(study, 12),
};

function panelsIn(study: Study, count: number): Finding[] {
  const journeys = study.journeys(REFERENCE, count);
  const panels = journeys.map(({ legs }) => sum(legs.map((leg) => leg.rewardPanels)));
  // The last leg's count stops with the journey.
  const after = journeys.flatMap(({ legs }) => legs.slice(0, -1).map((leg) => leg.panelsAfter));
  return [
    { claim: "reward panels to leg 20", ...medianOf(panels), of: "journeys", most: 90 },
    {
      claim: "most from a Warden to the next lane",
      ...exactly(Math.max(...after), after.length),
      of: "Wardens",
      most: 3,
    },
  ];
}

export const panels: Target = {
  id: "13",
  title: "Panels",
  measure: (study) => panelsIn(study, 100),
  quickly: (study) => panelsIn(study, 12),
};

export const threats: Target = {
  id: "threats",
  title: "Threat that no parry meets, %",
  measure: (study) =>
    (["elite", "warden"] as const).map((kind) => {
      const shares = study.journeys(REFERENCE, 100).map(({ fights }) => {
        const own = fights.filter((fight) => fight.kind === kind).map(({ threat }) => threat);
        const unparryable = sum(own.map((it) => it.unparryable));
        return (100 * unparryable) / (unparryable + sum(own.map((it) => it.parryable)));
      });
      return { claim: `${kind}s`, ...meanOf(shares), of: "journeys", least: 18, most: 32 };
    }),
};
