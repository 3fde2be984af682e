import { expect, test } from "vitest";
import { content as real } from "../../../src/content/index.ts";
import { buildFrom, setOut } from "../../../src/sim/begin.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { settleFight } from "../../../src/sim/fight/ending.ts";
import { beginFight } from "../../../src/sim/fight/round.ts";
import { legal, SLOTS } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { entries, keys } from "./catalogue.ts";

// Random heroes fight random foes under the real rules, until all the content has done something.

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

const content = wired(real, "");

/** A fight that is random but for the one entry wanted in it. */
function fightWith(table, id, die) {
  const one = (from, ids = keys(content[from])) =>
    table === from && ids.includes(id) ? id : pick(die, ids);
  const gear = SLOTS.map((slot, uid) => {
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
  const boon = one("boons");
  const build = {
    ...buildFrom(content),
    level: 1 + die(25),
    talents: { might: 0, guard: 0, vigor: 0, precision: 0 },
    gear: Object.fromEntries(gear),
    boons: [],
    kept: content.boons[boon].evolvesFrom ?? [boon],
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
  beginFight(turn, isWarden ? "warden" : "monster", {
    foes: isWarden || die(2) ? [leader] : [leader, "dusk-moth"],
  });
  settleFight(turn);
  return turn.state;
}

function play(start, die) {
  let state = start;
  while (["action", "parry"].includes(state.phase.kind)) {
    const choices = legal(content, state).filter(({ type }) => type === "act" || type === "parry");
    const result = step(content, state, pick(die, choices));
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
