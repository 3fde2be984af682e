// States to hand to `wardenroad.load`: one for each phase, as a new player meets it and late in a journey.

import { content } from "../../../src/content/index.ts";
import { buildFrom, newJourney, newPractice, setOut } from "../../../src/sim/begin.ts";
import { beginFight } from "../../../src/sim/fight/round.ts";
import { rebuild } from "../../../src/sim/growth/build.ts";
import { rollItem } from "../../../src/sim/growth/items.ts";
import {
  CARRIED_KEEPSAKES,
  choicesOf,
  heroStatsOf,
  lastingSlots,
  GEAR_SLOTS,
} from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { Turn } from "../../../src/sim/turn.ts";

const LATE_LEG = 20;
const boons = Object.keys(content.boons).filter((id) => !content.boons[id].evolvesFrom);
const wild = boons.find((id) => content.boons[id].wild);
const [heldHalf, missingHalf] = Object.values(content.boons).find(
  (boon) => boon.evolvesFrom,
).evolvesFrom;
const loose = boons.filter((id) => id !== heldHalf && id !== missingHalf);

export function after(state, ...commands) {
  return commands.reduce((before, command) => {
    const result = step(content, before, command);
    if ("refused" in result) throw new Error(`"${command.type}" was refused: ${result.refused}.`);
    return result.state;
  }, state);
}

export function changed(state, change) {
  const turn = new Turn({ content, state });
  change(turn.state, turn);
  return turn.state;
}

/** The first row of a new journey. */
export function earlyRoad() {
  return newJourney(content, "scenes");
}

/** Level 40 with four skills, boons, every supply and a full bag of 200. */
export function lateRoad() {
  const build = { ...buildFrom(content), level: 40 };
  const start = setOut(content, {
    mode: { kind: "journey" },
    seed: "scenes",
    leg: LATE_LEG,
    build,
  });
  return changed(start.state, (state, turn) => {
    const worn = GEAR_SLOTS.map((slot) => {
      const item = rollItem(turn, { slot, atLeast: 3 }, 0);
      const skilled = Object.entries(content.bases).findLast(
        ([, base]) => base.slot === slot && base.skill,
      );
      return [slot, { ...item, base: skilled?.[0] ?? item.base }];
    });
    rebuild(turn, {
      gear: Object.fromEntries(worn),
      talents: { might: 25, guard: 15, vigor: 25, precision: 11 },
      kept: boons.slice(0, 3),
      boons: boons.slice(3, 7),
    });
    Object.assign(state, { owed: [], distance: 41_220 });
    Object.assign(state.hero, {
      health: Math.round(state.hero.maxHealth * 0.8),
      gold: 128_450,
      gems: 1240,
      supplies: Object.fromEntries(Object.keys(content.supplies).map((id) => [id, 2])),
      bagSlots: 200,
      bag: Array.from({ length: 200 }, () => rollItem(turn, {}, 100)),
    });
  });
}

/** Takes a lane that holds this encounter. */
export function meeting(road, encounter) {
  const ahead = [[encounter, encounter, encounter], ...road.ahead.slice(1)];
  return after({ ...road, ahead }, { type: "lane", lane: road.lane });
}

export function fighting(road, foes, kind = "monster") {
  return changed({ ...road, row: road.row + 1 }, (_, turn) =>
    beginFight(turn, kind, { foes }, kind === "elite" ? "thorned" : null),
  );
}

/** Makes the first choice on offer until the phase comes. A hero who `misses` parries nothing. */
export function until(phase, from, misses = false) {
  let state = from;
  while (state.phase.kind !== phase) {
    const choices = choicesOf({ content, state });
    state = after(state, misses && state.phase.kind === "parry" ? choices.at(-1) : choices[0]);
  }
  return state;
}

/** A practice fight that has ended. */
export function practised() {
  return until("ended", newPractice(content, { seed: "scenes", foes: ["lighthouse-keeper"] }));
}

export const withFoeHealth = (state, health) =>
  changed(state, ({ fight }) =>
    fight.foes.forEach((foe) =>
      Object.assign(foe, { health, maxHealth: Math.max(health, foe.maxHealth) }),
    ),
  );

function afflicted(state) {
  const statuses = Object.keys(content.statuses).filter((id) => !content.statuses[id].stuns);
  return changed(state, ({ hero, fight }) => {
    hero.shield = 120;
    hero.statuses = Object.fromEntries(statuses.slice(0, 3).map((id) => [id, 3]));
    for (const foe of fight.foes)
      foe.statuses = { [statuses[0]]: 48, [statuses[foe.id % statuses.length]]: 2 };
  });
}

/** In place of whatever was dropped, so that the dice can't decide what a scene holds. */
function withFinds(state, phase = state.phase) {
  return changed(state, (draft, turn) => {
    const kept = draft.hero.bag.filter(({ uid }) => !draft.spoils.drops.includes(uid));
    const finds = ["weapon", "armour"].map((slot) => rollItem(turn, { slot, atLeast: 5 }, 0));
    draft.hero.bag = [...kept.slice(finds.length), ...finds];
    draft.spoils = { ...draft.spoils, drops: finds.map(({ uid }) => uid) };
    draft.phase = phase;
  });
}

/** Half of an evolution, a wild boon and, late in a journey, full slots and more trophies than the hand holds. */
function grown(road) {
  return changed(road, (state, turn) => {
    const beaten = content.route.slice(0, state.leg.number - 1).map(({ warden }) => warden);
    const won = (take, wardens) => wardens.map((warden) => content.foes[warden].trophies[take]);
    const keepsakes = won("keepsake", beaten.slice(3, 7));
    const kept = beaten.length > 0 ? loose.slice(1, 1 + lastingSlots(turn)) : [];
    rebuild(turn, {
      kept: [...kept, ...kept.slice(0, 2)],
      boons: [heldHalf, loose[0], wild],
      learnt: won("move", beaten.slice(0, 3)),
      keepsakes,
      carried: keepsakes.slice(0, CARRIED_KEEPSAKES),
    });
    Object.assign(state.hero, { trophies: beaten.slice(7, 9), gold: state.hero.gold + 500 });
  });
}

