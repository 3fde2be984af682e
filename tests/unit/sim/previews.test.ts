import { describe, expect, test } from "vitest";
import { randomChallenge } from "../../../scripts/sim/duels.ts";
import { content } from "../../../src/content/index.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { newDuel } from "../../../src/sim/duel/begin.ts";
import { newDemo } from "../../../src/sim/modes/begin-demo.ts";
import { MODE_KINDS } from "../../../src/sim/modes/table.ts";
import {
  forecast,
  legal,
  preview,
  previewLane,
  previewOutcome,
  talePrice,
} from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { PreviewAudit } from "../support/audit-previews.ts";
import { attack, damage, foe, merged, on } from "../support/plain-content.ts";
import { duel, Scenario } from "../support/scenario.ts";
import { dropIn, nthWalker, pilgrims, wander } from "../support/wander.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** On the road with any amount of health, flame and supplies, the full and the empty above all. */
function worn(state, die) {
  const { maxHealth } = state.hero;
  const supplies = Object.entries(content.supplies).flatMap(([id, { most }]) =>
    die(2) ? [[id, most]] : [],
  );
  const health = pick(die, [
    1,
    maxHealth,
    maxHealth - 1,
    1 + die(maxHealth),
    1 + die(maxHealth >> 2),
  ]);
  const hero = { ...state.hero, health, supplies: Object.fromEntries(supplies) };
  const leg = die(4) ? state.leg : { ...state.leg, goldPay: 60, xpPay: 60, paysGems: false };
  return { ...state, hero, leg, flame: die(6), owed: [], phase: { kind: "road" } };
}

/** Heroes who are offered this choice and take it, until each of its outcomes has come twice. */
function* tellings(tale, { id, needs = {}, outcomes }, someHero) {
  const command = { type: "choose", choice: id };
  const due = outcomes.flatMap((outcome) => [outcome.id, outcome.id]);
  for (let loot = 0; due.length > 0 && loot < 500; loot++) {
    const state = merged(someHero(), { flags: needs.flags ?? [], dice: { loot } });
    if (needs.walker) state.hero = merged(state.hero, { build: { walker: needs.walker } });
    state.phase = { kind: "tale", tale };
    const place = due.indexOf(step(content, state, command).state?.phase.telling.outcome);
    if (place < 0) continue;
    due.splice(place, 1);
    yield [state, [command]];
  }
}

/** Starts in every mode, before every foe and in every tale, each with its commands or a number of random ones. */
function* starts() {
  const die = namedDie("previews");
  const heroes = times(24, (index) =>
    dropIn(content, `previews ${index}`, 1 + 2 * index, nthWalker(content, index)),
  );
  for (const state of heroes) yield [state, 90];
  for (let i = 0; i < 120; i++) yield [worn(pick(die, heroes), die), 4];
  for (let day = 10; day < 16; day++) yield [newDaily(content, `2027-03-${day}`), 90];
  for (let i = 0; i < 3; i++) yield [newDemo(content, `previews ${i}`), 90];
  for (let i = 0; i < 6; i++)
    yield [newDuel(content, randomChallenge(content, `previews ${i}`)), 60];
  for (const state of pilgrims(content, "previews")) yield [state, 70];
  for (const id of Object.keys(content.foes)) {
    for (const { leg, hero } of times(2, () => pick(die, heroes))) {
      const practice = { seed: id, foes: [id], leg: leg.number + 6, build: hero.build };
      yield [newPractice(content, practice), 24];
    }
  }
  for (const [tale, { choices }] of Object.entries(content.tales)) {
    for (const choice of choices) yield* tellings(tale, choice, () => worn(pick(die, heroes), die));
  }
  const road = worn(heroes[3], die);
  const bar = { kind: "warden", pack: { foes: [road.leg.warden] } };
  yield [{ ...road, row: road.leg.rows, ahead: [[bar, bar, bar]] }, 4];
}

/** With a planted lie, it stops at the first that it finds. */
function audited(planted) {
  const audit = new PreviewAudit(content, planted);
  for (const [start, commands] of starts()) {
    const steps = Array.isArray(commands)
      ? commands.map((command) => ({ before: start, command }))
      : wander(content, start, commands);
    for (const { before, command } of steps) audit.check(before, command);
    if (planted && audit.lies.length > 0) break;
  }
  return audit;
}

