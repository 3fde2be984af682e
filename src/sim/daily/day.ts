import { namedDie, pick, pickSeveral } from "../dice.ts";
import { entry, nth } from "../lookup.ts";
import type { Content, Day, Kit } from "../types/index.ts";
import { dayNumber } from "./calendar.ts";

/** Steps through the list a day at a time, skipping one every `period` days so that pairings shift. */
function inTurn<Entry>(list: readonly Entry[], day: number, period: number): Entry {
  return nth(list, (day + Math.floor(day / period)) % list.length);
}

/** No two stretches this far apart on the route share a biome. */
const ROUTE_STRIDE = 7;

function kitOf(content: Content, date: string): Kit {
  const day = dayNumber(date);
  const die = namedDie(`daily/${date}/kit`);
  // Without extra skills a turn has few enough choices for any run to fit in a link.
  const plain = Object.keys(content.bases).filter((id) => !entry(content.bases, id).skill);
  const kind = inTurn(Object.keys(content.weaponSkills), day, 13);
  const set = inTurn(Object.keys(content.sets), day, 17);
  const weapons = plain.filter((id) => entry(content.bases, id).kind === kind);
  const pieces = plain.filter((id) => {
    const base = entry(content.bases, id);
    return base.set === set && base.slot !== "weapon";
  });
  return {
    gear: [pick(die, weapons), ...pickSeveral(die, pieces, 2)],
    supplies: content.daily.supplies,
  };
}

export function dayOf(content: Content, date: string): Day {
  const day = dayNumber(date);
  return {
    ...nth(content.route, (day * ROUTE_STRIDE) % content.route.length),
    date,
    twist: inTurn(content.twists, day, content.route.length),
    kit: kitOf(content, date),
  };
}
