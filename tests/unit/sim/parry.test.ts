import { describe, expect, test } from "vitest";
import { HANDS, mashing, measureKnack } from "../../../scripts/sim/bots/hands.ts";
import { gradeOf, judgePress } from "../../../src/sim/fight/timing.ts";
import { legal } from "../../../src/sim/legal.ts";
import { attack, foe, status } from "../support/plain-content.ts";
import { duel, heroWith, Scenario } from "../support/scenario.ts";

const WINDOWS = { perfect: 50, parry: 110, guard: 200, late: 200 };
const blowComing = (changes) => new Scenario(changes).face("dummy").act("strike");
const assists = (changes) => ({
  assists: { widen: 100, noTiming: false, autoEquip: false, ...changes },
});

describe("grades", () => {
  test.each([
    [-201, "miss"],
    [-200, "guard"],
    [-111, "guard"],
    [-110, "parry"],
    [-50, "perfect"],
    [50, "perfect"],
    [51, "parry"],
    [110, "parry"],
    [111, "miss"],
    [null, "miss"],
  ])("an offset of %s is a %s", (offset, grade) => {
    expect(gradeOf(blowComing().state.phase.attack.windows, offset)).toBe(grade);
  });

  test.each([
    ["perfect", 0, 1, 20],
    ["parry", 6, 1, 0],
    ["guard", 13, 0, 0],
    ["miss", 20, 0, 0],
  ])("a %s takes %i of 20, and gives %i energy and %i stagger", (grade, taken, energy, stagger) => {
    const run = blowComing().parry(grade);
    expect([100 - run.hero.health, run.fight.energy - 5, run.foe().stagger]).toEqual([
      taken,
      energy,
      stagger,
    ]);
  });

  test("only a round's first parry gives energy", () => {
    const run = duel(foe({ flurry: attack(50, "double") })).act("strike");
    expect(run.parry("parry", "parry").fight.energy).toBe(6);
  });

  test("a Parry cancels an affliction, and a Guard does not", () => {
    const viper = foe({
      bite: attack(100, "single", { afflicts: [status("other", "poison", 3)] }),
    });
    expect(duel(viper).act("strike").parry("parry").hero.statuses).toEqual({});
    expect(duel(viper).act("strike").parry("guard").hero.statuses).toEqual({ poison: 2 });
  });

  test("a restarted move earns a Parry but no Perfect", () => {
    const run = blowComing().do("parry", { offset: 0, restarted: true });
    expect(run.told("graded")[0].grade).toBe("parry");
  });

  test("legal lists one command for each grade, best first", () => {
    const { content, state } = blowComing();
    const grades = legal(content, state).map(({ offset }) => gradeOf(WINDOWS, offset));
    expect(grades).toEqual(["perfect", "parry", "guard", "miss"]);
  });

  test("two or more blows, all Parried, pay double gold", () => {
    const win = (...grades) => {
      const run = duel(foe({ flurry: attack(50, "double") }, { health: 20 }));
      return run
        .act("strike")
        .parry(...grades)
        .act("strike").hero.gold;
    };
    expect([win("parry", "perfect"), win("parry", "guard")]).toEqual([20, 10]);
    expect(
      duel(foe({ hit: attack() }, { health: 20 }))
        .act("strike")
        .parry("parry")
        .act("strike").hero.gold,
    ).toBe(10);
  });
});

describe("presses", () => {
  test("one too early is a fumble, and locks out the next 500 ms", () => {
    expect(judgePress(WINDOWS, [1000], 799, null).fumbled).toBe(true);
    expect(judgePress(WINDOWS, [1000], 1000, 501).fumbled).toBe(true);
    expect(judgePress(WINDOWS, [1000], 1000, 500).fumbled).toBe(false);
  });

  test("one up to 90 ms past the Parry window is only late", () => {
    expect(judgePress(WINDOWS, [1000], 1200, null)).toEqual({
      blow: 0,
      offset: 200,
      fumbled: false,
    });
    expect(judgePress(WINDOWS, [1000], 1201, null)).toBeNull();
  });

  test("where windows overlap it goes to the nearest blow", () => {
    const wide = { perfect: 125, parry: 275, guard: 500, late: 365 };
    expect(judgePress(wide, [1000, 1400], 1190, null).blow).toBe(0);
    expect(judgePress(wide, [1000, 1400], 1210, null).blow).toBe(1);
  });

  test.each([
    ["novice", 0.32, 0.62, 0.45],
    ["casual", 0.48, 0.81, 0.27],
    ["good", 0.7, 0.95, 0.12],
    ["expert", 0.95, 0.99, 0.02],
    ["masher", 0.15, 0.33, 0.68],
  ])("the %s fares as designed", (name, perfect, parried, taken) => {
    const knack = measureKnack(HANDS[name], WINDOWS, 20_000);
    for (const [key, designed] of Object.entries({ perfect, parried, taken })) {
      expect(Math.abs(knack[key] - designed)).toBeLessThan(0.015);
    }
  });

  test.each([3, 5, 10])("mashing %i times a second stops nothing", (rate) => {
    expect(measureKnack(mashing(rate), WINDOWS, 500).taken).toBeCloseTo(1);
  });
});

describe("stances and assists", () => {
  const parryWindow = (run) => run.state.phase.attack.windows.parry;

  test("Braced widens the windows by half", () => {
    expect(parryWindow(new Scenario().face("dummy").act("brace"))).toBe(165);
  });

  test("Open makes blows half as hard again", () => {
    const run = duel(foe({ hit: attack() }, { poise: 500 })).act("smash");
    expect(run.parry("miss").hero.health).toBe(70);
  });

  test("Riposte returns a Perfect and allows no Guard", () => {
    const riposte = (grade) => new Scenario().face("dummy").act("riposte").parry(grade);
    expect([riposte("perfect").foe().health, riposte("parry").foe().health]).toEqual([70, 100]);
    expect(riposte("guard").hero.health).toBe(80);
  });

  test("stance, gear and assists multiply, up to two and a half times", () => {
    const geared = () => new Scenario(heroWith({ stats: { window: 20 } })).face("dummy");
    expect(
      parryWindow(
        geared()
          .do("assist", assists({ widen: 150 }))
          .act("strike"),
      ),
    ).toBe(198);
    expect(
      parryWindow(
        geared()
          .do("assist", assists({ widen: 200 }))
          .act("brace"),
      ),
    ).toBe(275);
  });

  test("nothing narrows a window", () => {
    expect(parryWindow(blowComing(heroWith({ stats: { window: -50 } })))).toBe(110);
  });

  test("an assist takes hold in the middle of a wind-up", () => {
    expect(parryWindow(blowComing().do("assist", assists({ widen: 200 })))).toBe(220);
  });

  test("with no timing a blow is Guarded, unless one of a few Perfects is spent", () => {
    const run = blowComing().do("assist", assists({ noTiming: true }));
    expect(run.parry("miss").told("graded")[0].grade).toBe("guard");
    expect(run.act("strike").parry("guard").told("graded")[0].grade).toBe("perfect");
    expect(run.act("riposte").parry("miss").told("graded")[0].grade).toBe("perfect");
    expect(run.act("strike").refusal({ type: "parry", offset: 0 })).toBe("noneLeft");
  });

  test("with no timing a fight that ends above half health is a sweep", () => {
    const run = duel(foe({ flurry: attack(50, "double") }, { health: 20 }));
    run
      .do("assist", assists({ noTiming: true }))
      .act("strike")
      .parry("miss", "miss")
      .act("strike");
    expect(run.state.spoils.sweep).toBe(true);
  });
});
