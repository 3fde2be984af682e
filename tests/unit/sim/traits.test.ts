import { describe, expect, test } from "vitest";
import { attack, damage, foe, on, status } from "../support/plain-content.ts";
import { duel, heroWith, Scenario } from "../support/scenario.ts";

const armed = (trait) => new Scenario(heroWith(trait)).face("dummy");

describe("statuses", () => {
  test("one ticks at the round's end and then fades", () => {
    const run = armed(on("fightStart", status("enemies", "poison", 3)))
      .act("brace")
      .parry("parry");
    expect([run.foe().health, run.foe().statuses]).toEqual([97, { poison: 2 }]);
  });

  test("its stats may count for each stack, up to its most", () => {
    expect(armed(on("fightStart", status("self", "rage", 9))).forecast("strike").damage).toBe(25);
  });

  test("its stats, like a boost, multiply the build's", () => {
    const triggers = [
      ...on("fightStart", status("self", "rage", 1)).triggers,
      ...on("aim", { do: "boost", amount: 100 }).triggers,
    ];
    expect(armed({ stats: { damage: 100 }, triggers }).forecast("strike").damage).toBe(60);
  });

  test("a stunned foe's move waits a round", () => {
    const run = armed(on("fightStart", status("enemies", "stun", 1)));
    expect(run.intent().postponed).toBe(true);
    expect([run.act("strike").phase, run.intent().postponed]).toEqual(["action", false]);
  });

  test("a stunned hero can Strike but has no skills", () => {
    const run = armed(on("fightStart", status("self", "stun", 1)));
    const refusals = ["strike", "smash"].map((skill) =>
      run.refusal({ type: "act", skill, target: 1 }),
    );
    expect(refusals).toEqual([null, "stunned"]);
  });

  test("a blow that a shield wholly takes afflicts nothing", () => {
    const viper = foe({ bite: attack(50, "single", { afflicts: [status("other", "poison", 3)] }) });
    expect(duel(viper).act("brace").parry("miss").hero.statuses).toEqual({});
  });

  test("none outlasts the fight", () => {
    const run = new Scenario(heroWith(on("fightStart", status("self", "poison", 5))));
    expect(run.face("straw").act("strike").hero.statuses).toEqual({});
  });
});

describe("triggers", () => {
  test("an amount may be a share of the hit, which makes lifesteal", () => {
    const leech = on("hit", { do: "heal", to: "self", amount: { percent: 50, of: "damage" } });
    expect(
      armed(leech)
        .given({ hero: { health: 50 } })
        .act("strike").hero.health,
    ).toBe(55);
  });

  test("a share is rounded once, and never away to nothing", () => {
    const dealt = (amount) => armed(on("act", damage("other", amount))).forecast("brace").damage;
    expect(dealt({ percent: 1, of: "power" })).toBe(1);
    expect(dealt({ each: { percent: 14, of: "power" }, per: { of: "energy" } })).toBe(6);
    expect(dealt({ percent: 50, stacks: "poison" })).toBe(0);
  });

  test("a trigger's damage fires no on-hit trigger", () => {
    expect(
      armed(on("hit", damage("other", 1)))
        .act("strike")
        .foe().health,
    ).toBe(89);
  });

  test("a trigger can't set itself off again", () => {
    const run = new Scenario(heroWith(on("kill", damage("rest", 10)))).face(
      "straw",
      "gnat",
      "dummy",
    );
    expect(run.act("strike").foe(3).health).toBe(90);
  });

  test.each([
    ["round", [12, 11, 12]],
    ["fight", [12, 11, 11]],
  ])("one may have a single go each %s", (once, lost) => {
    const triggers = [
      { on: "hit", once, do: [damage("other", 1)] },
      { on: "hit", do: [damage("other", 1)] },
    ];
    const run = new Scenario({
      ...heroWith({ triggers }),
      skills: { strike: { hit: { times: 2 } } },
    });
    const first = run.face("dummy").forecast("strike").damage;
    const second = run.act("strike").parry("parry").forecast("strike").damage;
    expect([first, second]).toEqual([lost[0] + lost[1], lost[1] + lost[2]]);
  });

  test.each([
    ["every affliction is", undefined, 1],
    ["one status is not", "poison", 0],
  ])("lifting %s told of as a cure", (_, status, cures) => {
    const triggers = [{ on: "act", do: [{ do: "cleanse", to: "self", status }] }];
    const run = new Scenario(heroWith({ triggers })).face("dummy");
    run.given({ hero: { statuses: { poison: 3 } } }).act("strike");
    expect([run.hero.statuses, run.told("cleansed").length]).toEqual([{}, cures]);
  });

  test.each(["round", "fight"])("a kill that causes a kill gives no second go a %s", (once) => {
    const triggers = [
      { on: "kill", do: [damage("enemies", 20)] },
      { on: "kill", once, do: [damage("enemies", 1)] },
    ];
    const run = new Scenario(heroWith({ triggers })).face("gnat", "gnat", "dummy");
    expect(run.act("strike").foe(3).health).toBe(100 - 20 - 1);
  });

  test("a boost joins the hit being aimed, where its conditions hold", () => {
    const triggers = [
      { on: "aim", if: [{ is: "skill", tag: "heavy" }], do: [{ do: "boost", amount: 50 }] },
    ];
    const run = armed({ triggers });
    expect([run.forecast("strike").damage, run.forecast("smash").damage]).toEqual([10, 30]);
  });

  test("defence divides a blow", () => {
    expect(armed({ stats: { defence: 100 } }).intent().damage).toBe(10);
  });

  test("a fight that a trigger wins before the first turn is settled", () => {
    const run = new Scenario(heroWith(on("fightStart", damage("enemies", 10)))).face("gnat");
    expect(run.told("won")).toHaveLength(1);
  });
});
