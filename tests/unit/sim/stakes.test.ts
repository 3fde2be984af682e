import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { setOut } from "../../../src/sim/begin.ts";
import { choicesOf, modeOf, previewLane, rowsInSight } from "../../../src/sim/queries.ts";
import { wardenRow } from "../../../src/sim/road/rows.ts";
import { Scenario } from "../support/scenario.ts";

const CONTENT = {
  prizes: {
    purse: { odds: 1, reward: { gold: 200 } },
    oil: { odds: 1, reward: { flame: 2, health: 20, supplies: { potion: 1 } } },
    item: { odds: 1, reward: { drops: [{ slot: "armour" }] } },
  },
  bounties: {
    swift: { count: "round", atMost: 1, reward: { gems: 3 } },
    breaker: { count: "breaks", atLeast: 1, reward: { gems: 3 } },
  },
  terms: { fierce: { rule: "fierce", reward: { keeps: 1 } } },
  bends: {
    ice: { reach: { least: 1, most: 2 } },
    mud: { crossing: { health: -4 } },
    dark: { sight: "flame" },
  },
};
const facing = (foe, stakes) =>
  new Scenario(CONTENT).meet("monster", { pack: { foes: [foe] }, stakes });
const legAt = (leg, seed) => setOut(content, { mode: { kind: "journey" }, seed, leg });

test("a prize is paid with the win, and not for fleeing", () => {
  expect(facing("straw", { prize: "purse" }).act("strike").hero.gold).toBe(30);
  expect(facing("straw", { prize: "purse" }).do("flee").hero.gold).toBe(0);
});

test("a drop stops the hero only if it is an upgrade", () => {
  const run = facing("straw", { prize: "item" }).act("strike");
  expect(run.phase).toBe("reward");
  const [found] = run.hero.bag;
  run
    .given({ hero: { bag: [{ ...found, level: 50 }] } })
    .do("equip", { uid: found.uid })
    .do("leave");
  run.meet("monster", { pack: { foes: ["straw"] }, stakes: { prize: "item" } }).act("strike");
  expect([run.phase, run.hero.bag.length]).toEqual(["road", 1]);
});

test("a bounty is paid only when its goal is met, and a lane's preview keeps it apart", () => {
  expect(facing("straw", { bounty: "swift" }).act("strike").hero.gems).toBe(3);
  expect(
    facing("straw", { bounty: "swift" }).act("brace").parry("miss").act("strike").hero.gems,
  ).toBe(0);
  expect(facing("straw", { bounty: "breaker" }).act("strike").hero.gems).toBe(0);
  const lane = { kind: "monster", pack: { foes: ["straw"] }, stakes: { bounty: "swift" } };
  const { gains, stakes } = previewLane(
    new Scenario(CONTENT).given({ ahead: [[lane, lane, lane]] }),
    1,
  );
  expect([gains.gems, stakes.bounty.gains.gems]).toEqual([0, 3]);
});

test("a prize shows what it really adds to the win, and the most that it heals", () => {
  const lane = { kind: "monster", pack: { foes: ["straw"] }, stakes: { prize: "oil" } };
  const plain = { ...lane, stakes: {} };
  for (const flame of [0, 2, 3, 4, 5]) {
    for (const potion of [1, 99]) {
      const run = () =>
        new Scenario(CONTENT).given({
          flame,
          hero: { supplies: { potion } },
          ahead: [[plain, lane, plain]],
        });
      const [without, prized] = [0, 1].map((at) => run().do("lane", { lane: at }).act("strike"));
      expect(previewLane(run(), 1).stakes.prize.gains).toMatchObject({
        flame: prized.state.flame - without.state.flame,
        health: run().hero.maxHealth / 5,
      });
      expect(previewLane(run(), 1).stakes.prize.gains.supplies.potion ?? 0).toBe(
        prized.hero.supplies.potion - potion,
      );
    }
  }
});

test.each([
  ["a full lantern", { flame: 1 }, { flame: 4 }],
  ["a full pouch", { supplies: { potion: 1 } }, { hero: { supplies: { potion: 3 } } }],
  ["a leg that pays no gems", { gems: 3 }, { leg: { paysGems: false } }],
])("a prize wasted on %s is paid in gold, as its card says", (_, reward, full) => {
  const lane = { kind: "monster", pack: { foes: ["straw"] }, stakes: { prize: "gift" } };
  const changes = {
    prizes: { gift: { odds: 1, reward } },
    tunables: { road: { amends: { gold: 120 } } },
  };
  const extraGold = (given) => {
    const run = new Scenario(changes).given({ ...given, ahead: [[lane, lane, lane]] });
    const promised = previewLane(run, 1).stakes.prize.gains.gold;
    return [promised, run.do("lane", { lane: 1 }).act("strike").hero.gold - 10];
  };
  expect([extraGold({}), extraGold(full)]).toEqual([
    [0, 0],
    [12, 12],
  ]);
});

