import { describe, expect, test } from "vitest";
import { damage, on, trait } from "../../../src/content/shorthand.ts";
import {
  activeBoons,
  atRank,
  boonRank,
  choicesOf,
  evolutionMadeBy,
  heroStatsOf,
  keepChoices,
  lastingSlots,
  nearEvolutions,
  topRank,
  usesToFork,
} from "../../../src/sim/queries.ts";
import { merged } from "../support/plain-content.ts";
import { item, Scenario } from "../support/scenario.ts";

const strong = { stats: { damage: 10 } };
const skill = (percent) => ({ tags: ["skill"], cost: 1, stance: "steady", hit: { percent } });
const CONTENT = {
  tunables: {
    forkAfter: 2,
    boons: { rankScale: { plain: [100, 150, 200], wild: [100, 125, 150] }, rerollPrice: 300 },
  },
  boons: {
    sun: strong,
    moon: strong,
    star: strong,
    rain: strong,
    hail: strong,
    fog: strong,
    snow: strong,
  },
  skills: {
    smash: { forks: ["crush", "sweep"] },
    crush: skill(300),
    sweep: skill(100),
    gore: skill(50),
    kick: skill(50),
    bite: skill(50),
  },
  keepsakes: { horn: { stats: { damage: 100 } }, bell: {}, cup: {}, key: {} },
  foes: { warden: { trophies: { move: "gore", keepsake: "horn" } } },
  perks: { keen: { stats: { luck: 10 } } },
  walkers: { plain: { perks: { might: ["keen"] } } },
};

const holding = (build, more = {}) =>
  new Scenario(merged(CONTENT, more)).given({ flame: 3, hero: { build } });
const offered = (run, boon, from = "level") =>
  run.given({ phase: { kind: "boon", from, offers: [boon] } });
const take = (run, boon, from) => offered(run, boon, from).do("boon", { boon });
const held = (run) =>
  activeBoons(run.content, run.hero.build).map((id) => `${id} ${boonRank(run.hero.build, id)}`);
const hand = (run) => heroStatsOf(run.content, run.hero.build).skills.slice(2);
const triumphant = (run) => run.faceWarden().act("strike");

describe("ranks", () => {
  test("a boon taken again rises, and gives more", () => {
    const run = take(holding({ kept: ["star"] }), "star");
    expect([held(run), heroStatsOf(run.content, run.hero.build).stats.damage]).toEqual([
      ["star 2"],
      15,
    ]);
  });

  test("a rank never raises a price", () => {
    const priced = trait({ damage: 10, vigor: -10 }, on("act", damage(4), damage(4, "self")));
    const { stats, triggers } = atRank(holding({}).content, priced, 3);
    expect([stats, triggers[0].do.map(({ amount }) => amount)]).toEqual([
      { damage: 20, vigor: -10 },
      [8, 4],
    ]);
  });

  test("one that a rank would not change, or at its highest, is not offered again", () => {
    const run = holding(
      { kept: ["still", "star", "star", "star"] },
      { boons: { still: trait({ rule: "noGuard" }) } },
    );
    expect([topRank(run.content, "still"), topRank(run.content, "star")]).toEqual([1, 3]);
    const offers = Array.from(
      { length: 20 },
      () =>
        run.given({ phase: { kind: "shrine" }, hero: { health: 100 } }).do("pray").state.phase
          .offers,
    );
    expect(new Set(offers.flat())).toEqual(new Set(["sun", "moon", "rain", "hail", "fog", "snow"]));
  });
});

describe("an evolution", () => {
  test("is marked one boon ahead, and takes the place of its halves at the higher rank", () => {
    const run = holding({ boons: ["sun", "sun"] });
    expect(nearEvolutions(run)).toEqual([{ evolution: "eclipse", held: "sun", missing: "moon" }]);
    expect([evolutionMadeBy(run, "moon"), evolutionMadeBy(run, "star")]).toEqual([
      "eclipse",
      undefined,
    ]);
    expect(held(take(run, "moon"))).toEqual(["eclipse 2"]);
  });

  test("leaves its kept half behind when it fades", () => {
    const run = take(holding({ kept: ["sun"] }), "moon");
    expect(held(run)).toEqual(["eclipse 1"]);
    expect(held(triumphant(run).do("leave"))).toEqual(["sun 1"]);
  });

  test("is kept in its half's slot, with none free", () => {
    const run = triumphant(take(holding({ kept: ["star", "sun", "rain"] }), "moon"));
    expect(run.do("keep", { boon: "eclipse" }).hero.build.kept).toEqual([
      "star",
      "eclipse",
      "rain",
    ]);
  });
});

describe("a new offer", () => {
  test("holds other boons, and costs more each time until the next leg", () => {
    const run = offered(holding({}).given({ hero: { gold: 100 } }), "star");
    expect(run.do("reroll").state.phase.offers).not.toContain("star");
    expect([run.hero.gold, run.do("reroll").hero.gold, run.refusal({ type: "reroll" })]).toEqual([
      70,
      10,
      "noGold",
    ]);
    expect(triumphant(run.do("leave")).do("leave").hero.rerolls).toBe(0);
  });
});

