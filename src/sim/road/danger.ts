import { factorOf, statOf } from "../fight/fighter.ts";
import { rampOf } from "../fight/muster.ts";
import { edgeOf } from "../growth/compare.ts";
import { percent, sum } from "../numbers.ts";
import { foeOf } from "../rivals/carried.ts";
import type { View } from "../turn.ts";
import type { Fight, Might } from "../types/index.ts";

export type Danger = "easy" | "fair" | "hard" | "deadly";

const DANGERS = ["deadly", "hard", "fair"] as const;
/** Skills make an average turn worth about this many Strikes. */
const TURN_OVER_STRIKE = 1.3;

/** How much a fight would take with no parry and no supplies, as a rough percent of present health. */
function tollOf(view: View, { kind, foes }: Fight): number {
  const { content, state } = view;
  const { hero } = state;
  const strike = (statOf(view, hero, "power") * factorOf(view, hero, "damage")) / 100;
  // What triggers and moves add can't be read from stats, so it is taken to be the usual for the leg.
  const usual = (TURN_OVER_STRIKE * rampOf(view, "health")) / 100;
  const turn = (strike * usual * edgeOf(content, hero.build)) / 100;
  const pack = foes.filter((foe) => !foe.summoned);
  let rounds = 0;
  const blows = pack.map(({ kind: id, maxHealth: health, power }) => {
    // A Warden's own health and power only make up for its tricks, so it is weighed as a standard one.
    const own = (stat: keyof Might): number =>
      kind === "warden"
        ? percent(foeOf(view, id)[stat], state.leg.wardenMight?.[stat] ?? 100)
        : 100;
    rounds += (100 * health) / own("health") / turn;
    return (Math.max(0, rounds - 0.5) * 100 * power) / own("power");
  });
  return (sum(blows) * 10_000) / factorOf(view, hero, "defence") / hero.health;
}

/** An estimate, for the hero as they stand, of a fight that has just begun. */
export function dangerOf(view: View, fight: Fight): Danger {
  const toll = tollOf(view, fight);
  const { danger } = view.content.tunables;
  return DANGERS.find((word) => toll >= danger[word]) ?? "easy";
}
