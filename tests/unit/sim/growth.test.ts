import { describe, expect, test } from "vitest";
import { compare, unspentTalents } from "../../../src/sim/queries.ts";
import { item, Scenario } from "../support/scenario.ts";

const holding = (...bag) => new Scenario().given({ hero: { bag }, nextUid: 100 });
const swords = (count) => Array.from({ length: count }, (_, i) => item(i + 1, "sword"));
const offering = (run, ...offers) => run.given({ phase: { kind: "boon", from: "level", offers } });
const openChest = (run) => run.meet("chest", { mimic: false });

describe("levels and boons", () => {
  test("a level gives two talent points and a pick of three boons", () => {
    const run = new Scenario()
      .given({ hero: { xp: 95 } })
      .face("straw")
      .act("strike");
    expect([run.hero.build.level, run.hero.xp, unspentTalents(run.hero.build)]).toEqual([2, 5, 2]);
    expect(new Set(run.state.phase.offers).size).toBe(3);
  });

  test("talents are spent anywhere but in a fight, and reassigned only at a campfire", () => {
    const run = new Scenario().given({ hero: { build: { level: 2 } } });
    run.do("train", { talent: "vigor" }).do("train", { talent: "vigor" });
    expect([run.hero.maxHealth, run.refusal({ type: "train", talent: "might" })]).toEqual([
      120,
      "noneLeft",
    ]);
    expect(run.refusal({ type: "unlearn" })).toBe("notNow");
    expect(unspentTalents(run.meet("campfire").do("unlearn").hero.build)).toBe(2);
    expect(run.do("leave").face("dummy").refusal({ type: "train", talent: "might" })).toBe(
      "notNow",
    );
  });

  test("foes follow the leg, never the hero's level", () => {
    const veteran = new Scenario().given({ hero: { build: { level: 40 } } });
    expect(veteran.face("dummy").foe()).toEqual(new Scenario().face("dummy").foe());
  });

  test("a pair of boons makes its evolution", () => {
    const run = new Scenario().given({ hero: { build: { kept: ["sun"] } } });
    expect(offering(run, "moon").do("boon", { boon: "moon" }).told("evolved")).toHaveLength(1);
    expect(run.face("dummy").forecast("strike").damage).toBe(20);
  });

  test("neither a held boon nor an evolution is offered, and an empty pool is passed over", () => {
    const pray = (...boons) =>
      new Scenario()
        .given({ hero: { build: { boons } } })
        .meet("shrine")
        .do("pray");
    expect(pray("sun", "star", "rain").state.phase.offers).toEqual(["moon"]);
    expect(pray("sun", "star", "rain", "moon").phase).toBe("road");
  });
});

describe("gear", () => {
  test("a comparison is the change that wearing the item then makes", () => {
    const coat = item(1, "coat", { level: 2, affixes: ["keen"] });
    const run = holding(coat);
    expect(compare(run, coat)).toMatchObject({ worn: null, change: { health: 110, damage: 10 } });
    run.do("equip", { uid: 1 }).face("dummy");
    expect([run.hero.maxHealth, run.forecast("strike").damage]).toEqual([210, 11]);
  });

  test("swapping gear never heals", () => {
    const run = holding(item(1, "coat")).given({ hero: { health: 33 } });
    for (let i = 0; i < 5; i++) run.do("equip", { uid: 1 }).do("unequip", { slot: "armour" });
    expect(run.hero.health).toBe(33);
  });

  test("a set's bonus comes with its second piece", () => {
    const run = holding(item(1, "owl-helm"), item(2, "owl-boots")).do("equip", { uid: 1 });
    expect(compare(run, run.hero.bag[0]).change).toEqual({ damage: 100 });
  });

  test("an elite drops a rare or better item, and pays gems and a boon", () => {
    const run = new Scenario()
      .meet("elite", { pack: { foes: ["straw"] }, mark: "none" })
      .act("strike");
    expect(run.hero.bag[0].rarity).toBeGreaterThanOrEqual(2);
    expect([run.hero.gems, run.do("leave").state.phase.from]).toEqual([2, "elite"]);
  });

  test("high flame and fortune each raise rarity", () => {
    const rarities = (changes) => {
      let total = 0;
      for (let seed = 0; seed < 300; seed++) {
        total += openChest(new Scenario({}, `${seed}`).given(changes)).hero.bag[0].rarity;
      }
      return total;
    };
    expect(rarities({ flame: 5 })).toBeGreaterThan(rarities({ flame: 0 }));
    expect(rarities({ hero: { fortune: 1 } })).toBeGreaterThan(rarities({}));
  });

  test("auto-equip wears a drop only if it is better", () => {
    const drop = (slot) => {
      const run = new Scenario({
        tunables: { fights: { monster: { drops: [{ slot }] } } },
        affixes: { keen: { stats: { damage: 0 } } },
      });
      return run
        .given({ assists: { autoEquip: true } })
        .face("straw")
        .act("strike")
        .told("equipped");
    };
    expect([drop("armour").length, drop("weapon").length]).toEqual([1, 0]);
  });
});

