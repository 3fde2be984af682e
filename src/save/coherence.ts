import { isAlive } from "../sim/fight/fighter.ts";
import { outcomeOf } from "../sim/fight/round.ts";
import { MOST_FOES, GEAR_SLOTS } from "../sim/fixed.ts";
import { xpToLevel } from "../sim/growth/build.ts";
import { heroStatsOf, unspentTalents, wornItems } from "../sim/growth/hero-stats.ts";
import { NO_TALENTS } from "../sim/growth/talents.ts";
import { entry, nth } from "../sim/lookup.ts";
import { modeOf } from "../sim/modes/table.ts";
import { isFighting } from "../sim/phase.ts";
import { drawable } from "../sim/pools.ts";
import { foeOf, isRivalKind, rivalOf } from "../sim/rivals/carried.ts";
import { lookAhead } from "../sim/road/leg.ts";
import { walkOn } from "../sim/road/walk-on.ts";
import { Turn, type View } from "../sim/turn.ts";
import type { Item, Row, State } from "../sim/types/index.ts";
import { crossroadsHold, restoreCrossroads } from "./crossroads.ts";

// What must hold between the fields of a state, each of which is sound alone, and how to restore it.

/** Levels' worth of XP that a hero may hold, since a later version may ask less for a level. */
const SPARE_LEVELS = 100;

function itemsOf({ hero, phase }: State): Item[] {
  const wares = phase.kind === "trader" ? [...phase.wares, ...phase.sales] : [];
  const forSale = wares.flatMap((ware) => ("item" in ware ? ware.item : []));
  return [...wornItems(hero.build), ...hero.bag, ...forSale];
}

function mayBeDown({ phase }: State): boolean {
  return phase.kind === "fallen" || phase.kind === "ended";
}

/** Whether it is a stop that comes of the fight just ended. */
function needsFight({ kind }: State["phase"]): boolean {
  return kind === "fallen" || kind === "ending";
}

function canDraw(view: View): boolean {
  const { bases, foes } = drawable(view);
  return bases.length > 0 && foes.length > 0;
}

function heroHolds(view: View): boolean {
  const { content, state } = view;
  const { health, maxHealth, xp, build } = state.hero;
  const uids = itemsOf(state).map(({ uid }) => uid);
  return (
    health <= maxHealth &&
    (health > 0 || mayBeDown(state)) &&
    xp < xpToLevel(view) * SPARE_LEVELS &&
    unspentTalents(build) >= 0 &&
    canDraw(view) &&
    Object.entries(build.gear).every(
      ([slot, item]) => entry(content.bases, item.base).slot === slot,
    ) &&
    new Set(uids).size === uids.length &&
    uids.every((uid) => uid < state.nextUid)
  );
}

/** A rival can be met only while the run carries it. */
function isAtHand(state: State, foe: string): boolean {
  return !isRivalKind(foe) || !!rivalOf(state, foe);
}

function fightHolds(view: View): boolean {
  const { state } = view;
  const { fight, phase } = state;
  const fighting = isFighting(phase);
  if (!fight) return !fighting && !needsFight(phase);
  const knows = (id: number, move: string | null): boolean => {
    const foe = fight.foes[id - 1];
    return !!foe && (move === null || Object.hasOwn(foeOf(view, foe.kind).moves, move));
  };
  const blows = phase.kind === "parry" ? phase.attack.blows : null;
  return (
    fight.foes.length > 0 &&
    fight.foes.every(({ kind }) => isAtHand(state, kind)) &&
    fight.foes.filter(isAlive).length <= MOST_FOES &&
    fight.foes.every(
      (foe, index) =>
        foe.id === index + 1 &&
        foe.health <= foe.maxHealth &&
        foe.phase < foeOf(view, foe.kind).phases.length &&
        knows(foe.id, foe.move),
    ) &&
    fight.waiting.every((id) => knows(id, null)) &&
    (!blows || (blows.length > 0 && blows.every(({ foe, move }) => knows(foe, move)))) &&
    !(fighting && outcomeOf(view)) &&
    fight.log.every((line) =>
      Object.entries(line).every(
        ([key, id]) => !["who", "by", "target"].includes(key) || Number(id) <= fight.foes.length,
      ),
    )
  );
}

function isPastWarden({ owed }: State): boolean {
  return owed.some(({ kind }) => kind === "nextLeg");
}

