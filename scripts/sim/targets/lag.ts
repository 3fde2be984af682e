import { nth } from "../../../src/sim/lookup.ts";
import { HANDS } from "../bots/hands.ts";
import type { Player } from "../bots/mind.ts";
import { REFERENCE } from "../bots/policies.ts";
import { meanOf } from "../finding.ts";
import { clears } from "../journey.ts";
import type { Target } from "../study.ts";

const LAGS = [0, 40, 80, 120];
const BLOWS_MET = 30;
const JOURNEYS = 50;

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
      return LAGS.map((late) => {
        const lagged = points({ ...player, device: { late, blowsMet: BLOWS_MET } });
        return {
          claim: `${name} hands, ${late} ms`,
          ...meanOf(lagged.map((own, leg) => nth(unlagged, leg) - own)),
          of: "legs",
          // With no lag the band is only as wide as the sample's own error.
          most: late === 0 ? 2 : 5,
        };
      });
    });
  },
};
