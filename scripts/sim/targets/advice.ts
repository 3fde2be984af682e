import { newJourney } from "../../../src/sim/begin.ts";
import { rollItem } from "../../../src/sim/growth/items.ts";
import { compare, type Danger, entry, previewLane } from "../../../src/sim/queries.ts";
import { Turn } from "../../../src/sim/turn.ts";
import { Bot } from "../bots/bot.ts";
import { play } from "../bots/play.ts";
import { REFERENCE } from "../bots/policies.ts";
import { type Finding, meanOf, rateOf } from "../finding.ts";
import { LEGS, type Study, type Target } from "../study.ts";
import { pointsIn } from "../trials.ts";

/** The percent of fights lost or fled that each word promises. */
const PROMISED: Readonly<Record<Danger, readonly [number, number]>> = {
  easy: [0, 1],
  fair: [0, 5],
  hard: [10, 40],
  deadly: [50, 100],
};

function dangerWords(study: Study): Finding[] {
  const { content } = study;
  const fights: { danger: Danger; lost: boolean }[] = [];
  for (const seed of study.seeds(12)) {
    let danger: Danger | null = null;
    const journey = play({ content, state: newJourney(content, seed) }, new Bot(REFERENCE, seed));
    for (const { before, events } of journey) {
      if (before.leg.number > LEGS) break;
      for (const event of events) {
        if (event.type === "laneTaken")
          danger = previewLane({ content, state: before }, event.lane).danger;
        if (!danger || !["won", "fled", "fell"].includes(event.type)) continue;
        fights.push({ danger, lost: event.type !== "won" });
        danger = null;
      }
    }
  }
  return Object.entries(PROMISED).map(([word, [least, most]]) => {
    const lost = rateOf(fights.filter(({ danger }) => danger === word).map((fight) => fight.lost));
    return { claim: `"${word}" fights lost or fled, %`, ...lost, of: "fights", least, most };
  });
}

/** Tenths of a percent: a comparison nearer to even than this claims little either way. */
const CLEAR_GAIN = 30;

function comparisons(study: Study): Finding[] {
  const { content } = study;
  const tried = study.legStarts(30).flatMap((state) => {
    const view = { content, state };
    const item = rollItem(new Turn(view), { atLeast: 2 }, 0);
    const { gain } = compare(view, item);
    if (Math.abs(gain) < CLEAR_GAIN) return [];
    const { gear } = state.hero.build;
    const { slot } = entry(content.bases, item.base);
    return { gain, points: pointsIn(view, { ...gear, [slot]: item }) - pointsIn(view, gear) };
  });
  const called = (sign: number): number[] =>
    tried.filter(({ gain }) => gain * sign > 0).map(({ points }) => points);
  return [
    { claim: "points from an item called better", ...meanOf(called(1)), of: "legs", least: 0 },
    { claim: "points from an item called worse", ...meanOf(called(-1)), of: "legs", most: 0 },
  ];
}

export const advice: Target = {
  id: "advice",
  title: "What the screens advise is true",
  measure: (study) => [...dangerWords(study), ...comparisons(study)],
};
