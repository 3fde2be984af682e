import { sum } from "../../../src/sim/numbers.ts";
import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { medianOf } from "../finding.ts";
import { journeyOf } from "../journey.ts";
import { LEGS, type Target } from "../study.ts";

const NOVICE: Player = { ...REFERENCE, hands: HANDS.novice };

export const growthAndSkill: Target = {
  id: "8",
  title: "Neither hands nor growth is enough alone",
  measure(study) {
    const ascetic = { hands: HANDS.expert, policy: POLICIES.ascetic };
    const firstFalls = study
      .seeds(100)
      .map((seed) => journeyOf(study.content, ascetic, seed, { leg: LEGS, falls: 1 }).legs.length);
    const falls = study.journeys(NOVICE, 16).map(({ legs }) => sum(legs.map((leg) => leg.falls)));
    return [
      {
        claim: "median leg of a bare expert's first fall",
        ...medianOf(firstFalls),
        of: "journeys",
        most: 8,
      },
      {
        claim: "a novice's median falls to pass leg 20",
        ...medianOf(falls),
        of: "journeys",
        most: 59,
      },
    ];
  },
};

export const assists: Target = {
  id: "10",
  title: "Other ways to parry, in points",
  measure(study) {
    const mashing = study.lead(NOVICE, { ...REFERENCE, hands: HANDS.masher }, 10);
    const untimed = study.lead({ ...REFERENCE, noTiming: true }, REFERENCE, 30);
    return [
      { claim: "the novice over the masher", ...mashing, of: "journeys", least: 1 },
      { claim: "no timing over casual", ...untimed, of: "journeys", least: -10, most: 10 },
    ];
  },
};
