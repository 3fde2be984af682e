import { REFERENCE } from "../bots/policies.ts";
import { type Career, careerOf } from "../career.ts";
import { exactly, meanOf } from "../finding.ts";
import { leadOf } from "../pilgrimage.ts";
import type { Target } from "../study.ts";

const HOURS = 20;
const CAREERS = 3;

function metByHour({ met }: Career): number[] {
  const hours = [...met.values()].map(Math.floor);
  return Array.from({ length: HOURS }, (_, hour) => hours.filter((it) => it === hour).length);
}

export const novelty: Target = {
  id: "20",
  title: "Twenty hours of Pilgrimages keep bringing something new",
  measure(study) {
    const { content } = study;
    const careers = study.seeds(CAREERS).map((seed) => careerOf(content, seed, HOURS));
    const early = careers.map(
      ({ met }) => (100 * [...met.values()].filter((hour) => hour < 2).length) / met.size,
    );
    const walkers = Object.entries(content.pilgrimage.unlocks).filter(
      ([, { opens }]) => "walker" in opens,
    );
    const hoursTo = (pick: (...hours: number[]) => number): number[] =>
      careers.map(({ opened }) => pick(...walkers.map(([id]) => opened.get(id) ?? HOURS)));
    const unlocked = study.pilgrimages(REFERENCE, 200);
    const bare = study.pilgrimages(REFERENCE, unlocked.length, { pools: [] });
    const of = "players";
    return [
      {
        claim: "fewest new things in an hour",
        ...exactly(Math.min(...careers.flatMap(metByHour)), CAREERS),
        of,
        least: 1,
      },
      { claim: "met in the first two hours, %", ...meanOf(early), of, most: 50 },
      { claim: "hours to the second Walker", ...meanOf(hoursTo(Math.min)), of, most: 0.5 },
      { claim: "hours to all of them", ...meanOf(hoursTo(Math.max)), of, most: 4.5 },
      {
        claim: "points gained by every unlock",
        ...leadOf(unlocked, bare),
        of: "runs",
        least: -8,
        most: 5,
      },
    ];
  },
};
