import type { Fight, FoeInFight, Hero, State } from "./types/index.ts";

// The fields are named one by one, and the compiler sees that none is missed. A spread of a spread
// takes V8's slow path, which cost the rules a quarter of their speed.

function forkHero(hero: Hero): Hero {
  return {
    id: hero.id,
    health: hero.health,
    maxHealth: hero.maxHealth,
    shield: hero.shield,
    statuses: hero.statuses,
    build: hero.build,
    xp: hero.xp,
    gold: hero.gold,
    gems: hero.gems,
    supplies: hero.supplies,
    bag: hero.bag,
    bagSlots: hero.bagSlots,
    widenings: hero.widenings,
    fortune: hero.fortune,
  };
}

function forkFoe(foe: FoeInFight): FoeInFight {
  return {
    id: foe.id,
    health: foe.health,
    maxHealth: foe.maxHealth,
    shield: foe.shield,
    statuses: foe.statuses,
    kind: foe.kind,
    power: foe.power,
    summoned: foe.summoned,
    mark: foe.mark,
    phase: foe.phase,
    cursor: foe.cursor,
    move: foe.move,
    aimed: foe.aimed,
    stagger: foe.stagger,
    poise: foe.poise,
    broken: foe.broken,
    postponed: foe.postponed,
  };
}

function forkFight(fight: Fight): Fight {
  return {
    kind: fight.kind,
    foes: fight.foes.map(forkFoe),
    round: fight.round,
    energy: fight.energy,
    stance: fight.stance,
    counter: fight.counter,
    fury: fight.fury,
    waiting: fight.waiting,
    spentInRound: fight.spentInRound,
    spentInFight: fight.spentInFight,
    parriedInRound: fight.parriedInRound,
    healedInRound: fight.healedInRound,
    streak: fight.streak,
    chosenPerfects: fight.chosenPerfects,
    secondWinds: fight.secondWinds,
    blows: fight.blows,
    parries: fight.parries,
    perfects: fight.perfects,
    dealt: fight.dealt,
    taken: fight.taken,
    log: fight.log,
  };
}

/** Copies the parts of a state that the rules change in place. The rest is readonly, and shared. */
export function fork(state: State): State {
  const { dice, tally } = state;
  return {
    mode: state.mode,
    seed: state.seed,
    dice: { combat: dice.combat, loot: dice.loot, boons: dice.boons },
    assists: state.assists,
    leg: state.leg,
    row: state.row,
    lane: state.lane,
    ahead: state.ahead,
    flame: state.flame,
    distance: state.distance,
    hero: forkHero(state.hero),
    phase: state.phase,
    fight: state.fight && forkFight(state.fight),
    spoils: state.spoils,
    owed: state.owed,
    tally: {
      rows: tally.rows,
      kills: tally.kills,
      blows: tally.blows,
      perfects: tally.perfects,
      rounds: tally.rounds,
      falls: tally.falls,
      widened: tally.widened,
      untimed: tally.untimed,
    },
    nextUid: state.nextUid,
  };
}
