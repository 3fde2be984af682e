import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import {
  AGAIN,
  barred,
  clear,
  damage,
  echo,
  from,
  heal,
  hit,
  lasts,
  MISSED,
  multiply,
  notch,
  notches,
  on,
  own,
  per,
  PERFECT,
  REPEATED,
  share,
  SPENT,
  trait,
  twice,
  apply,
  using,
} from "../../../src/content/shorthand.ts";
import { newPractice, buildFrom } from "../../../src/sim/begin.ts";
import { legal, MOST_DAMAGE } from "../../../src/sim/queries.ts";
import { attack, foe, merged } from "../support/plain-content.ts";
import { duel, heroWith } from "../support/scenario.ts";
import { flawsIn, wander } from "../support/wander.ts";

// The hero Strikes for 10 and has 100 health, and a plain foe has 100 and hits for 20.

const dummy = (more = {}) => foe({ hit: attack() }, more);
const fighting = (...parts) => duel(dummy(), heroWith(trait(...parts)));
const dealt = (run) => 100 - run.foe().health;

describe("a Perfect", () => {
  test("spends no shield, and sets off nothing that a hit would", () => {
    const run = fighting(on("struck", damage(5)))
      .act("brace")
      .parry("perfect");
    expect([run.hero.health, run.told("hurt"), dealt(run)]).toEqual([100, [], 0]);
  });

  const triple = { blows: [1000, 500, 500].map((after) => ({ after, style: "plain" })) };
  const flurry = () =>
    duel(foe({ flurry: attack(20, "triple") }, { poise: 999 }), { rhythms: { triple } });

  test("on each of three blows earns a finisher", () => {
    const run = flurry().act("brace").parry("perfect", "perfect", "perfect");
    expect([run.told("finisher").length, dealt(run)]).toEqual([1, 15]);
  });

  test("earns none with one Parry among them, or on a move of two", () => {
    expect(dealt(flurry().act("brace").parry("parry", "perfect", "perfect"))).toBe(0);
    const short = duel(foe({ flurry: attack(20, "double") }));
    expect(dealt(short.act("brace").parry("perfect", "perfect"))).toBe(0);
  });

  test.each([
    [["perfect", "perfect"], { flawless: true, sweep: true, gold: 20 }],
    [["perfect", "parry"], { flawless: false, sweep: true, gold: 20 }],
    [["perfect", "miss"], { flawless: false, sweep: false, gold: 10 }],
  ])("a fight met with %j ends as %j", (grades, spoils) => {
    const run = duel(foe({ flurry: attack(50, "double") }, { health: 20 }));
    expect(
      run
        .act("strike")
        .parry(...grades)
        .act("strike").state.spoils,
    ).toMatchObject(spoils);
  });
});

describe("a beam", () => {
  const beam = {
    blows: [
      { after: 1000, style: "beam" },
      { after: 500, style: "plain" },
    ],
  };
  const coming = () => duel(foe({ ray: attack(100, "beam") }), { rhythms: { beam } }).act("strike");

  test("holds back the blow after it until it has ended", () => {
    expect(coming().state.phase.attack.blows.map(({ at }) => at)).toEqual([1000, 2200]);
  });

  test.each([
    [0, 0, "perfect"],
    [0, 100, "parry"],
    [100, 0, "parry"],
    [0, -190, "guard"],
    [0, null, "miss"],
    [null, 0, "miss"],
  ])("pressed at %s and let go at %s is a %s", (offset, release, grade) => {
    expect(coming().do("parry", { offset, release }).told("graded")[0].grade).toBe(grade);
  });

  test("needs no letting go with no timing", () => {
    const run = coming().given({ assists: { noTiming: true } });
    expect(run.do("parry", { offset: 0 }).told("graded")[0].grade).toBe("perfect");
  });
});

