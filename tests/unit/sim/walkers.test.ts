import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { basics } from "../../../src/content/skills/basics.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { sum } from "../../../src/sim/numbers.ts";
import { actionsOf, drawable, flameCostOf } from "../../../src/sim/queries.ts";
import { attack, foe, merged } from "../support/plain-content.ts";
import { Scenario } from "../support/scenario.ts";

const STURDY = { health: 10_000, poise: 10_000 };
const loot = (from, move) => ({
  [`${from}-${move}`]: {
    tags: ["skill", "stolen"],
    cost: 2,
    stance: "steady",
    hit: { percent: 300 },
    stolenFrom: { foe: from, move },
  },
});

/** A real Walker's rule and basic actions, less its stats, on plain content. A hit for 1% of power deals 1. */
function walking(id, changes = {}) {
  const { basics: own, trait } = content.walkers[id];
  const real = {
    tunables: { hero: { power: { base: 100 } } },
    walkers: { plain: { basics: own, trait: { ...trait, stats: {} } } },
    skills: { ...basics, ...loot("ox", "gore"), ...loot("cat", "rake"), ...loot("gnat", "bite") },
    statuses: content.statuses,
    companions: content.companions,
    foes: {
      ox: foe({ gore: attack() }, STURDY),
      cat: foe({ rake: attack(50, "double") }, STURDY),
      ram: foe({ butt: attack(100, "unparryable") }, STURDY),
    },
  };
  return new Scenario(merged(real, changes));
}

const untimed = (run) => run.given({ assists: { noTiming: true } });
const dealt = (run) => run.told("hurt").flatMap(({ who, amount }) => (who ? amount : []));

describe("the Duellist", () => {
  const tempo = (run) => run.hero.statuses.tempo ?? 0;
  const holding = (stacks, ...foes) =>
    walking("duellist")
      .face(...foes)
      .given({ hero: { statuses: { tempo: stacks } } });

  test("has no Brace, and starts a fight with one tempo", () => {
    const run = walking("duellist").face("ox");
    expect(actionsOf(run).filter((id) => run.content.skills[id].tags.includes("brace"))).toEqual(
      [],
    );
    expect(tempo(run)).toBe(1);
  });

  test.each([
    ["perfect", 4],
    ["parry", 3],
    ["guard", 3],
    ["miss", 0],
  ])("holding 3 tempo, a %s leaves %i", (grade, left) => {
    expect(tempo(holding(3, "ox").act("thrust").parry(grade))).toBe(left);
  });

  test("a blow that can't be parried is no Miss", () => {
    expect(tempo(holding(3, "ram").act("thrust"))).toBe(3);
  });

  test("a Flourish hits once for each tempo, harder each time, and needs one", () => {
    const { percent, rise } = basics.flourish.hit;
    const run = holding(3, "ox").act("flourish");
    expect(dealt(run)).toEqual([percent, percent + rise, percent + 2 * rise]);
    expect(run.told("emptied")).toMatchObject([{ status: "tempo", stacks: 3 }]);
    run.parry("parry");
    expect(run.refusal({ type: "act", skill: "flourish", target: 1 })).toBe("nothingBanked");
  });

  test("tempo lasts to the next fight, and ends with the leg", () => {
    const run = holding(3, "straw").act("thrust").face("straw");
    expect(tempo(run)).toBe(4);
    run.act("thrust").given({ row: run.state.leg.rows }).faceWarden().act("thrust").do("leave");
    expect([run.state.leg.number, tempo(run)]).toEqual([2, 0]);
  });

  test("with no timing, chosen Perfects bank it and nothing spills it", () => {
    const run = untimed(holding(2, "cat")).act("thrust").parry("perfect", "miss");
    expect(tempo(run)).toBe(3);
  });
});