describe("in random play", () => {
  test("each previewed figure is what then happens, in every mode, fight, tale and stop", () => {
    const { lies, seen } = audited();
    expect(lies.slice(0, 5)).toEqual([]);
    const wanted = [
      ...MODE_KINDS.map((kind) => `mode ${kind}`),
      ...Object.keys(content.foes).map((id) => `foe ${id}`),
      ...Object.entries(content.tales).flatMap(([tale, { choices }]) =>
        choices.flatMap(({ id, outcomes }) =>
          outcomes.map((end) => `tale ${tale} ${id} ${end.id}`),
        ),
      ),
      ...[...Object.keys(content.tunables.road.edgeOdds), "warden"].map((kind) => `lane ${kind}`),
      ...Object.values(content.walkers).flatMap(({ basics }) => basics.map((id) => `act ${id}`)),
      "stolen",
      "covered",
      "rest",
      "pray",
      "flee",
      "wake",
      "secondWind",
      "offer noHealth",
      "foe's shield",
      "again",
      "falters",
      "counters",
      "changed blow",
      "incoming",
      "fatal always",
      "fatal unparried",
    ];
    expect(wanted.filter((what) => !seen.has(what))).toEqual([]);
  });

  const bent =
    (honest, bend) =>
    (...given) => {
      const shown = honest(...given);
      return merged(shown, bend(shown));
    };
  test.each([
    [
      "a counter one too high",
      { forecast: bent(forecast, (told) => ({ counters: told.counters.map((each) => each + 1) })) },
    ],
    ["a changed blow kept quiet", { forecast: bent(forecast, () => ({ changesBlows: false })) }],
    ["a killing blow left unmarked", { forecast: bent(forecast, () => ({ fatal: null })) }],
    [
      "flame past the lantern's brim",
      { previewLane: bent(previewLane, ({ gains }) => ({ gains: { flame: gains.flame || 1 } })) },
    ],
    [
      "a tale one gold cheaper",
      { talePrice: bent(talePrice, ({ gold }) => ({ gold: gold && gold - 1 })) },
    ],
    [
      "a stop that seems to cost no health",
      { preview: bent(preview, () => ({ gains: { health: 0 } })) },
    ],
  ])("the audit finds %s", (_, planted) => expect(audited(planted).lies).not.toEqual([]), 60_000);

  test("no round trip of gear or talents gains or loses health", () => {
    for (let i = 0; i < 40; i++) {
      const die = namedDie(`refit ${i}`);
      let state = {
        ...worn(dropIn(content, `refit ${i}`, 1 + i), die),
        phase: { kind: "campfire" },
      };
      const healthByMost = new Map([[state.hero.maxHealth, state.hero.health]]);
      for (let j = 0; j < 40; j++) {
        const type = pick(die, ["train", "train", "unlearn", "equip", "unequip"]);
        const refits = legal(content, state).filter((command) => command.type === type);
        if (refits.length > 0) ({ state } = step(content, state, pick(die, refits)));
        const { health, maxHealth } = state.hero;
        expect(health).toBe(healthByMost.get(maxHealth) ?? health);
        healthByMost.set(maxHealth, health);
      }
    }
  });
});

describe("an action's forecast", () => {
  test("counts a counter after the break that ends as the foe moves", () => {
    const run = duel(foe({ hit: attack() })).given({ fight: { energy: 9 } });
    run.act("smash");
    expect(run.foe().broken).toBe(true);
    expect(run.forecast("riposte").counters).toEqual([30]);
  });

  test("says that a blow grows, whatever the cause", () => {
    const stung = on("struck", { do: "status", to: "self", status: "rage", amount: 1 });
    const run = duel(foe({ hit: attack() }, { passive: stung }));
    expect(run.forecast("strike")).toMatchObject({
      changesBlows: true,
      announced: 20,
      incoming: 30,
    });
    expect(run.forecast("brace").changesBlows).toBe(false);
  });

  test.each([
    [21, null],
    [20, "unparried"],
    [6, "unparried"],
  ])("at %i health, marks a blow of 20 as %s", (health, fatal) => {
    const run = new Scenario().face("dummy").given({ hero: { health } });
    expect(run.forecast("strike").fatal).toBe(fatal);
  });

  test("marks a fall by poison after the blows, and by a counter onto thorns", () => {
    const poisoned = { hero: { health: 9, statuses: { poison: 9 } } };
    expect(new Scenario().face("dummy").given(poisoned).forecast("strike").fatal).toBe("always");
    const thorny = duel(foe({ hit: attack() }, { passive: on("struck", damage("other", 30)) }));
    expect(thorny.given({ hero: { health: 25 } }).forecast("riposte").fatal).toBe("perfect");
  });
});

describe("a lane's preview", () => {
  const before = (encounter, changes) =>
    previewLane(
      new Scenario().given({ ...changes, ahead: [[encounter, encounter, encounter]] }),
      1,
    );

  test("promises no flame to a full lantern", () => {
    const fight = { kind: "monster", pack: { foes: ["dummy"] } };
    expect([4, 5].map((flame) => before(fight, { flame }).gains.flame)).toEqual([1, 0]);
  });

  test("weighs a shrine's price after the lane's own burn", () => {
    const at = (flame) => before({ kind: "shrine" }, { flame, hero: { health: 30 } }).offer.refusal;
    expect([at(1), at(0)]).toEqual([null, "noHealth"]);
  });
});

describe("a tale", () => {
  const outcomes = [{ id: "done", odds: 100, reward: { flame: 2, supplies: { potion: 1 } } }];
  const choice = { id: "pay", price: { gold: 400 }, outcomes };
  const pay = { type: "choose", choice: "pay" };
  const at = (flame, potion) =>
    new Scenario({ tales: { toll: { choices: [choice] } } }).given({
      flame,
      hero: { gold: 40, supplies: { potion } },
      phase: { kind: "tale", tale: "toll" },
    });

  test.each([
    [3, 1, 40, { flame: 2, supplies: { potion: 1 } }],
    [4, 1, 30, { flame: 1, supplies: { potion: 1 } }],
    [4, 3, 10, { flame: 1, supplies: {} }],
  ])(
    "at flame %i with %i potions charges %i, and reports what it gave",
    (flame, potions, price, given) => {
      const run = at(flame, potions);
      expect(previewOutcome(run, choice, outcomes[0]).gains).toMatchObject(given);
      run.do("choose", pay);
      expect([run.hero.gold, run.state.phase.gains]).toEqual([
        40 - price,
        expect.objectContaining(given),
      ]);
    },
  );

  test("sells nothing to a hero with no room for any of it", () => {
    expect(at(5, 3).refusal(pay)).toBe("atMost");
  });
});

test("a win's spoils count the gems that its achievements bring", () => {
  const run = new Scenario()
    .given({ flame: 3 })
    .faceWarden()
    .act("strike")
    .do("claim", { gems: 15, supplies: {} });
  expect([run.state.spoils.gems, run.hero.gems]).toEqual([21, 21]);
});
