import { newJourney } from "../../../src/sim/begin.ts";
import { Bot } from "../bots/bot.ts";
import { HANDS } from "../bots/hands.ts";
import type { Policy } from "../bots/mind.ts";
import { play } from "../bots/play.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { bestAction } from "../bots/tactics.ts";
import { type Estimate, extremes, rateOf } from "../finding.ts";
import { LEGS, type Study, type Target } from "../study.ts";

function leadOver(study: Study, policy: Policy, count: number): Estimate & { of: string } {
  return { ...study.lead(REFERENCE, { ...REFERENCE, policy }, count), of: "journeys" };
}

export const planning: Target = {
  id: "5",
  title: "Points by which planning three rows leads",
  measure: (study) => [
    { claim: "the best one-row choice", ...leadOver(study, POLICIES.oneRow, 200), least: 8 },
    { claim: "always fighting", ...leadOver(study, POLICIES.alwaysFight, 60), least: 15 },
    { claim: "never fighting", ...leadOver(study, POLICIES.neverFight, 20), least: 15 },
    { claim: "random play", ...leadOver(study, POLICIES.random, 10), least: 15 },
  ],
};

export const variety: Target = {
  id: "6",
  title: "No one action will do",
  measure(study) {
    const fights = study.journeys(REFERENCE, 100).flatMap((journey) => journey.fights);
    const turns = fights.flatMap(({ actions }) => actions);
    const shares = [...new Set(turns)].map((skill) => ({
      claim: `most used (${skill}), % of turns`,
      ...rateOf(turns.map((turn) => turn === skill)),
      of: "turns",
      most: 50,
    }));
    return [
      ...extremes(shares).slice(1),
      {
        claim: "points lost by Strike alone",
        ...leadOver(study, POLICIES.strikeOnly, 20),
        least: 20,
      },
    ];
  },
};

export const handsAndHead: Target = {
  id: "7",
  title: "Timing changes the best action",
  measure(study) {
    const { content } = study;
    const differs: boolean[] = [];
    for (const seed of study.seeds(12)) {
      const bot = new Bot(REFERENCE, seed);
      for (const { state } of play({ content, state: newJourney(content, seed) }, bot)) {
        if (state.leg.number > LEGS) break;
        if (state.phase.kind !== "action") continue;
        const mind = bot.mind({ content, state });
        const [novice, expert] = [HANDS.novice, HANDS.expert].map(
          (hands) => bestAction({ ...mind, hands }).skill,
        );
        differs.push(novice !== expert);
      }
    }
    return [{ claim: "novice and expert differ, %", ...rateOf(differs), of: "turns", least: 20 }];
  },
};