describe("the trader", () => {
  const wareOf = (run, kind) => run.state.phase.wares.findIndex((ware) => ware.kind === kind);
  const shopping = (hero) =>
    new Scenario({ bases: { sword: { trait: { stats: { power: 10 } } } } })
      .given({ hero, nextUid: 100 })
      .meet("trader");

  test.each([
    [10, 2],
    [100, 5],
    [101, 6],
  ])("what costs %i gold costs %i gems", (gold, gems) => {
    const run = shopping({ gems: 10 }).given({
      phase: { wares: [{ kind: "supply", id: "potion", gold }] },
    });
    expect(run.do("buy", { ware: 0, pay: "gems" }).hero.gems).toBe(10 - gems);
  });

  test("relics cost gems only, and nothing else is money", () => {
    const run = shopping({ gold: 9999, xp: 99 });
    expect(run.refusal({ type: "buy", ware: wareOf(run, "relic"), pay: "gold" })).toBe(
      "noSuchThing",
    );
    expect(run.refusal({ type: "buy", ware: 0, pay: "xp" })).toBe("noSuchThing");
  });

  test("nothing is sold that the hero has no room for", () => {
    const run = shopping({ gold: 9999, bag: swords(40), supplies: { potion: 3 } });
    const refusals = ["item", "supply"].map((kind) =>
      run.refusal({ type: "buy", ware: wareOf(run, kind), pay: "gold" }),
    );
    expect(refusals).toEqual(["bagFull", "atMost"]);
  });

  test("the stock uses up none of the hero's fortune", () => {
    expect(shopping({ fortune: 2 }).hero.fortune).toBe(2);
  });

  test("the bag widens by 5, twice a visit, for 15 gems rising by 4, up to 200", () => {
    const run = shopping({ gems: 100 }).do("widenBag").do("widenBag");
    expect([run.hero.bagSlots, run.hero.gems, run.refusal({ type: "widenBag" })]).toEqual([
      50,
      66,
      "noneLeft",
    ]);
    const roomy = shopping({ gems: 100, bagSlots: 198 }).do("widenBag");
    expect([roomy.hero.bagSlots, roomy.refusal({ type: "widenBag" })]).toEqual([200, "atMost"]);
  });

  test("gold and a twin raise an item's level", () => {
    const run = shopping({ gold: 50, bag: [item(1, "sword"), item(2, "coat")] });
    expect(run.refusal({ type: "upgrade", uid: 0, spare: 2 })).toBe("noSuchThing");
    const { gold, bag, build } = run.do("upgrade", { uid: 0, spare: 1 }).hero;
    expect([gold, bag.length, build.gear.weapon.level]).toEqual([10, 1, 2]);
  });

  test("a trader pays more than the roadside, and once for each item", () => {
    expect(holding(...swords(1)).do("sell", { uids: [1, 1] }).hero.gold).toBe(10);
    expect(shopping({ bag: swords(1) }).do("sell", { uids: [1] }).hero.gold).toBe(25);
  });
});

test("a claim arrives whole, even on a repeat attempt and into a full pouch", () => {
  const run = new Scenario().given({ leg: { paysGems: false } });
  run.do("claim", { gems: 4, supplies: { potion: 7 } });
  expect(run.hero).toMatchObject({ gems: 4, supplies: { potion: 8 } });
  expect(run.refusal({ type: "claim", gems: -1, supplies: {} })).toBe("noSuchThing");
});