describe("a threat", () => {
  const threatened = () =>
    duel(foe({ crush: attack(100, "unparryable", { resolve: 15 }) }, { poise: 999 }));

  test("says what damage would stop it, and lands if less is dealt", () => {
    const run = threatened();
    expect([run.intent().resolve, run.act("strike").hero.health]).toEqual([15, 80]);
  });

  test("is given up at that damage, as forecast", () => {
    const run = threatened();
    expect(run.forecast("smash")).toMatchObject({ incoming: 0, foes: [{ falters: true }] });
    expect([run.act("smash").hero.health, run.told("faltered").length]).toEqual([100, 1]);
  });

  test("comes from an elite's leader in the second round and every third after, and from no other", () => {
    const moves = { hit: attack(1), onslaught: attack(1, "unparryable") };
    const rival = foe(moves, {
      onslaught: "onslaught",
      health: 999,
      phases: [{ from: 100, script: ["hit"] }],
    });
    const shown = (run) =>
      Array.from({ length: 5 }, () => {
        const { id } = run.intent();
        if (run.act("brace").phase === "parry") run.parry("miss");
        return id;
      });
    const elite = duel(rival)
      .do("flee")
      .meet("elite", { pack: { foes: ["rival"] }, mark: "none" });
    expect(shown(elite)).toEqual(["hit", "onslaught", "hit", "hit", "onslaught"]);
    expect(shown(duel(rival))).not.toContain("onslaught");
  });
});

describe("multipliers", () => {
  test("multiply each other, and damage that is no hit", () => {
    const run = fighting(multiply(100), multiply(50), on("act", damage(2)));
    expect(dealt(run.act("strike"))).toBe(30 + 6);
  });

  test("can be kept to one source, and reach an affliction's ticks", () => {
    const run = fighting(multiply(200, from("status")), on("hit", apply("poison", 4)));
    expect(dealt(run.act("strike").parry("miss"))).toBe(10 + 12);
  });

  test("can read the last action and the energy spent", () => {
    const run = fighting(multiply(100, REPEATED), multiply(per(10, SPENT)));
    expect(dealt(run.act("strike").parry("miss").act("strike"))).toBe(10 + 20);
    expect(run.parry("miss").forecast("smash").damage).toBe(26);
  });

  test("stop at a figure that stays exact", () => {
    const run = duel(
      dummy({ health: 2 * MOST_DAMAGE }),
      heroWith(trait(...Array(12).fill(multiply(9900)))),
    );
    expect(run.forecast("strike").damage).toBe(MOST_DAMAGE);
  });
});

describe("notches", () => {
  test("last from fight to fight, until they are cleared", () => {
    const run = fighting(
      on("parry", PERFECT, notch("n")),
      multiply(per(100, notches("n"))),
      on("struck", MISSED, clear("n")),
    );
    run.act("brace").parry("perfect").do("flee").face("dummy");
    expect(dealt(run.act("strike"))).toBe(20);
    expect(run.parry("miss").hero.notches).toEqual({});
  });

  test("can carry overkill, but never more than the foe's full health", () => {
    const stored = (health) =>
      duel(
        dummy({ health }),
        heroWith(trait(on("kill", notch("n", share(100, own("overkill")))))),
      ).act("smash").hero.notches.n;
    expect([stored(15), stored(4)]).toEqual([5, 4]);
  });
});

describe("another action", () => {
  test("comes before the foes move, three to a round at most", () => {
    const run = fighting(on("act", AGAIN));
    const phases = [1, 2, 3].map(() => run.act("strike").phase);
    expect([phases, run.fight.round]).toEqual([["action", "action", "parry"], 1]);
  });

  test("that sets no stance keeps the one before it", () => {
    const run = fighting(on("roundStart", AGAIN)).act("riposte").act("strike");
    expect(dealt(run.parry("perfect"))).toBe(10 + 30);
  });
});

