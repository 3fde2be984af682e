import { describe, expect, test } from "vitest";
import { MOST_LEGACIES } from "../../../src/sim/queries.ts";
import { Scenario } from "../support/scenario.ts";

const pass = (run) => run.meet("coins", { gold: 0 });
const fall = (run) =>
  run
    .given({ hero: { health: 1 } })
    .face("dummy")
    .act("strike")
    .parry("miss");
const beatWarden = (run) => run.given({ flame: 3 }).faceWarden().act("strike").do("leave");

describe("lanes", () => {
  test("three rows are in view, and the hero moves one lane a row", () => {
    const run = new Scenario().given({ lane: 0 });
    expect(run.state.ahead).toHaveLength(3);
    expect([0, 1, 2].map((lane) => run.refusal({ type: "lane", lane }))).toEqual([
      null,
      null,
      "outOfReach",
    ]);
  });

  test("the Warden blocks every lane once the leg's rows are passed", () => {
    const run = new Scenario();
    for (let row = 0; row < 8; row++) pass(run);
    expect(run.state.distance).toBe(800);
    expect(run.state.ahead.flat().map(({ kind }) => kind)).toEqual(["warden", "warden", "warden"]);
  });

  test("what a row offers owes nothing to what the hero did", () => {
    const fought = new Scenario().face("straw").act("strike");
    expect(fought.state.ahead).toEqual(pass(new Scenario()).state.ahead);
    expect(new Scenario({}, "another").state.ahead).not.toEqual(new Scenario().state.ahead);
  });

  test("every row has a fight, and no other kind of lane twice", () => {
    for (let seed = 0; seed < 100; seed++) {
      for (const row of new Scenario({}, `${seed}`).state.ahead) {
        const others = row.map(({ kind }) => kind).filter((kind) => kind !== "monster");
        expect(row.some((lane) => "pack" in lane)).toBe(true);
        expect(others).toEqual([...new Set(others)]);
      }
    }
  });
});

describe("flame", () => {
  test("a won fight adds 1 and an elite 2, up to 5", () => {
    const run = new Scenario().face("straw").act("strike");
    expect(run.state.flame).toBe(3);
    run
      .given({ flame: 4 })
      .meet("elite", { pack: { foes: ["straw"] }, mark: "none" })
      .act("strike");
    expect(run.state.flame).toBe(5);
  });

  test("any other lane burns 1, then health, but never the last of it", () => {
    const run = new Scenario().given({ flame: 1 });
    expect([pass(run).state.flame, run.hero.health, pass(run).hero.health]).toEqual([0, 100, 85]);
    expect(pass(run.given({ hero: { health: 5 } })).hero.health).toBe(1);
  });

  test("fleeing passes the row as a quiet lane does, and no one flees a Warden", () => {
    const run = new Scenario().face("dummy").do("flee");
    expect([run.phase, run.state.flame, run.state.row, run.hero.gold]).toEqual(["road", 1, 1, 0]);
    expect(run.faceWarden().refusal({ type: "flee" })).toBe("noEscape");
  });

  test.each([
    [0, 26],
    [2, 22],
    [3, 20],
    [5, 20],
  ])("at flame %i the Warden hits for %i", (flame, blow) => {
    expect(new Scenario().given({ flame }).faceWarden().intent().damage).toBe(blow);
  });
});