/** An elite about to make the blow that no parry stops. */
function threatened(road) {
  const { foes } = content.biomes[road.leg.biome].elites[0];
  return changed(
    fighting(road, foes.slice(0, 1), "elite"),
    ({
      fight: {
        foes: [foe],
      },
    }) => {
      foe.move = content.foes[foe.kind].onslaught;
      foe.faltersAt = Math.ceil(foe.health / 2);
    },
  );
}

/** The wordiest hand: a forked skill, and two Wardens' moves that strike every foe and leave something behind. */
function withFullHand(road) {
  const { skills } = heroStatsOf(content, road.hero.build);
  const forking = skills.find((id) => content.skills[id].forks);
  const learnt = Object.values(content.foes)
    .flatMap(({ trophies }) => trophies?.move ?? [])
    .filter((id) => content.skills[id].hit?.all && content.skills[id].operations)
    .slice(0, 2);
  const forks = { [forking]: content.skills[forking].forks[0] };
  return changed(road, (_, turn) => rebuild(turn, { forks, learnt, spares: learnt }));
}

/** Prizes and a bounty, in a land that takes a toll for leaving one's lane. */
function withStakes(road) {
  const { packs } = content.biomes[road.leg.biome];
  const [prizes, bounties] = [content.prizes, content.bounties].map(Object.keys);
  const row = [
    { kind: "monster", pack: packs[0], stakes: { prize: prizes[0], bounty: bounties.at(-1) } },
    { kind: "monster", pack: packs[1], stakes: { prize: prizes[1] } },
    { kind: "campfire" },
  ];
  const bend = Object.keys(content.bends).find((id) => content.bends[id].crossing);
  return { ...road, leg: { ...road.leg, bend }, ahead: [row, ...road.ahead.slice(1)] };
}

/** Every phase, reached from the road given. */
export function scenesFrom(road) {
  const isLate = road.leg.number > 1;
  const worn = (state) => (isLate ? afflicted(state) : state);
  const { packs, elites } = content.biomes[road.leg.biome];
  const fight = () => fighting(road, packs[0].foes);
  const warden = () => fighting(road, [road.leg.warden], "warden");
  const felled = (from) =>
    until("triumph", withFoeHealth(fighting(from, [road.leg.warden], "warden"), 1));
  const parry = () => until("parry", withFoeHealth(fight(), 9999));
  const tale = () => meeting(road, { kind: "unknown", tale: Object.keys(content.tales)[0] });
  const bar = { kind: "warden", pack: { foes: [road.leg.warden] } };
  const terms = () => {
    const [left, right] = Object.keys(content.terms)
      .slice(-3)
      .map((id) => ({ ...bar, stakes: { terms: id } }));
    return { ...road, row: road.leg.rows, ahead: [[left, bar, right]] };
  };
  const row = [
    { kind: "elite", pack: elites[0], mark: "thorned" },
    { kind: "campfire" },
    { kind: "chest", mimic: true },
  ];
  const holding = (kind) =>
    changed(road, (state, turn) => {
      rebuild(turn, { boons: boons.slice(3, 7) });
      state.phase = { kind };
    });
  return {
    road: () => road,
    darkRoad: () => ({ ...road, row: 4, flame: 0, ahead: [row, ...road.ahead.slice(1)] }),
    barredRoad: () => ({ ...road, row: road.leg.rows, ahead: [[bar, bar, bar]] }),
    stakes: () => withStakes(road),
    terms,
    fight,
    bounty: () => after(withStakes(road), { type: "lane", lane: 0 }),
    threat: () => threatened(road),
    sixActions: () => worn(after(withFullHand(terms()), { type: "lane", lane: 0 })),
    elite: () => worn(fighting(road, ["briar-wolf", "stump-troll", "dusk-moth"], "elite")),
    swarm: () => worn(fighting(road, Array(6).fill("dusk-moth"))),
    warden: () => worn(warden()),
    parry,
    untimed: () => ({ ...parry(), assists: { ...road.assists, noTiming: true } }),
    reward: () => withFinds({ ...felled(road), owed: [] }, { kind: "reward", from: "fight" }),
    chest: () => withFinds(road, { kind: "reward", from: "chest" }),
    triumph: () => withFinds(felled(grown(road))),
    boon: () => after(meeting(road, { kind: "shrine" }), { type: "pray" }),
    richOffer: () => ({
      ...grown(road),
      phase: { kind: "boon", from: "elite", offers: [loose[0], missingHalf, wild] },
    }),
    fork: () => {
      const { skills } = heroStatsOf(content, road.hero.build);
      return {
        ...road,
        phase: { kind: "fork", skill: skills.find((id) => content.skills[id].forks) },
      };
    },
    campfire: () => meeting(road, { kind: "campfire" }),
    shrine: () => meeting(road, { kind: "shrine" }),
    tale,
    told: () => until("told", tale()),
    trader: () => meeting(road, { kind: "trader" }),
    fullBag: () =>
      changed(road, (state, turn) => {
        const bag = Array.from({ length: 9 }, () => rollItem(turn, { atLeast: 3 }, 0));
        Object.assign(state.hero, { bag, bagSlots: 8 });
        state.phase = { kind: "fullBag" };
      }),
    fallen: () => until("fallen", withFoeHealth(warden(), 999_999), true),
    ascend: () => holding("ascend"),
  };
}
