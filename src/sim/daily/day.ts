import { namedDie, pick, pickSeveral } from "../dice.ts";
import { stretchOf } from "../habitats.ts";
import { entry, nth } from "../lookup.ts";
import { poolOf } from "../pools.ts";
import type { Content, Day, Kit } from "../types/index.ts";
import { dayNumber } from "./calendar.ts";

/** Steps through the list a day at a time, skipping one every `period` days so that pairings shift. */
function inTurn<Entry>(list: readonly Entry[], day: number, period: number): Entry {
  return nth(list, (day + Math.floor(day / period)) % list.length);
}

/** No two Wardens this far apart in the list share a land. */
const WARDEN_STRIDE = 7;

function kitOf(content: Content, day: number, seed: string, walker: string): Kit {
  const die = namedDie(`${seed}/kit`);
  const { bases } = poolOf(content, content.daily, walker);
  const kind = inTurn(content.daily.weaponKinds, day, 13);
  const set = inTurn(content.daily.sets, day, 17);
  const weapons = bases.filter((id) => entry(content.bases, id).kind === kind);
  const pieces = bases.filter((id) => {
    const base = entry(content.bases, id);
    return base.set === set && base.slot !== "weapon";
  });
  return {
    gear: [pick(die, weapons), ...pickSeveral(die, pieces, 2)],
    supplies: content.daily.supplies,
  };
}

/** A twist that the Walker has no use for gives way to the one half the list on. */
function twistOf({ daily, walkers }: Content, day: number, walker: string): string {
  const at = (ahead: number): string => inTurn(daily.twists, day + ahead, daily.wardens.length);
  const isShunned = entry(walkers, walker).shuns?.twists?.includes(at(0));
  return at(isShunned ? daily.twists.length >> 1 : 0);
}

export function dayOf(content: Content, date: string): Day {
  const { walkers, wardens, roads } = content.daily;
  const day = dayNumber(date) % roads.strengths.length;
  const seed = `daily/${day}/${nth(roads.variants, day)}`;
  const walker = inTurn(walkers, day, 11);
  const warden = nth(wardens, (day * WARDEN_STRIDE) % wardens.length);
  return {
    ...stretchOf(content, warden),
    date,
    seed,
    strength: nth(roads.strengths, day),
    walker,
    twist: twistOf(content, day, walker),
    kit: kitOf(content, day, seed, walker),
  };
}
