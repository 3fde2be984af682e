import { expect, test } from "vitest";
import { content as real } from "../../../src/content/index.ts";
import { buildFrom, setOut } from "../../../src/sim/begin.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { settleFight } from "../../../src/sim/fight/ending.ts";
import { beginFight } from "../../../src/sim/fight/round.ts";
import { legal, POINTS_PER_PERK, GEAR_SLOTS, TALENTS } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { entries, keys } from "./catalogue.ts";

// Random heroes fight random foes under the real rules, until all the content has done something.

const MOST_ROUNDS = 60;

const unseen = new Set([
  ...entries(real.foes).flatMap(([foe, { moves }]) =>
    keys(moves).map((move) => `foes/${foe}/${move}`),
  ),
  ...keys(real.skills).map((id) => `skills/${id}`),
  ...keys(real.statuses).map((id) => `statuses/${id}`),
]);

/** A copy in which each trigger ends with an operation that changes nothing, but tells when it runs. */
function wired(data, path) {
  if (!data || typeof data !== "object") return data;
  if (Array.isArray(data)) return data.map((part, index) => wired(part, `${path}${index}/`));
  if (!("on" in data && Array.isArray(data.do))) {
    return Object.fromEntries(
      entries(data).map(([key, part]) => [key, wired(part, `${path}${key}/`)]),
    );
  }
  unseen.add(path);
  const telltale = {
    do: "energy",
    get amount() {
      unseen.delete(path);
      return 0;
    },
  };
  return { ...data, do: [...data.do, telltale] };
}

// What a hero's boons become in a foe is fired in `duel/rivals.test.ts`.
const content = { ...wired({ ...real, rivals: null }, ""), rivals: real.rivals };

/** The Walker to whom the entry belongs, or else the first. */
function walkerWith(table, id) {
  const owner = entries(content.walkers).find(([walker, { basics, perks, meter }]) =>
    ({
      walkers: [walker],
      skills: basics,
      perks: Object.values(perks).flat(),
      companions: [meter?.companion],
      statuses: [meter?.status],
    })[table]?.includes(id),
  );
  return owner?.[0] ?? content[table][id].walker ?? content.firstWalker;
}

/** A fight that is random but for the one entry wanted in it. */
function fightWith(table, id, die) {
  const one = (from, ids = keys(content[from])) =>
    table === from && ids.includes(id) ? id : pick(die, ids);
  const gear = GEAR_SLOTS.map((slot, uid) => {
    const fitting = keys(content.bases).filter((base) => content.bases[base].slot === slot);
    const ofSet = table === "sets" && fitting.find((base) => content.bases[base].set === id);
    return [
      slot,
      {
        uid,
        base: ofSet || one("bases", fitting),
        rarity: 0,
        level: 1,
        affixes: uid ? [] : [one("affixes")],
      },
    ];
  });
  const walker = walkerWith(table, id);
  const { perks } = content.walkers[walker];
  const points = (talent) =>
    table === "perks" ? (perks[talent].indexOf(id) + 1) * POINTS_PER_PERK : 0;
  const carried = table === "keepsakes" ? [id] : [];
  const build = {
    ...buildFrom(content, { walker }),
    level: 1 + die(25),
    talents: Object.fromEntries(TALENTS.map((talent) => [talent, points(talent)])),
    gear: Object.fromEntries(gear),
    boons: [],
    kept: [one("boons")],
    ...(table === "skills" && content.skills[id].cost > 0 && { learnt: [id], spares: [id] }),
    keepsakes: carried,
    carried,
    legacies: [one("legacies")],
  };
  const supplies = Object.fromEntries(keys(content.supplies).map((supply) => [supply, 1]));
  const turn = setOut(content, {
    mode: { kind: "practice" },
    seed: `${die(1e6)}`,
    leg: 1 + die(6),
    build,
    kit: { gear: [], supplies },
  });
  turn.state.leg = { ...turn.state.leg, rules: [one("rules")] };
  turn.state.flame = die(6);
  const leader = one("foes");
  const isWarden = content.foes[leader].archetype === "warden";
  const pack = { foes: isWarden || die(2) ? [leader] : [leader, "dusk-moth"] };
  // Only an elite's leader makes its onslaught.
  if (content.foes[leader].onslaught && die(2))
    beginFight(turn, "elite", pack, pick(die, content.pools.common.marks));
  else beginFight(turn, isWarden ? "warden" : "monster", pack);
  settleFight(turn);
  return turn.state;
}

function play(start, die) {
  const sureHands = die(4) === 0;
  let state = start;
  // A weak hero who parries every blow can neither lose to a Warden that heals, nor beat it.
  while (["action", "parry"].includes(state.phase.kind) && state.fight.round <= MOST_ROUNDS) {
    const choices = legal(content, state).filter(({ type }) => type === "act" || type === "parry");
    // The first choice in a parry is a Perfect, and a finisher takes three in a row.
    const isSure = sureHands && state.phase.kind === "parry";
    const result = step(content, state, isSure ? choices[0] : pick(die, choices));
    state = result.state;
    for (const event of result.events) {
      if (event.type === "moved")
        unseen.delete(`foes/${state.fight.foes[event.who - 1].kind}/${event.move}`);
      if (event.type === "acted") unseen.delete(`skills/${event.skill}`);
      if (event.type === "afflicted") unseen.delete(`statuses/${event.status}`);
    }
  }
}

test("every trigger fires, every move and skill is used, and every status is borne", () => {
  const die = namedDie("fires");
  expect(unseen.size).toBeGreaterThan(400);
  for (const wanted of unseen) {
    const [table, id] = wanted.split("/");
    for (let tries = 0; tries < 400 && unseen.has(wanted); tries++)
      play(fightWith(table, id, die), die);
  }
  expect([...unseen]).toEqual([]);
});