function roadHolds(view: View): boolean {
  const { state } = view;
  const { ahead, leg, row, phase, fight } = state;
  const rowHolds = (lanes: Row, index: number): boolean =>
    lanes.every(
      (lane) =>
        (lane.kind === "warden") === (row + index === leg.rows) &&
        (!("pack" in lane) ||
          (lane.pack.foes.length > 0 &&
            lane.pack.foes.every((foe) => isAtHand(state, foe)) &&
            lane.pack.foes.length <= MOST_FOES)),
    );
  if (!isAtHand(state, leg.warden)) return false;
  if (phase.kind === "ended")
    return !modeOf(state).risesAgain || modeOf(state).endsWith("warden", view);
  if (row <= leg.rows)
    return (
      phase.kind !== "ending" &&
      ahead.length > 0 &&
      row + ahead.length <= leg.rows + 1 &&
      ahead.every(rowHolds)
    );
  const atWarden = fight?.kind === "warden" && (isFighting(phase) || needsFight(phase));
  return phase.kind !== "road" && ahead.length === 0 && (atWarden || isPastWarden(state));
}

function stopsHold({ content, state }: View): boolean {
  return [state.phase, ...state.owed].every(
    (stop) => stop.kind !== "fork" || entry(content.skills, stop.skill).forks,
  );
}

export function isCoherent(view: View): boolean {
  return (
    heroHolds(view) &&
    stopsHold(view) &&
    crossroadsHold(view) &&
    fightHolds(view) &&
    roadHolds(view)
  );
}

function restoreHero(turn: Turn): void {
  const { content, state } = turn;
  const { hero } = state;
  const seen = new Set<number>();
  state.nextUid = Math.max(state.nextUid, ...itemsOf(state).map(({ uid }) => uid + 1));
  const distinct = (item: Item): Item => {
    const uid = seen.has(item.uid) ? state.nextUid++ : item.uid;
    seen.add(uid);
    return { ...item, uid };
  };
  const gear = { ...hero.build.gear };
  hero.bag = hero.bag.map(distinct);
  for (const slot of GEAR_SLOTS) {
    const item = gear[slot] && distinct(gear[slot]);
    delete gear[slot];
    if (item && entry(content.bases, item.base).slot === slot) gear[slot] = item;
    else if (item) hero.bag = [...hero.bag, item];
  }
  if (hero.xp >= xpToLevel(turn) * SPARE_LEVELS) hero.xp = 0;
  const talents = unspentTalents(hero.build) < 0 ? NO_TALENTS : hero.build.talents;
  if (!canDraw(turn)) state.pools = content.commonPools;
  hero.build = { ...hero.build, gear, talents };
  hero.maxHealth = heroStatsOf(content, hero.build).maxHealth;
  if (!mayBeDown(state)) hero.health ||= hero.maxHealth;
  hero.health = Math.min(hero.health, hero.maxHealth);
}

function restoreRoad(turn: Turn): void {
  const { content, state } = turn;
  if (!isAtHand(state, state.leg.warden))
    state.leg = { ...state.leg, warden: nth(content.route, content.route.length - 1).warden };
  state.ahead = [];
  if (!isPastWarden(state)) state.row = Math.min(state.row, state.leg.rows);
  lookAhead(turn);
}

/** Makes the state coherent at the least cost. At worst the hero leaves this stop or fight for the road. */
export function restoreCoherence(view: View): State {
  const turn = new Turn(view);
  const { state } = turn;
  restoreHero(turn);
  restoreCrossroads(turn);
  if (state.fight && !fightHolds(turn)) {
    const foes = state.fight.foes.map((foe, index) => ({
      ...foe,
      id: index + 1,
      maxHealth: Math.max(foe.health, foe.maxHealth),
    }));
    state.fight = { ...state.fight, foes, log: [] };
  }
  if (!roadHolds(turn) && state.row <= state.leg.rows) restoreRoad(turn);
  if (isCoherent(turn)) return state;
  state.fight = null;
  // A skill that is due to fork is owed again after the next fight.
  state.owed = state.owed.filter(({ kind }) => kind !== "fork");
  state.hero.health ||= state.hero.maxHealth;
  restoreRoad(turn);
  walkOn(turn);
  restoreCrossroads(turn);
  return state;
}