describe("the Lampwright", () => {
  const smash = { type: "act", skill: "smash", target: 1 };

  test("a skill burns flame and no energy, and hits harder than another Walker's", () => {
    const run = walking("lampwright").face("ox").act("smash");
    expect([run.state.flame, run.fight.energy]).toEqual([1, 3]);
    expect(dealt(run)[0]).toBeGreaterThan(200);
  });

  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [7, 3],
  ])("a skill of %i energy burns %i", (cost, flame) => {
    expect(flameCostOf(walking("lampwright", { skills: { smash: { cost } } }), "smash")).toBe(
      flame,
    );
  });

  test("with the lantern out, no energy buys a skill", () => {
    const run = walking("lampwright")
      .face("ox")
      .given({ flame: 0, fight: { energy: 9 } });
    expect(run.refusal(smash)).toBe("noFlame");
  });

  test("flame burnt on the road is missed at the Warden", () => {
    const wardenAfter = (skill) =>
      walking("lampwright").face("straw").act(skill).faceWarden().foe().power;
    expect(wardenAfter("smash")).toBeGreaterThan(wardenAfter("glare"));
  });

  test.each([
    [2, 3, 0],
    [5, 5, 10],
  ])("at %i flame, a full store of energy leaves %i flame and %i energy", (flame, ...left) => {
    const run = walking("lampwright")
      .face("ram")
      .given({ flame, fight: { energy: 9 } })
      .act("glare");
    expect([run.state.flame, run.fight.energy]).toEqual(left);
  });

  test("health can pay for missing flame, by a rule that pays for energy", () => {
    const pact = { rules: { none: { hero: { rewrites: [{ rule: "bloodPays", percent: 2 }] } } } };
    const run = walking("lampwright", pact).face("ox").given({ flame: 0 }).act("smash");
    expect(run.hero.health).toBe(94);
  });
});

describe("the Bell-bearer", () => {
  const behind = (shield, ...foes) =>
    walking("bell-bearer")
      .face(...foes)
      .given({ hero: { shield } });

  test("the wall lasts and grows from round to round, but not past the fight", () => {
    const run = behind(0, "ox").act("rampart");
    const course = run.hero.shield;
    run.parry("perfect").act("rampart").parry("perfect");
    expect(run.hero.shield).toBe(2 * course);
    expect(behind(50, "straw").act("smash").hero.shield).toBe(0);
  });

  test("a Parry spares the wall, and a Guard gives back part of what it costs", () => {
    const lost = (grade) => 50 - behind(50, "ox").act("potion").parry(grade).hero.shield;
    expect([lost("parry"), lost("miss")]).toEqual([6, 20]);
    expect(lost("guard")).toBeLessThan(13);
  });

  test("a Toll turns the whole wall into stagger and damage, on every foe", () => {
    const rung = (wall) => behind(wall, "ox", "cat").act("toll");
    const [none, some, twice] = [0, 20, 40].map((wall) => rung(wall).foe(2));
    expect([none.stagger, none.health]).toEqual([0, none.maxHealth]);
    expect(some.stagger).toBeGreaterThan(0);
    expect(twice.stagger).toBe(2 * some.stagger);
    expect(twice.maxHealth - twice.health).toBe(2 * (some.maxHealth - some.health));
    expect(rung(40).hero.shield).toBe(0);
  });

  test("a high wall breaks a threat that has no parry", () => {
    const run = walking("bell-bearer", { foes: { ram: { poise: 60 } } }).face("ram");
    run.given({ hero: { shield: 40 } }).act("toll");
    expect([run.told("broken").length, run.hero.health]).toEqual([1, 100]);
  });
});