describe("stops", () => {
  const armed = () => new Scenario({ bases: { sword: { trait: { stats: { power: 10 } } } } });

  test("a campfire heals, or brings the weapon to the leg's level", () => {
    const camp = () =>
      armed()
        .given({ hero: { health: 10 } })
        .meet("campfire");
    const outcome = ({ hero, phase }) => [hero.health, hero.build.gear.weapon.level, phase];
    expect(outcome(camp().do("rest"))).toEqual([50, 1, "road"]);
    expect(outcome(camp().do("temper", { uid: 0 }))).toEqual([10, 3, "road"]);
  });

  test("tempering stops at the leg's cap", () => {
    const run = armed().given({ hero: { build: { gear: { weapon: { level: 3 } } } } });
    expect(run.meet("campfire").refusal({ type: "temper", uid: 0 })).toBe("atMost");
  });

  test("a shrine gives a boon for health, but not for the last of it", () => {
    const run = new Scenario().meet("shrine");
    expect([run.do("pray").hero.health, run.phase]).toEqual([80, "boon"]);
    const weak = new Scenario().given({ hero: { health: 20 } }).meet("shrine");
    expect(weak.refusal({ type: "pray" })).toBe("noHealth");
  });

  test("a chest holds an item, unless it is a mimic", () => {
    expect(new Scenario().meet("chest", { mimic: false }).hero.bag).toHaveLength(1);
    expect(new Scenario().meet("chest", { mimic: true }).fight.kind).toBe("mimic");
  });

  test("a tale's price must be in hand, and its outcome follows the telling", () => {
    const run = new Scenario().meet("unknown", { tale: "well" });
    expect(run.refusal({ type: "choose", choice: "wish" })).toBe("noGold");
    run.given({ hero: { gold: 25 } }).do("choose", { choice: "wish" });
    expect([run.hero.gold, run.phase, run.do("leave").phase]).toEqual([5, "told", "boon"]);
    const loud = new Scenario().meet("unknown", { tale: "well" }).do("choose", { choice: "shout" });
    expect(loud.do("leave").phase).toBe("action");
  });
});

describe("falling", () => {
  test("the hero wakes on a new stretch, less the leg's boons and a quarter of the gold", () => {
    const run = new Scenario().given({
      hero: { gold: 100, xp: 7, build: { boons: ["sun"], kept: ["moon"] } },
    });
    const { ahead } = run.state;
    const { hero, state } = fall(run).do("wake");
    expect(hero).toMatchObject({
      health: 100,
      gold: 75,
      xp: 7,
      build: { boons: [], kept: ["moon"] },
    });
    expect(state).toMatchObject({ row: 0, flame: 2, leg: { number: 1, attempt: 2 } });
    expect(state.ahead).not.toEqual(ahead);
  });

  test("a repeat attempt pays less, and no gems", () => {
    const run = beatWarden(fall(new Scenario()).do("wake").do("leave"));
    expect(run.hero).toMatchObject({ gold: 5, xp: 5, gems: 0 });
  });

  test("Second Wind revives and cleanses in place, dearer each time, three times a fight", () => {
    const run = fall(new Scenario().given({ hero: { gems: 100, statuses: { poison: 9 } } }));
    run.do("secondWind");
    expect([run.phase, run.hero.health, run.hero.statuses, run.foe().health]).toEqual([
      "action",
      50,
      {},
      90,
    ]);
    const fallAgain = () =>
      run
        .given({ hero: { health: 1 } })
        .act("strike")
        .parry("miss");
    fallAgain().do("secondWind");
    fallAgain().do("secondWind");
    expect(run.hero.gems).toBe(100 - 8 - 16 - 24);
    expect(fallAgain().refusal({ type: "secondWind" })).toBe("noneLeft");
    expect(fall(new Scenario()).refusal({ type: "secondWind" })).toBe("noGems");
  });
});

describe("legs and ranks", () => {
  test("the next leg starts at full health and flame 2, with a boon", () => {
    const run = beatWarden(new Scenario().given({ hero: { health: 9 } }));
    expect([run.state.leg.number, run.hero.health, run.state.flame, run.phase]).toEqual([
      2,
      100,
      2,
      "boon",
    ]);
  });

  test("after the last Warden comes a legacy, and the roster returns with one more rule", () => {
    const run = beatWarden(new Scenario().given({ leg: { number: 2 } }));
    run.do("ascend", { legacy: "wisdom" }).do("leave");
    expect(run.state.leg).toMatchObject({
      number: 3,
      rank: 2,
      late: false,
      rules: ["none", "fierce"],
    });
    expect([run.hero.build.legacies, run.face("dummy").intent().damage]).toEqual([["wisdom"], 30]);
  });

  test("far down the road neither legacies nor rules go on piling up", () => {
    const legacies = Array(MOST_LEGACIES).fill("wisdom");
    const run = beatWarden(
      new Scenario().given({ leg: { number: 2000 }, hero: { build: { legacies } } }),
    );
    expect(run.state.leg).toMatchObject({ number: 2001, rows: 12, rules: ["none", "fierce"] });
    expect(run.hero.build.legacies).toHaveLength(MOST_LEGACIES);
  });
});
