import { describe, expect, test } from "vitest";
import { attack, damage, foe, on, status } from "../support/plain-content.ts";
import { duel, heroWith, Scenario } from "../support/scenario.ts";

const act = (skill, target = 1) => ({ type: "act", skill, target });
const guard = (amount) => ({ intent: "guard", operations: [{ do: "shield", to: "self", amount }] });
const CHARGE = {
  gather: { intent: "charge", operations: [] },
  crush: attack(200, "unparryable", { charged: true }),
};

describe("a round", () => {
  test("energy starts at 3, rises with a Strike, a Brace and a new round, and stops at 10", () => {
    const run = new Scenario().face("dummy");
    const energies = ["strike", "brace", "brace", "brace"].map(
      (skill) => run.act(skill).parry("miss").fight.energy,
    );
    expect(energies).toEqual([5, 7, 9, 10]);
  });

  test("a skill needs its energy, and no discount makes it free", () => {
    const run = new Scenario(heroWith({ stats: { cost: -5, startEnergy: -2 } })).face("dummy");
    expect(run.forecast("smash").energy).toBe(-1);
    expect(run.given({ fight: { energy: 0 } }).refusal(act("smash"))).toBe("noEnergy");
  });

  test("foes move in order of speed, then of id", () => {
    const foes = { hare: foe({ hit: attack() }, { speed: 9 }) };
    const run = new Scenario({ foes }).face("dummy", "hare", "dummy").act("brace");
    run.parry("parry", "parry", "parry");
    expect(run.fight.log.filter(({ type }) => type === "moved").map(({ who }) => who)).toEqual([
      2, 1, 3,
    ]);
  });

  test("a swarm strikes in runs of at most four", () => {
    const run = new Scenario().face(...Array(6).fill("gnat")).act("brace");
    expect(run.state.phase.attack.blows.map(({ at }) => at)).toEqual([1000, 1450, 1900, 2350]);
    expect(run.parry("miss", "miss", "miss", "miss").state.phase.attack.total).toBe(2);
  });

  test("a flurry that outlasts its target carries on into the next", () => {
    const run = new Scenario({ skills: { strike: { hit: { times: 3 } } } }).face("gnat", "dummy");
    expect(run.act("strike").foe(2).health).toBe(80);
  });

  test("an unparryable blow stops for no press, but a shield takes it", () => {
    const run = duel(foe({ crush: attack(100, "unparryable") })).act("brace");
    expect([run.phase, run.hero.health]).toEqual(["action", 95]);
  });

  test("a shield meets a blow at full force, and the parry softens what passes", () => {
    const run = duel(foe({ hit: attack(175) }))
      .act("brace")
      .parry("parry");
    expect(run.told("hurt")[0]).toMatchObject({ blocked: 15, amount: 6 });
  });

  test("a skill may shield against a share of all the blows that are coming", () => {
    const run = new Scenario({ skills: { brace: { blocks: 50 } } }).face("dummy", "dummy");
    expect(run.forecast("brace").shield).toBe(20 + 15);
  });

  test("a potion takes the turn and leaves the pouch", () => {
    const run = new Scenario()
      .given({ hero: { health: 30 } })
      .face("dummy")
      .act("potion");
    expect(run.hero.health).toBe(70);
    expect(run.parry("miss").refusal(act("potion"))).toBe("noneLeft");
  });

  test("a phase begins at its health, and the move already shown still comes", () => {
    const phases = [
      { from: 100, script: ["hit"] },
      { from: 90, script: ["slam"], onEnter: [status("self", "poison", 1)] },
    ];
    const run = duel(foe({ hit: attack(), slam: attack(200) }, { phases })).act("strike");
    expect([run.told("phased").length, run.intent(), run.state.phase.attack.blows[0].move]).toEqual(
      [1, null, "hit"],
    );
    expect([run.parry("miss").intent().id, run.foe().health]).toEqual(["slam", 89]);
  });

  test("the log holds every round after a win, a fall or an escape", () => {
    const lines = ({ fight }) => fight.log.map(({ type }) => type).join(" ");
    const doomed = new Scenario().given({ hero: { health: 1 } });
    expect(lines(new Scenario().face("straw").act("strike"))).toBe(
      "roundBegun acted hurt slain won",
    );
    expect(lines(new Scenario().face("dummy").do("flee"))).toBe("roundBegun fled");
    expect(lines(doomed.face("dummy").act("strike").parry("miss"))).toBe(
      "roundBegun acted hurt moved graded hurt fell",
    );
  });
});

