import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { offerBoons } from "../../../src/sim/growth/boons.ts";
import { Turn } from "../../../src/sim/turn.ts";
import { merged } from "../support/plain-content.ts";
import { item, Scenario } from "../support/scenario.ts";

describe("an offer holds no boon that can't fire", () => {
  const BRACING = ["iron-answer", "coiled-spring", "soft-rain"];
  const BRACED = ["briar-coat", "sure-footing"];
  const SUPPLIED = ["apothecary", "well-packed"];

  /** Which of those never come in many offers, to a hero who holds these boons. */
  function withheld(boons, changes = {}) {
    const state = merged(
      merged(newJourney(content, "offers"), { hero: { build: { boons } } }),
      changes,
    );
    const turn = new Turn({ content, state });
    const offered = Array.from({ length: 200 }, () => offerBoons(turn, "level")).flat();
    return [...BRACING, ...BRACED, ...SUPPLIED].filter((id) => !offered.includes(id));
  }

  test.each([
    [[], []],
    [["second-hand"], [...BRACING, ...BRACED]],
    [["open-door"], BRACED],
    [["crimson-tide"], SUPPLIED],
  ])("with %j", (boons, idle) => {
    expect(withheld(boons)).toEqual(idle);
  });

  test("under a rule of the leg", () => {
    expect(withheld([], { leg: { rules: ["unshielded"] } })).toEqual([...BRACING, ...BRACED]);
  });

  test("but a skill may still take the stance that Brace would", () => {
    const gear = { weapon: item(99, "fence-mallet") };
    expect(withheld(["second-hand"], { hero: { build: { gear } } })).toEqual(BRACING);
  });

  test("and half of an evolution that can fire is still offered", () => {
    expect(withheld(["second-hand", "briar-coat"])).not.toContain("soft-rain");
  });
});

describe("a journey's trader", () => {
  const shopping = (tier) =>
    new Scenario({
      tunables: { loot: { traderBoons: { from: 3, price: 1000 } } },
      bases: { cap: { slot: "helm", from: 1, trait: { stats: { health: 10 } } } },
    })
      .given({ leg: { tier }, hero: { gold: 150 } })
      .meet("trader");
  const boonsOf = (run) => run.state.phase.wares.filter(({ kind }) => kind === "boon");

  test("sells boons for gold alone, once the first legs are past", () => {
    expect(boonsOf(shopping(2))).toEqual([]);
    const run = shopping(3);
    const [ware] = boonsOf(run);
    const buy = { type: "buy", ware: run.state.phase.wares.indexOf(ware) };
    expect(run.refusal({ ...buy, pay: "gems" })).toBe("noSuchThing");
    run.do("buy", { ...buy, pay: "gold" });
    expect([run.hero.build.boons, run.hero.gold]).toEqual([[ware.id], 50]);
  });

  test("hands over an upgrade to be worn at once, and the rest to the bag, where the old piece goes too", () => {
    const caps = [5, 9, 1].map((level) => item(100 + level, "cap", { level }));
    const wares = caps.map((cap) => ({ kind: "item", item: cap, gold: 1 }));
    const run = shopping(1).given({ phase: { wares } });
    const worn = caps.map(() => run.do("buy", { ware: 0, pay: "gold" }).hero.build.gear.helm.level);
    expect(worn).toEqual([5, 9, 9]);
    expect(run.hero.bag.map(({ level }) => level)).toEqual([5, 1]);
  });
});
