import { newDuel } from "../../../src/sim/duel/begin.ts";
import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { UNTIMED } from "../days.ts";
import { randomChallenge } from "../duels.ts";
import { extremes, type Finding, medianOf, rateOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";
import { type FinishedRun, playToEnd } from "./modes.ts";

const LINKS = 1000;
const FIRST_FIGHTS = 12;
/** A link that is won no more than half of those times is fought this often, so that chance alone seldom damns it. */
const CLOSER_FIGHTS = 100;
const NOVICE: Player = { hands: HANDS.novice, policy: POLICIES.planner };

function fights(
  study: Study,
  player: Player,
  link: string,
  from: number,
  to: number,
): FinishedRun[] {
  const { content } = study;
  const start = newDuel(content, randomChallenge(content, link));
  const seeds = study.seeds(to).slice(from);
  return seeds.map((seed) => playToEnd(content, start, player, `${link}/${seed}`));
}

function winsIn(runs: readonly FinishedRun[]): ReturnType<typeof rateOf> {
  return rateOf(runs.map(({ won }) => won));
}

function oneFightEach(study: Study, player: Player, links: number): FinishedRun[] {
  return study.seeds(links).flatMap((link) => fights(study, player, link, 0, 1));
}

function overAllLinks(runs: readonly FinishedRun[]): Finding[] {
  const seconds = medianOf(runs.map((run) => run.seconds));
  return [
    { claim: "won by casual hands, %", ...winsIn(runs), of: "fights", least: 55, most: 80 },
    { claim: "median fight, s", ...seconds, of: "fights", least: 100, most: 140 },
  ];
}

function everyLink(study: Study): Finding[] {
  const links = study.seeds(LINKS).map((link) => {
    const first = fights(study, REFERENCE, link, 0, FIRST_FIGHTS);
    const more =
      winsIn(first).value <= 50 ? fights(study, REFERENCE, link, FIRST_FIGHTS, CLOSER_FIGHTS) : [];
    return { first, ...winsIn([...first, ...more]) };
  });
  const wonBy = (claim: string, player: Player): Finding => ({
    claim,
    ...winsIn(oneFightEach(study, player, LINKS / 2)),
    of: "fights",
  });
  return [
    ...overAllLinks(links.flatMap(({ first }) => first)),
    ...extremes(links.filter(({ count }) => count === CLOSER_FIGHTS))
      .slice(0, 1)
      .map(({ value, error, count }) => ({
        claim: `won against the hardest of ${LINKS} links, %`,
        value,
        error,
        count,
        of: "fights",
        least: 30,
      })),
    wonBy("won by novices, %", NOVICE),
    wonBy("won with no timing, %", UNTIMED),
  ];
}

export const fairDuels: Target = {
  id: "21",
  title: "Every friend's Warden is fair",
  measure: everyLink,
  quickly: (study) => overAllLinks(oneFightEach(study, REFERENCE, 150)),
};