describe("stagger", () => {
  test("a break postpones the move, lets more damage in until it comes, and lengthens the bar", () => {
    const run = new Scenario().face("dummy").act("smash");
    expect([run.phase, run.hero.health, run.foe().poise]).toEqual(["action", 100, 90]);
    expect(run.act("strike").foe().health).toBe(65);
    expect(run.parry("miss").forecast("strike").damage).toBe(10);
  });

  test("a break part-way through a move loses the rest of it", () => {
    const run = duel(foe({ flurry: attack(50, "double") }, { poise: 20 }))
      .act("strike")
      .parry("perfect");
    expect([run.phase, run.hero.health, run.intent().postponed]).toEqual(["action", 100, true]);
  });

  test("a break loses the charge, whether it is being gathered or about to land", () => {
    const brute = foe({ ...CHARGE, hit: attack() });
    expect(duel(brute).act("smash").intent().id).toBe("hit");
    expect(duel(brute).act("strike").act("smash").intent().id).toBe("hit");
  });

  test("a break between the charge and the next round loses it too", () => {
    const quake = heroWith(on("roundEnd", { do: "stagger", to: "enemies", amount: 60 }));
    expect(
      duel(foe({ ...CHARGE, hit: attack() }), quake)
        .act("strike")
        .intent().id,
    ).toBe("hit");
  });

  test("a foe that only charges starts its charge again", () => {
    expect(duel(foe(CHARGE)).act("strike").act("smash").intent().id).toBe("gather");
  });

  test("no foe of a pack opens with a charged blow", () => {
    const run = new Scenario({ foes: { brute: foe(CHARGE) } }).face("brute", "brute");
    expect(run.intent(2).id).toBe("gather");
  });
});

describe("stalling never pays", () => {
  const hasty = { tunables: { fights: { monster: { furyFrom: 1, furyPerRound: 50 } } } };

  test("the hero's shield lasts one round", () => {
    expect(new Scenario().face("dummy").act("brace").parry("parry").hero.shield).toBe(0);
  });

  test("a foe's shield lasts through one action of the hero's", () => {
    const run = duel(foe({ hide: guard(25), hit: attack() }))
      .act("brace")
      .act("strike");
    expect([run.foe().health, run.foe().shield]).toEqual([100, 0]);
  });

  test.each([5, 40])(
    "a shield of %i raised during that action stays, and the old one goes",
    (amount) => {
      const passive = on("struck", { do: "shield", to: "self", amount });
      const run = duel(foe({ hide: guard(25), hit: attack() }, { passive }))
        .act("brace")
        .act("strike");
      expect(run.foe().shield).toBe(amount);
    },
  );

  test("foes grow fiercer in a long fight, and the intent says so", () => {
    const run = new Scenario(hasty).face("dummy");
    const blows = [1, 2].map(() => run.act("brace").parry("parry").intent().damage);
    expect(blows).toEqual([30, 40]);
  });

  test("what traits heal is capped each round, and fury closes the cap", () => {
    const mending = heroWith(on("act", { do: "heal", to: "self", amount: 50 }));
    const run = new Scenario({ ...hasty, ...mending })
      .given({ hero: { health: 50 } })
      .face("dummy");
    const healed = [1, 2, 3].map(() => {
      const { health } = run.forecast("brace");
      run.act("brace").parry("parry");
      return health;
    });
    expect(healed).toEqual([10, 5, 0]);
  });

  test("no shield outgrows fury", () => {
    const run = new Scenario({ ...hasty, ...heroWith({ stats: { shield: 300 } }) });
    run.given({ hero: { health: 99 } }).face("dummy");
    while (run.phase === "action" && run.fight.round < 50) run.act("brace").parry("parry");
    expect(run.phase).toBe("fallen");
  });

  test("a summon waits a round, pays nothing and goes with its master", () => {
    const call = { intent: "summon", operations: [{ do: "summon", foe: "dummy" }] };
    const run = duel(foe({ call }, { health: 20 })).act("strike");
    expect([run.phase, run.hero.health, run.intent(2).id]).toEqual(["action", 100, "hit"]);
    run.act("strike");
    expect([run.phase, run.hero.gold, run.state.tally.kills, run.foe(2).health]).toEqual([
      "road",
      10,
      1,
      0,
    ]);
  });

  test("no more than six foes stand at once", () => {
    const call = { intent: "summon", operations: Array(9).fill({ do: "summon", foe: "gnat" }) };
    expect(duel(foe({ call })).act("brace").fight.foes).toHaveLength(6);
  });
});

describe("invariants", () => {
  test("the dead never act", () => {
    const run = new Scenario().face("straw", "dummy").act("strike");
    expect(run.state.phase.attack.blows.map((blow) => blow.foe)).toEqual([2]);
  });

  test("a foe killed by a counter loses the rest of its move", () => {
    const foes = { duellist: foe({ flurry: attack(50, "double") }, { health: 30, speed: 9 }) };
    const run = new Scenario({ foes }).face("duellist", "dummy").act("riposte").parry("perfect");
    expect(run.state.phase.attack.blows.map((blow) => blow.foe)).toEqual([2]);
  });

  test("a killing blow draws no thorns", () => {
    const run = duel(
      foe({ hide: guard(0) }, { health: 20, passive: on("struck", damage("other", 7)) }),
    );
    expect(run.act("strike").act("strike").hero.health).toBe(93);
  });

  test("a winner keeps at least 1 health, as forecast", () => {
    const foes = {
      bomb: foe({ hit: attack() }, { health: 10, passive: on("death", damage("other", 500)) }),
    };
    const run = new Scenario({ foes }).given({ hero: { health: 50 } }).face("bomb");
    expect(run.forecast("strike").health).toBe(-49);
    expect([run.act("strike").phase, run.hero.health]).toEqual(["road", 1]);
  });

  test("nothing kills from full health in one blow, and the intent says so", () => {
    const run = duel(foe({ doom: attack(5000) }));
    expect(run.intent().damage).toBe(99);
    expect(run.act("strike").parry("miss").hero.health).toBe(1);
  });
});
