import { chance, type Die, namedDie, pick, pickWeighted } from "../dice.ts";
import { standardPay } from "../growth/pay.ts";
import { percent } from "../numbers.ts";
import { drawable, packsHere, talesOpen } from "../pools.ts";
import type { View } from "../turn.ts";
import type { Encounter, LaneKind, Row } from "../types/index.ts";

export function rowDie({ state: { seed, leg } }: View, index: number): Die {
  return namedDie(`${seed}/road/${leg.number}/${leg.attempt}/${index}`);
}

export function rollEncounter(view: View, die: Die, kind: LaneKind, index: number): Encounter {
  const { road } = view.content.tunables;
  switch (kind) {
    case "monster":
      return { kind, pack: pick(die, packsHere(view, "packs").slice(0, index + 2)) };
    case "elite":
      return {
        kind,
        pack: pick(die, packsHere(view, "elites")),
        mark: pick(die, drawable(view).marks),
      };
    case "chest":
      return { kind, mimic: chance(die, road.mimicOdds) };
    case "coins": {
      const usual = standardPay(view, "gold", road.coins);
      return { kind, gold: percent(usual, 75 + die(51)) };
    }
    case "unknown":
      return { kind, tale: pick(die, talesOpen(view)) };
    case "campfire":
    case "shrine":
    case "trader":
      return { kind };
  }
}

/** A leg opens at full health, where these would be wasted or unkind. */
const NOT_FIRST: readonly LaneKind[] = ["campfire", "elite", "trader"];

/** Rolled from seed, leg, attempt and row alone. Every row has a fight, and no other kind twice. */
export function rollRow(view: View, index: number): Row {
  const { middleOdds, edgeOdds } = view.content.tunables.road;
  const die = rowDie(view, index);
  const barred = index === 0 ? NOT_FIRST : [];
  const roll = (odds: Readonly<Record<LaneKind, number>>, taken: readonly LaneKind[]): LaneKind => {
    const monsters = taken.filter((kind) => kind === "monster").length;
    const kinds = (Object.keys(odds) as LaneKind[]).filter((kind) =>
      kind === "monster" ? monsters < 2 : !barred.includes(kind) && !taken.includes(kind),
    );
    return pickWeighted(die, kinds, (kind) => odds[kind]);
  };
  const left = roll(edgeOdds, []);
  const right = roll(edgeOdds, [left]);
  const hasFight = [left, right].some((kind) => kind === "monster" || kind === "elite");
  const middle = hasFight ? roll(middleOdds, [left, right]) : "monster";
  const fill = (kind: LaneKind): Encounter => rollEncounter(view, die, kind, index);
  return [fill(left), fill(middle), fill(right)];
}