test("a prize reads the same where a boon wins the fight as it begins", () => {
  const strike = { on: "fightStart", do: [{ do: "damage", to: "enemies", amount: 999 }] };
  const lane = { kind: "monster", pack: { foes: ["straw"] }, stakes: { prize: "oil" } };
  const runWith = (boons) => {
    const run = new Scenario({ ...CONTENT, boons: { opener: { triggers: [strike] } } });
    const build = { ...run.hero.build, boons };
    return run.given({ flame: 2, hero: { build }, ahead: [[lane, lane, lane]] });
  };
  expect(runWith(["opener"]).do("lane", { lane: 1 }).phase).toBe("road");
  const flameWith = (boons) => previewLane(runWith(boons), 1).stakes.prize.gains.flame;
  expect([flameWith([]), flameWith(["opener"])]).toEqual([2, 2]);
});

test("terms bind for the Warden's fight alone, and pay with it", () => {
  const run = new Scenario(CONTENT).given({ flame: 3 });
  run.meet("warden", { pack: { foes: ["warden"] }, stakes: { terms: "fierce" } });
  expect(run.intent().damage).toBe(30);
  expect(run.act("strike").hero.keeps).toBe(2);
  expect(run.do("leave").state.leg.rules).toEqual(["none"]);
});

test("each repeat of a leg meets wearier foes, down to a floor", () => {
  const run = new Scenario({ tunables: { fall: { weariness: 20 } } });
  const met = [1, 2, 3, 4].map(() => {
    const { maxHealth, power } = run.face("dummy").foe();
    run
      .given({ phase: { kind: "fallen" } })
      .do("wake")
      .do("leave");
    return [maxHealth, power];
  });
  expect(met).toEqual([
    [100, 20],
    [80, 16],
    [60, 12],
    [50, 10],
  ]);
});

describe("on the real road", () => {
  const rowsOf = (view) =>
    Array.from({ length: view.state.leg.rows }, (_, at) => modeOf(view.state).row(view, at));

  test("no two lanes of a row are alike, and every monster has a prize", () => {
    for (let leg = 1; leg <= 60; leg++) {
      for (const row of rowsOf(legAt(leg, `twins ${leg}`))) {
        const said = row.map(({ kind, stakes }) => `${kind} ${stakes?.prize}`);
        expect(new Set(said).size).toBe(3);
        expect(said).not.toContain("monster undefined");
      }
    }
  });

  test("the first leg has no bounty and no terms, and later Wardens have other terms on each edge", () => {
    const termsAt = (leg) =>
      wardenRow(legAt(leg, "terms"), true).map(({ stakes }) => stakes?.terms);
    expect(termsAt(1)).toEqual([undefined, undefined, undefined]);
    expect(termsAt(2)).toEqual([expect.any(String), undefined, expect.any(String)]);
    expect(new Set(termsAt(2)).size).toBe(3);
    const bounties = (leg) =>
      ["a", "b", "c", "d", "e", "f"]
        .flatMap((seed) => rowsOf(legAt(leg, seed)).flat())
        .filter(({ stakes }) => stakes?.bounty);
    expect([bounties(1).length, bounties(2).length > 0]).toEqual([0, true]);
  });
});

describe("a land that bends the road", () => {
  const on = (bend, more) => new Scenario(CONTENT).given({ leg: { bend }, ...more });

  test("can change which lanes are in reach, but never at the Warden", () => {
    expect(choicesOf(on("ice", { lane: 0 })).map(({ lane }) => lane)).toEqual([1, 2]);
    const run = on("ice", { lane: 0 });
    expect(choicesOf(run.given({ ahead: [wardenRow(run, true)] }))).toHaveLength(3);
  });

  test("can charge for a change of lane, as the card shows", () => {
    const coins = { kind: "coins", gold: 1 };
    const run = on("mud", { ahead: [[coins, coins, coins]] });
    expect([0, 1].map((lane) => previewLane(run, lane).gains.health)).toEqual([-4, 0]);
    expect(run.do("lane", { lane: 0 }).hero.health).toBe(96);
  });

  test("can hide rows, but never the next", () => {
    expect([0, 2, 5].map((flame) => rowsInSight(on("dark", { flame })).length)).toEqual([1, 2, 3]);
  });
});
