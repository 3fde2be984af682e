import { describe, expect, test } from "vitest";
import { offerBoons } from "../../../src/sim/growth/boons.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { previewWay, waysOf } from "../../../src/sim/pilgrimage/queries.ts";
import { GOLD_PER_GEM, legal, muster, talePrice } from "../../../src/sim/queries.ts";
import { Turn } from "../../../src/sim/turn.ts";
import { expectGoldenRun } from "../support/golden.ts";
import { content, Pilgrim, ROAD } from "./support.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => `s${index}`);
const { legs, wardens, linkPools } = content.pilgrimage;

describe("the road", () => {
  test("sets out by one land, forks three times and comes to Road's End, with no land twice before it", () => {
    for (const seed of seeds(50)) {
      const ways = waysOf(content, seed, 1);
      expect(ways.map(({ length }) => length)).toEqual([1, 2, 2, 2, 1]);
      expect(ways[4][0].warden).toBe("first-walker");
      expect(new Set(ways.slice(0, 4).flatMap((leg) => leg.map(({ biome }) => biome))).size).toBe(
        7,
      );
    }
  });

  test("may bring any Warden at any leg, and is hardly ever the same twice", () => {
    const maps = seeds(400).map((seed) => waysOf(content, seed, 1));
    for (const leg of [0, 1, 2, 3]) {
      const met = new Set(maps.flatMap((ways) => ways[leg].map(({ warden }) => warden)));
      expect(met.size).toBe(Object.keys(wardens).length - 1);
    }
    expect(new Set(maps.map((ways) => JSON.stringify(ways))).size).toBe(maps.length);
    expect(Object.keys(wardens)).toEqual(content.route.map(({ warden }) => warden));
  });

  test("leads where the crossroads said, and the same Warden is stronger on a later leg", () => {
    const run = new Pilgrim().reachWarden().slay().do("leave");
    const [{ ways }, shown] = [run.state.phase, previewWay(run, 1).state.leg];
    expect(run.refusal({ type: "way", way: 2 })).toBe("noSuchThing");
    run.do("way", { way: 1 });
    expect(run.state.leg).toEqual(shown);
    expect(shown).toMatchObject({ number: 2, biome: ways[1].biome, warden: ways[1].warden });
    expect(run.state.chronicle.route[1]).toEqual(ways[1]);
    const bodyOn = (leg) =>
      muster(
        { content, state: { ...run.state, leg: { ...shown, ...leg } } },
        "warden",
        { foes: [shown.warden] },
        null,
      )[0];
    const bodies = legs.map(bodyOn);
    for (const stat of ["maxHealth", "power"]) {
      const sizes = bodies.map((body) => body[stat]);
      expect(sizes).toEqual([...new Set(sizes)].toSorted((a, b) => a - b));
    }
  });

  test("is won at the fifth Warden, who offers no terms, and lost at the first fall", () => {
    const run = new Pilgrim().toRoadsEnd();
    while (run.state.ahead.at(-1)[0].kind !== "warden") run.meet("coins", { gold: 1 });
    expect(run.state.ahead.at(-1).map(({ stakes }) => stakes)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(run.win().state.phase).toEqual({ kind: "ended", outcome: "won" });
    const lost = new Pilgrim().lose();
    expect([lost.state.phase, legal(content, lost.state)]).toEqual([
      { kind: "ended", outcome: "lost" },
      [],
    ]);
  });

  test("opens each leg with a boon, and every boon lasts", () => {
    const run = new Pilgrim().given({ hero: { build: { boons: ["pyre", "pyre"] } } });
    run.reachWarden().slay();
    expect([run.hero.keeps, run.hero.trophies.length]).toEqual([0, 1]);
    run.do("leave").do("way", { way: 0 });
    expect([run.state.phase, ...run.state.owed].filter(({ from }) => from === "leg")).toHaveLength(
      1,
    );
    expect(run.hero.build.boons).toEqual(["pyre", "pyre"]);
  });
});

test("a scarce boon is offered about half as often as another", () => {
  const turn = new Turn(new Pilgrim());
  const offered = Array.from({ length: 2000 }, () => offerBoons(turn, "level")).flat();
  const [scarce, usual] = ["red-harvest", "ambush"].map((id) => offered.filter((it) => it === id));
  expect(Math.round(usual.length / scarce.length)).toBe(2);
});

describe("with no bag, talents or gems", () => {
  test("a find stops the hero whatever it is, and is worn or left", () => {
    const run = new Pilgrim().meet("chest", { mimic: false });
    const [find] = run.hero.bag;
    const { state } = run;
    expect(run.phase).toBe("reward");
    expect(run.refusal({ type: "sell", uids: [find.uid], confirmed: true })).toBe("notNow");
    expect(run.do("leave").told("left")).toEqual([{ type: "left", items: [find] }]);
    run.state = state;
    run.do("equip", { uid: find.uid }).do("leave");
    expect([Object.values(run.hero.build.gear).includes(find), run.hero.bag]).toEqual([true, []]);
  });

  test("a trader sells gear that is worn at once, supplies and boons, for gold alone", () => {
    const run = new Pilgrim().given({ hero: { gold: 5000 } }).meet("trader");
    const kinds = () => run.state.phase.wares.map(({ kind }) => kind);
    expect(new Set(kinds())).toEqual(new Set(["item", "supply", "boon"]));
    const offered = legal(content, run.state).map(({ type, pay }) => pay ?? type);
    expect(new Set(offered)).toEqual(new Set(["leave", "gold"]));
    const [{ item }] = run.state.phase.wares;
    run.do("buy", { ware: 0, pay: "gold" });
    expect(Object.values(run.hero.build.gear)).toContain(item);
    const [ware, gold] = [kinds().indexOf("boon"), run.hero.gold];
    const boon = run.state.phase.wares[ware];
    run.do("buy", { ware, pay: "gold" });
    expect([run.hero.build.boons, run.hero.gold]).toEqual([[boon.id], gold - boon.gold]);
  });

  test("a boon on the stall can't be bought once it has gone into an evolution", () => {
    const wares = ["pyre", "sunburst"].map((id) => ({ kind: "boon", id, gold: 1 }));
    const run = new Pilgrim().given({ hero: { gold: 9, build: { boons: ["sunburst"] } } });
    run.meet("trader").given({ phase: { wares } }).do("buy", { ware: 0, pay: "gold" });
    expect(run.hero.build.boons).toEqual(["supernova"]);
    expect(run.refusal({ type: "buy", ware: 0, pay: "gold" })).toBe("atMost");
  });

  test("an unlocked keepsake takes a boon's place on the stall, and is carried once bought", () => {
    const run = new Pilgrim({ pools: ["keepsakes-near"] })
      .given({ hero: { gold: 999 } })
      .meet("trader");
    const { wares } = run.state.phase;
    expect(wares.slice(-2).map(({ kind }) => kind)).toEqual(["keepsake", "boon"]);
    run.do("buy", { ware: wares.length - 2, pay: "gold" });
    expect(run.hero.build.carried).toEqual([wares.at(-2).id]);
  });

  test("a keepsake taken as a trophy at the stall can't be bought there too", () => {
    const wares = [{ kind: "keepsake", id: "antler-crown", gold: 1 }];
    const run = new Pilgrim().given({ hero: { gold: 9, trophies: ["antlered-warden"] } });
    run.meet("trader").given({ phase: { wares } });
    run.do("trophy", { warden: "antlered-warden", take: "keepsake" });
    expect(run.refusal({ type: "buy", ware: 0, pay: "gold" })).toBe("atMost");
  });

  test("gems are paid and charged as gold, and a boon to keep is a new boon", () => {
    const bundle = content.tales.tinker.choices.find(({ price }) => price?.gems);
    const price = talePrice(new Pilgrim(), bundle);
    expect(price).toMatchObject({ gems: 0, gold: bundle.price.gems * GOLD_PER_GEM });
    const paidFor = (terms) => {
      const run = new Pilgrim().reachWarden();
      return run.given({ fight: { stakes: { terms } } }).slay();
    };
    const [plain, rich, blessed] = [undefined, "unshielded", "rising"].map(paidFor);
    expect([rich.hero.gems, rich.hero.gold - plain.hero.gold]).toEqual([0, 8 * GOLD_PER_GEM]);
    expect([blessed.hero.keeps, blessed.state.owed.length - plain.state.owed.length]).toEqual([
      0, 1,
    ]);
  });
});

test.each([
  ["pilgrimage", { seed: "golden" }],
  ["pilgrimage-night-12", { seed: "golden", night: 12, pools: linkPools }],
])("the golden run %s plays as it did", (name, road) =>
  expectGoldenRun(name, content, newPilgrimage(content, { ...ROAD, ...road }), 1200),
);