describe("after a Warden", () => {
  test("one boon is kept at the rank it reached, or a kept one is raised, and the rest fade", () => {
    const won = () => triumphant(holding({ kept: ["star"], boons: ["rain", "rain", "fog"] }));
    expect(held(won().do("keep", { boon: "rain" }).do("leave"))).toEqual(["star 1", "rain 2"]);
    const raised = won().do("keep", { boon: "star" });
    expect(raised.refusal({ type: "keep", boon: "rain" })).toBe("noneLeft");
    expect(held(raised.do("leave"))).toEqual(["star 2"]);
  });

  test("with every slot taken a new boon must name the one it replaces", () => {
    const run = triumphant(holding({ kept: ["star", "star", "hail", "fog"], boons: ["rain"] }));
    expect(keepChoices(run).filter(({ boon }) => boon === "rain")).toHaveLength(3);
    expect(run.refusal({ type: "keep", boon: "rain" })).toBe("noSuchThing");
    expect(run.do("keep", { boon: "rain", replaces: "star" }).hero.build.kept).toEqual([
      "rain",
      "hail",
      "fog",
    ]);
  });

  test.each([
    [1, 3],
    [2, 3],
    [3, 4],
    [17, 8],
    [18, 9],
    [60, 9],
  ])("number %i there are %i slots", (number, slots) => {
    expect(lastingSlots(triumphant(holding({}).given({ leg: { number } })))).toBe(slots);
  });

  test("a keep or a trophy that is not taken waits", () => {
    const run = triumphant(holding({})).do("leave");
    expect([run.hero.keeps, run.hero.trophies]).toEqual([1, ["warden"]]);
    expect(hand(run.do("trophy", { warden: "warden", take: "move" }))).toEqual([
      "smash",
      "riposte",
      "gore",
    ]);
  });

  test("its move or its keepsake is taken, and the next time only the other is offered", () => {
    const run = triumphant(holding({})).do("trophy", { warden: "warden", take: "keepsake" });
    expect(run.refusal({ type: "trophy", warden: "warden", take: "move" })).toBe("noSuchThing");
    expect(heroStatsOf(run.content, run.hero.build).stats.damage).toBe(100);
    triumphant(run.do("leave").do("leave").given({ flame: 3 }));
    expect(choicesOf(run).filter(({ type }) => type === "trophy")).toEqual([
      { type: "trophy", warden: "warden", take: "move" },
    ]);
  });

  test("a lasting pick is kept at once, offers only what has a slot, and outlives a fall", () => {
    const owed = [{ kind: "boon", from: "lasting" }];
    const run = holding({ kept: ["star", "hail", "fog"] })
      .face("dummy")
      .given({ owed, phase: { kind: "fallen" } })
      .do("wake");
    expect(run.state.phase.offers.toSorted()).toEqual(["fog", "hail", "star"]);
    expect(
      run.do("boon", { boon: "fog" }).hero.build.kept.filter((id) => id === "fog"),
    ).toHaveLength(2);
  });
});

describe("the hand", () => {
  test("holds two spares, chosen from all that are learnt or granted by gear", () => {
    const build = { learnt: ["gore", "kick"], gear: { helm: item(9, "owl-helm") } };
    const run = holding(build, { bases: { "owl-helm": { skill: "bite" } } });
    expect(hand(run)).toEqual(["smash", "riposte", "bite", "gore"]);
    expect(hand(run.do("ready", { skills: ["kick", "bite"] }))).toEqual([
      "smash",
      "riposte",
      "kick",
      "bite",
    ]);
    expect(hand(run.do("unequip", { slot: "helm" }))).toEqual(["smash", "riposte", "kick", "gore"]);
  });

  test("refuses too many, twins, what was never won, and any change in a fight", () => {
    const run = holding({ keepsakes: ["horn", "bell", "cup", "key"] });
    const why = (...keepsakes) => run.refusal({ type: "carry", keepsakes });
    expect([why("horn", "bell", "cup", "key"), why("cup", "cup"), why("crown"), why()]).toEqual([
      "atMost",
      "noSuchThing",
      "noSuchThing",
      null,
    ]);
    run.face("dummy");
    expect(why()).toBe("notNow");
  });

  test("a skill forks once, after the fight in which it has been used enough", () => {
    const run = holding({}).face("straw").act("smash");
    expect([run.phase, usesToFork(run, "smash"), usesToFork(run, "riposte")]).toEqual([
      "road",
      1,
      null,
    ]);
    expect(choicesOf(run.face("straw").act("smash")).map(({ into }) => into)).toEqual([
      "crush",
      "sweep",
    ]);
    expect(hand(run.do("fork", { into: "crush" }))).toEqual(["crush", "riposte"]);
    expect(run.face("straw").act("crush").phase).toBe("road");
  });
});

describe("talents", () => {
  test("every tenth point gives a perk, and past the last raises one", () => {
    const luckAt = (might) => {
      const run = holding({ level: 30, talents: { might } }).do("train", { talent: "might" });
      return [heroStatsOf(run.content, run.hero.build).stats.luck, run.told("perkEarned").length];
    };
    expect([8, 9, 10, 19].map(luckAt)).toEqual([
      [undefined, 0],
      [10, 1],
      [10, 0],
      [15, 1],
    ]);
  });

  test("all points can be spent as the last two were", () => {
    const run = holding({ level: 4 });
    expect(run.refusal({ type: "trainAgain" })).toBe("notNow");
    run.do("train", { talent: "might" }).do("train", { talent: "vigor" }).do("trainAgain");
    expect(run.hero.build.talents).toMatchObject({ might: 3, vigor: 3 });
  });
});
