import type { View } from "../../../src/sim/queries.ts";
import { Bot } from "../bots/bot.ts";
import { HANDS } from "../bots/hands.ts";
import type { Policy } from "../bots/mind.ts";
import { play } from "../bots/play.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { bestAction } from "../bots/tactics.ts";
import { type Estimate, extremes, meanOf, rateOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";

function leadOver(study: Study, policy: Policy, count: number): Estimate & { of: string } {
  return { ...study.lead(REFERENCE, { ...REFERENCE, policy }, count), of: "journeys" };
}

export const planning: Target = {
  id: "5",
  title: "Points by which planning three rows leads",
  measure: (study) => [
    { claim: "the best one-row choice", ...leadOver(study, POLICIES.oneRow, 70), least: 8 },
    { claim: "always fighting", ...leadOver(study, POLICIES.alwaysFight, 14), least: 15 },
    { claim: "never fighting", ...leadOver(study, POLICIES.neverFight, 8), least: 15 },
    { claim: "random play", ...leadOver(study, POLICIES.random, 4), least: 15 },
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
        ...leadOver(study, POLICIES.strikeOnly, 8),
        least: 20,
      },
      {
        claim: "points lost by the biggest number",
        ...leadOver(study, POLICIES.biggestNumber, 16),
        least: 20,
      },
    ];
  },
};

/** The percent of a leg's turns in which a novice and an expert would do best with different actions. */
function disagreement({ content, state: start }: View): number {
  const bot = new Bot(REFERENCE, start.seed);
  const differs: boolean[] = [];
  for (const { state } of play({ content, state: start }, bot)) {
    if (state.leg.number > start.leg.number || state.phase.kind === "fallen") break;
    if (state.phase.kind !== "action") continue;
    const mind = bot.mind({ content, state });
    const [novice, expert] = [HANDS.novice, HANDS.expert].map(
      (hands) => bestAction({ ...mind, hands }).skill,
    );
    differs.push(novice !== expert);
  }
  return rateOf(differs).value;
}

export const handsAndHead: Target = {
  id: "7",
  title: "Timing changes the best action",
  measure(study) {
    const { content } = study;
    // The weapon decides much of it, so the legs are taken from many journeys.
    const starts = study.legStarts(100).filter((_, index) => index % 7 === 0);
    const share = meanOf(starts.map((state) => disagreement({ content, state })));
    return [{ claim: "novice and expert differ, % of turns", ...share, of: "legs", least: 20 }];
  },
};