describe("rewrites", () => {
  test("each echo doubles the triggers of its moment", () => {
    const run = fighting(echo("act"), echo("act"), on("act", damage(1)), on("hit", damage(1)));
    expect(dealt(run.act("strike"))).toBe(10 + 4 + 1);
  });

  test("an action can be played twice for one cost, or barred", () => {
    const run = fighting(twice("strike"), barred("brace"));
    expect(run.refusal({ type: "act", skill: "brace", target: 1 })).toBe("barred");
    expect([dealt(run.act("strike")), run.fight.energy]).toEqual([20, 4]);
  });

  test("a status that lasts fades on neither side", () => {
    const run = fighting(
      lasts("poison"),
      on("fightStart", apply("poison", 3), apply("poison", 2, "self")),
    );
    run.act("brace").parry("miss");
    expect([run.foe().statuses, run.hero.statuses]).toEqual([{ poison: 3 }, { poison: 2 }]);
  });

  test("health pays for missing energy, through any shield, but never the last of it", () => {
    const run = fighting({ rule: "bloodPays", percent: 5 }).given({
      fight: { energy: 1 },
      hero: { shield: 50 },
    });
    expect(run.forecast("smash").health).toBe(-10);
    expect(
      run.given({ hero: { health: 10 } }).refusal({ type: "act", skill: "smash", target: 1 }),
    ).toBe("noHealth");
  });

  test("a shield that lasts is still there next round", () => {
    const run = fighting({ rule: "shieldLasts" }).act("brace").parry("perfect");
    expect([run.fight.round, run.hero.shield]).toEqual([2, 15]);
  });

  test.each([
    ["noGuard", "guard", "miss"],
    ["parryIsPerfect", "parry", "perfect"],
  ])("%s makes a %s a %s", (rule, pressed, grade) => {
    expect(fighting({ rule }).act("strike").parry(pressed).told("graded")[0].grade).toBe(grade);
  });

  test("an unparryable blow can be made parryable", () => {
    const run = duel(
      foe({ crush: attack(100, "unparryable") }),
      heroWith(trait({ rule: "parriesAll" })),
    );
    expect(run.act("strike").parry("perfect").hero.health).toBe(100);
  });

  test("frailty and a forced stance show in the forecast", () => {
    const run = fighting({ frailty: 100 }, { rule: "stance", stance: "open" });
    expect(run.forecast("strike").incoming).toBe(60);
  });

  test("a boon's damage can count as a hit", () => {
    const boons = {
      sun: trait(on("act", using("brace"), damage(1)), { rule: "boonsHit" }),
      rain: trait(on("hit", damage(2))),
    };
    const run = duel(dummy(), { boons }).given({ hero: { build: { boons: ["sun", "rain"] } } });
    expect(dealt(run.act("brace"))).toBe(3);
  });
});

test("bracing twice a round with the greatest shields does not outlast fury", () => {
  const run = duel(dummy({ health: 1e6 }), {
    ...heroWith(trait(twice("brace"), { shield: 300 })),
    skills: { brace: { blocks: 40 } },
    tunables: { fights: { monster: { furyFrom: 1, furyPerRound: 200 } } },
  });
  while (run.phase === "action" && run.fight.round < 200) run.act("brace").parry("miss");
  expect(run.phase).toBe("fallen");
});

describe("chains", () => {
  test("of triggers that all set each other off come to an end", () => {
    const feeding = Array.from({ length: 12 }, () => on("hit", hit(1), heal(1)));
    const run = duel(dummy({ health: 1e6 }), heroWith(trait(echo("hit"), ...feeding))).act(
      "strike",
    );
    expect(run.told("fired").length).toBeLessThan(120);
  });

  test("end, in whole numbers, with every boon and keepsake at once at the highest rank", () => {
    const stout = merged(content, { tunables: { fights: { warden: { health: 5e7, power: 1 } } } });
    let steps = 0;
    for (const [index, { warden }] of content.route.entries()) {
      const boons = Object.keys(content.boons).flatMap((id) => (index % 2 ? [id, id, id] : id));
      const carried = index % 4 < 2 ? Object.keys(content.keepsakes) : [];
      const build = { ...buildFrom(content), level: 60, boons, carried };
      const start = newPractice(stout, { seed: warden, foes: [warden], build });
      for (const { state, events } of wander(stout, start, 25)) {
        expect(flawsIn({ state, events })).toEqual([]);
        expect(events.length).toBeLessThan(2000);
        expect(state.phase.kind === "ended" || legal(stout, state).length > 0).toBe(true);
        steps++;
      }
    }
    expect(steps).toBeGreaterThan(100);
  });
});
