import { newJourney } from "../../../src/sim/begin.ts";
import { isFighting, nth } from "../../../src/sim/queries.ts";
import { Bot } from "../bots/bot.ts";
import { HANDS } from "../bots/hands.ts";
import { play } from "../bots/play.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { extremes, meanOf, medianOf } from "../finding.ts";
import type { Target } from "../study.ts";

export const firstFight: Target = {
  id: "1",
  title: "A first fight with no parry",
  measure(study) {
    const { content } = study;
    const bot = new Bot({ hands: HANDS.idle, policy: POLICIES.planner }, "");
    const ends = study.seeds(200).map((seed) => {
      const start = newJourney(content, seed);
      const lanes = nth(start.ahead, 0).filter((lane) => lane.kind === "monster");
      const state = { ...start, ahead: [[nth(lanes, 0), nth(lanes, 0), nth(lanes, 0)] as const] };
      for (const played of play({ content, state }, bot)) {
        if (!isFighting(played.state.phase)) return played.state;
      }
      return state;
    });
    const rounds = meanOf(ends.map(({ fight }) => fight?.round ?? 0));
    const left = meanOf(ends.map(({ hero }) => (100 * hero.health) / hero.maxHealth));
    return [
      { claim: "rounds", ...rounds, of: "fights", least: 3.5, most: 4.5 },
      { claim: "health left, %", ...left, of: "fights", least: 40, most: 60 },
    ];
  },
  quickly: (study) => firstFight.measure(study),
};

const FAR_LEG = 40;
/** Far enough that every journey passes level 40. */
const LAST_LEG = 44;
const FAR_JOURNEYS = 20;

export const fightLength: Target = {
  id: "2",
  title: "Median rounds to a win, through leg 40",
  measure(study) {
    const journeys = study.journeys(REFERENCE, FAR_JOURNEYS, LAST_LEG);
    const wins = journeys.flatMap(({ fights }) => fights).filter(({ won }) => won);
    const bands = [
      ["monster", 3, 5],
      ["warden", 6, 12],
    ] as const;
    return bands.flatMap(([kind, least, most]) => {
      const ofKind = wins.filter((fight) => fight.kind === kind);
      // One journey's fights on a leg share a build, so the error goes by journeys and not by fights.
      const all = meanOf(ofKind.map(({ rounds }) => rounds));
      const error = all.error * Math.sqrt(all.count / journeys.length);
      const byLeg = Array.from({ length: FAR_LEG }, (_, index) => {
        const own = ofKind.filter(({ leg }) => leg === index + 1);
        return { leg: index + 1, ...medianOf(own.map(({ rounds }) => rounds)), error };
      });
      return extremes(byLeg).map((found, longest) => {
        const claim = `${kind}s, ${longest ? "longest" : "shortest"} (leg ${found.leg})`;
        return { claim, ...found, of: "fights", least, most };
      });
    });
  },
};

export const levelling: Target = {
  id: "4",
  title: "Fights to a level",
  measure(study) {
    const journeys = study.journeys(REFERENCE, FAR_JOURNEYS, LAST_LEG);
    const bands = [
      [1, 2.5, 3.5],
      [40, 11.5, 14.5],
    ] as const;
    return bands.map(([level, least, most]) => {
      const counts = journeys
        .filter(({ fights }) => fights.some((fight) => fight.level > level))
        .map(({ fights }) => fights.filter((fight) => fight.won && fight.level === level).length);
      return { claim: `at level ${level}`, ...meanOf(counts), of: "journeys", least, most };
    });
  },
};
