import { chance, type Die, namedDie, pick, pickSeveral, pickWeighted } from "../dice.ts";
import { standardPay } from "../growth/pay.ts";
import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { drawable, packsHere } from "../pools.ts";
import { dealTale } from "../story/deal.ts";
import type { View } from "../turn.ts";
import type { Encounter, LaneKind, Row } from "../types/index.ts";

export function rowDie({ state: { seed, leg } }: View, index: number): Die {
  return namedDie(`${seed}/road/${leg.number}/${leg.attempt}/${index}`);
}

/** Bounties and terms wait until the first leg has taught the rest. */
function hasStakes({ content, state }: View): boolean {
  return state.leg.tier >= content.tunables.road.stakesFrom;
}

/** Its pack and its prize differ from those of any monster beside it. */
function rollMonster(view: View, die: Die, index: number, beside: readonly Encounter[]): Encounter {
  const { content } = view;
  const others = beside.flatMap((it) => (it.kind === "monster" && "pack" in it ? it : []));
  const gentle = packsHere(view, "packs").slice(0, index + 2);
  const fresh = gentle.filter((pack) => others.every((other) => other.pack !== pack));
  const pack = pick(die, fresh.length > 0 ? fresh : gentle);
  const { prizes, bounties } = drawable(view);
  const open = prizes.filter((id) => others.every((other) => other.stakes?.prize !== id));
  const prize = open.length > 0 && pickWeighted(die, open, (id) => entry(content.prizes, id).odds);
  const isHunted =
    hasStakes(view) && bounties.length > 0 && chance(die, content.tunables.road.bountyOdds);
  const stakes = { ...(prize && { prize }), ...(isHunted && { bounty: pick(die, bounties) }) };
  return { kind: "monster", pack, stakes };
}

function rollEncounter(
  view: View,
  die: Die,
  kind: LaneKind,
  index: number,
  beside: readonly Encounter[],
): Encounter {
  const { road } = view.content.tunables;
  switch (kind) {
    case "monster":
      return rollMonster(view, die, index, beside);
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
      return { kind, tale: dealTale(view, index) };
    case "campfire":
    case "shrine":
    case "trader":
      return { kind };
  }
}

export function fillRow(
  view: View,
  die: Die,
  index: number,
  kinds: readonly [LaneKind, LaneKind, LaneKind],
): Row {
  const left = rollEncounter(view, die, kinds[0], index, []);
  const middle = rollEncounter(view, die, kinds[1], index, [left]);
  return [left, middle, rollEncounter(view, die, kinds[2], index, [left, middle])];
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
  return fillRow(view, die, index, [left, middle, right]);
}

/** The middle lane is the plain fight, and each edge has its own terms, if terms can pay. */
export function wardenRow(view: View, termsPay: boolean): Row {
  const { warden, rows } = view.state.leg;
  const plain = { kind: "warden", pack: { foes: [warden] } } as const;
  const offered =
    hasStakes(view) && termsPay ? pickSeveral(rowDie(view, rows), drawable(view).terms, 2) : [];
  const edge = (terms?: string): Encounter => (terms ? { ...plain, stakes: { terms } } : plain);
  return [edge(offered[0]), plain, edge(offered[1])];
}
