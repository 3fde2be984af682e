import { nth } from "../../../src/sim/lookup.ts";
import { HANDS, type Hands } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { REFERENCE } from "../bots/policies.ts";
import { type Estimate, meanOf } from "../finding.ts";
import { clears } from "../journey.ts";
import type { Target } from "../study.ts";

const LAGS = [0, 40, 80, 120];
/** For comparison: what a lag costs when nothing makes up for it. */
const UNLEARNT = 80;
const BLOWS_MET = 30;
const JOURNEYS = 15;

/** Each leg is played on a device that has met only 30 blows, and again with no lag and no learning. */
export const lag: Target = {
  id: "lag",
  title: `Points lost to a device's lag, after ${BLOWS_MET} blows`,
  measure(study) {
    const starts = study.legStarts(JOURNEYS);
    const points = (player: Player): number[] =>
      starts.map((state) => (clears(study.content, player, state) ? 100 : 0));
    return (["casual", "good"] as const).flatMap((name) => {
      const player = { ...REFERENCE, hands: HANDS[name] };
      const unlagged = points(player);
      const lostBy = (other: Player): Estimate =>
        meanOf(points(other).map((own, leg) => nth(unlagged, leg) - own));
      const learnt = LAGS.map((late) => ({
        claim: `${name} hands, ${late} ms`,
        ...lostBy({ ...player, device: { late, blowsMet: BLOWS_MET } }),
        of: "legs",
        // With no lag nothing should be lost, give or take this sample's error.
        most: late === 0 ? 2 : 5,
      }));
      const hands: Hands = (...given) => player.hands(...given).map((at) => at + UNLEARNT);
      const claim = `${name} hands, ${UNLEARNT} ms never learnt`;
      return [...learnt, { claim, ...lostBy({ ...player, hands }), of: "legs" }];
    });
  },
};
