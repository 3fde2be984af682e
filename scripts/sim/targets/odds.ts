import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { extremes, type Finding, rateOf } from "../finding.ts";
import type { Journey } from "../journey.ts";
import type { Study, Target } from "../study.ts";

/** Whether the first meeting with this leg's Warden was won, on whichever attempt it came. */
function firstTries(journeys: readonly Journey[], leg: number): boolean[] {
  return journeys.flatMap(
    ({ fights }) => fights.find((fight) => fight.kind === "warden" && fight.leg === leg)?.won ?? [],
  );
}

const GOOD: Player = { hands: HANDS.good, policy: POLICIES.planner };

function withCasualHands(study: Study, count: number): Finding[] {
  const journeys = study.journeys(REFERENCE, count);
  const elites = journeys.flatMap(({ fights }) => fights.filter(({ kind }) => kind === "elite"));
  const wardens = study.content.route.map(({ warden }, index): Finding => {
    const [least, most] = index < 2 ? [70, 90] : [45, 75];
    const claim = `Warden ${index + 1}, ${warden}`;
    return { claim, ...rateOf(firstTries(journeys, index + 1)), of: "first tries", least, most };
  });
  const won = rateOf(elites.map((fight) => fight.won));
  return [{ claim: "elites", ...won, of: "fights", least: 70, most: 90 }, ...wardens];
}

export const odds: Target = {
  id: "3",
  title: "Fights won, %",
  measure(study) {
    const good = study.journeys(GOOD, 60);
    const withGood = study.content.route.map((_, index): Finding => {
      const claim = `good timing, at its worst (Warden ${index + 1})`;
      return { claim, ...rateOf(firstTries(good, index + 1)), of: "first tries", least: 70 };
    });
    return [...withCasualHands(study, 120), ...extremes(withGood).slice(0, 1)];
  },
  quickly(study) {
    const good = study.journeys(GOOD, 3);
    const tries = study.content.route.flatMap((_, index) => firstTries(good, index + 1));
    return [
      ...withCasualHands(study, 12),
      { claim: "good timing, at all Wardens", ...rateOf(tries), of: "first tries", least: 70 },
    ];
  },
};
