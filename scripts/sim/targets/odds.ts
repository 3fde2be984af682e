import { HANDS } from "../bots/hands.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { type Estimate, extremes, type Finding, rateOf } from "../finding.ts";
import type { Journey } from "../journey.ts";
import type { Target } from "../study.ts";

/** Whether the first meeting with this leg's Warden was won, on whichever attempt it came. */
function firstTries(journeys: readonly Journey[], leg: number): Estimate {
  const tries = journeys.flatMap(
    ({ fights }) => fights.find((fight) => fight.kind === "warden" && fight.leg === leg)?.won ?? [],
  );
  return rateOf(tries);
}

export const odds: Target = {
  id: "3",
  title: "Fights won, %",
  measure(study) {
    const { route } = study.content;
    const casual = study.journeys(REFERENCE, 300);
    const good = study.journeys({ hands: HANDS.good, policy: POLICIES.planner }, 70);
    const elites = casual.flatMap(({ fights }) => fights.filter(({ kind }) => kind === "elite"));
    const wardens = route.map(({ warden }, index): Finding => {
      const [least, most] = index < 2 ? [70, 90] : [45, 70];
      const claim = `Warden ${index + 1}, ${warden}`;
      return { claim, ...firstTries(casual, index + 1), of: "first tries", least, most };
    });
    const withGood = route.map((_, index): Finding => {
      const claim = `good timing, at its worst (Warden ${index + 1})`;
      return { claim, ...firstTries(good, index + 1), of: "first tries", least: 70 };
    });
    return [
      {
        claim: "elites",
        ...rateOf(elites.map(({ won }) => won)),
        of: "fights",
        least: 70,
        most: 90,
      },
      ...wardens,
      ...extremes(withGood).slice(0, 1),
    ];
  },
};