describe("the Houndkeeper", () => {
  const stout = { companions: { hound: { health: 30 } } };
  const facing = (...foes) => walking("houndkeeper", stout).face(...foes);
  const hound = (run) => run.fight.companions[0];

  test("the hound bites after each action, and the card counts it", () => {
    const run = facing("ox");
    const { damage } = run.forecast("sic");
    expect(run.act("sic").told("bit")).toEqual([{ type: "bit", companion: "hound", target: 1 }]);
    expect([dealt(run).length, sum(dealt(run))]).toEqual([2, damage]);
  });

  test("it follows a skill onto every foe, and moves on from one that has fallen", () => {
    const bitten = (run) => run.told("bit").map(({ target }) => target);
    expect(bitten(facing("ox", "cat").act("smash", 2))).toEqual([2, 1, 2]);
    expect(bitten(facing("straw", "ox").act("sic"))).toEqual([2]);
  });

  test("at Heel it doesn't bite, and takes that round's blows after their grade", () => {
    const run = facing("ox").act("heel");
    expect(run.told("bit")).toEqual([]);
    run.parry("parry");
    expect([hound(run).health, run.hero.health]).toEqual([24, 100]);
    run.act("sic").parry("miss");
    expect([hound(run).health, run.hero.health]).toEqual([24, 80]);
  });

  test("what it can't bear reaches the hero, and it stays down until Heel raises it", () => {
    const run = facing("ram").act("heel").act("heel");
    expect(run.told("covered")).toMatchObject([{ amount: 10, down: true }]);
    expect(run.hero.health).toBe(90);
    expect(run.act("sic").told("bit")).toEqual([]);
    run.act("heel");
    expect([hound(run).health > 0, run.hero.health]).toEqual([true, 50]);
  });

  test("a blow that it takes whole leaves no affliction", () => {
    const afflicts = [{ do: "status", to: "other", status: "weaken", amount: 3 }];
    const run = walking("houndkeeper", {
      ...stout,
      foes: { ox: { moves: { gore: { afflicts } } } },
    });
    expect(run.face("ox").act("heel").parry("miss").hero.statuses).toEqual({});
  });

  test("it is whole again for the next fight", () => {
    const run = facing("ox").act("heel").parry("miss").do("flee").face("ox");
    expect(hound(run).health).toBe(30);
  });
});

describe("the Magpie", () => {
  const pecking = (...foes) =>
    walking("magpie")
      .face(...foes)
      .act("lure");
  const held = (run) => run.hero.build.stolen;

  test("the weapon gives no skills", () => {
    expect(actionsOf(walking("magpie"))).toEqual(["peck", "lure", "potion"]);
  });

  test.each([
    [["perfect", "parry"], "cat-rake"],
    [["guard", "perfect"], undefined],
    [["perfect", "miss"], undefined],
  ])("a move met with %j gives %s", (grades, skill) => {
    expect(held(pecking("cat").parry(...grades))).toBe(skill);
  });

  test("the last move stolen is the one in hand, and it lasts to the next fight", () => {
    const run = pecking("ox", "cat").parry("parry", "parry", "parry").do("flee").face("ram");
    expect(actionsOf(run)).toEqual(["peck", "lure", "cat-rake", "potion"]);
    expect(dealt(run.act("cat-rake"))).toEqual([300]);
  });

  test("each blow of a swarm is a move of its own", () => {
    expect(held(pecking("gnat", "gnat", "gnat").parry("miss", "parry", "miss"))).toBe("gnat-bite");
  });

  test("with no timing, one Perfect on a move steals it, and Guards keep what is held", () => {
    const run = untimed(walking("magpie")).face("cat", "ox").act("peck");
    expect(held(run.parry("perfect", "miss", "miss"))).toBe("cat-rake");
  });

  test("no other Walker steals", () => {
    expect(held(walking("duellist").face("ox").act("thrust").parry("perfect"))).toBeUndefined();
  });

  test("no stolen move stuns cheaply enough to be played every round", () => {
    const stunning = Object.values(content.skills).filter(
      ({ stolenFrom, operations }) =>
        stolenFrom && operations.some(({ status }) => status === "stun"),
    );
    expect(Math.min(...stunning.map(({ cost }) => cost))).toBeGreaterThanOrEqual(6);
  });
});

describe.each(Object.keys(content.walkers))("what the %s may draw", (walker) => {
  const pool = drawable({ content, state: newJourney(content, "pools", walker) });

  test("has its own four boons, and no other Walker's", () => {
    expect(pool.boons.flatMap((id) => content.boons[id].walker ?? [])).toEqual(
      Array(4).fill(walker),
    );
  });

  test("needs no Brace that it lacks", () => {
    const braces = content.walkers[walker].basics.some((id) =>
      content.skills[id].tags.includes("brace"),
    );
    const traits = [
      ...pool.boons.map((id) => [id, content.boons[id]]),
      ...pool.affixes.map((id) => [id, content.affixes[id]]),
      ...pool.bases.map((id) => [id, content.bases[id].trait]),
      ...Object.values(content.walkers[walker].perks)
        .flat()
        .map((id) => [id, content.perks[id]]),
    ];
    const bracing = traits.filter(([, { triggers = [] }]) =>
      /"braced?"/.test(JSON.stringify(triggers)),
    );
    expect(braces ? [] : bracing.map(([id]) => id)).toEqual([]);
  });
});
