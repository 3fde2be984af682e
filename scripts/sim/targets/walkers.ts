import { sum } from "../../../src/sim/numbers.ts";
import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { POLICIES, REFERENCE } from "../bots/policies.ts";
import { type Finding, meanOf, rateOf } from "../finding.ts";
import type { Study, Target } from "../study.ts";

const HEEDLESS: Player = { ...REFERENCE, policy: POLICIES.heedless };
const UNTIMED: Player = { hands: HANDS.idle, policy: POLICIES.planner, noTiming: true };

const RUNS = { reference: 130, heedless: 60, untimed: 30 };

function measure(study: Study): Finding[] {
  const walkers = Object.keys(study.content.walkers);
  const wins = (player: Player, count: number, walker: string): boolean[] =>
    study.pilgrimages(player, count, { walker }).map(({ won }) => won);
  const rates = walkers.map((walker) => rateOf(wins(REFERENCE, RUNS.reference, walker)).value);
  const mean = sum(rates) / rates.length;
  return walkers.flatMap((walker) => {
    const heeding = wins(REFERENCE, RUNS.reference, walker);
    const lost = wins(HEEDLESS, RUNS.heedless, walker).map(
      (won, seed) => 100 * (Number(heeding[seed]) - Number(won)),
    );
    const [least, most] = [Math.ceil(mean - 10), Math.floor(mean + 10)];
    const untimed = rateOf(wins(UNTIMED, RUNS.untimed, walker));
    return [
      { claim: `${walker}: won, %`, ...rateOf(heeding), of: "runs", least, most },
      { claim: "  lost by ignoring its rule, points", ...meanOf(lost), of: "pairs", least: 15 },
      { claim: "  won with no timing, %", ...untimed, of: "runs" },
    ];
  });
}

export const evenWalkers: Target = {
  id: "16",
  title: "The Walkers are as strong as each other, and each one's rule matters",
  measure,
};
