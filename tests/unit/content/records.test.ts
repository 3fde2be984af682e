import { expect, test } from "vitest";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { achievementProgress, mostHunted, recordStep } from "../../../src/sim/records.ts";
import { damage, foe, on } from "../support/plain-content.ts";
import { item, Scenario } from "../support/scenario.ts";

/** A scenario that keeps records as it is played. */
class Recorded extends Scenario {
  constructor(achievements = {}, changes = {}) {
    super(changes);
    this.content = { ...this.content, achievements };
    this.profile = NEW_PROFILE;
  }

  do(type, details) {
    const before = this.state;
    super.do(type, details);
    this.profile = recordStep(this.content, this.profile, {
      before,
      events: this.events,
      state: this.state,
    });
    return this;
  }

  /** Leaves every foe one hit from death. */
  wear() {
    return this.given({ fight: { foes: this.fight.foes.map((foe) => ({ ...foe, health: 1 })) } });
  }
}

const earns = (of, goal = 1, more = {}) => ({ prize: { of, goal, gems: 5, ...more } });

test("a fight adds to the statistics and the bestiary", () => {
  const game = new Recorded().face("dummy");
  expect(game.profile.bestiary).toEqual({ dummy: { kills: 0, fastest: null, tier: 1 } });
  game.act("strike").parry("perfect").act("strike").parry("parry").wear().act("strike");
  expect(game.profile.statistics).toEqual({
    ...NEW_PROFILE.statistics,
    kills: 1,
    fights: 1,
    parries: 2,
    perfects: 1,
    longestStreak: 2,
    dealt: 21,
    hardestHit: 10,
    taken: 6,
    gold: 20,
    distance: 100,
    furthestLeg: 1,
    highestLevel: 1,
  });
  expect(game.profile.bestiary.dummy).toEqual({ kills: 1, fastest: 3, tier: 1 });
});

test("the fastest kill is kept, and the most hunted is named", () => {
  const game = new Recorded();
  expect(mostHunted(game.face("straw").profile)).toBeNull();
  game.act("strike").face("gnat").act("strike");
  game.face("gnat").act("brace").parry("miss").act("strike");
  expect(game.profile.bestiary.gnat).toMatchObject({ kills: 2, fastest: 1 });
  expect(mostHunted(game.profile)).toEqual({ foe: "gnat", kills: 2 });
});

test("a foe that dies as a round ends is timed to that round", () => {
  const game = new Recorded().face("straw", "dummy");
  game.foe().statuses = { poison: 10 };
  game.act("brace").parry("miss", "miss");
  expect([game.fight.round, game.profile.bestiary.straw.fastest]).toEqual([2, 1]);
});

test("a summon is seen, but its death is no kill", () => {
  const caller = foe({ call: { intent: "summon", operations: [{ do: "summon", foe: "gnat" }] } });
  const game = new Recorded({}, { foes: { caller } }).face("caller").act("brace").act("strike", 2);
  expect([game.profile.statistics.kills, game.profile.bestiary.gnat.kills]).toEqual([0, 0]);
});

test("a step that changes no record gives back the same profile", () => {
  const game = new Recorded(earns("distance")).meet("campfire");
  const { profile } = game;
  expect(game.do("leave").profile).toBe(profile);
});

test("practice counts for nothing", () => {
  const game = new Recorded(earns("kills")).given({ mode: { kind: "practice" } });
  expect(game.face("straw").act("strike").profile).toBe(NEW_PROFILE);
});

test("a Daily Road's kills count, but not its leg or level", () => {
  const game = new Recorded().face("straw");
  const before = game.state;
  const { events } = game.act("strike");
  const state = { ...game.state, mode: { kind: "daily", date: "2027-01-01" } };
  const { statistics } = recordStep(game.content, NEW_PROFILE, { before, events, state });
  expect(statistics).toMatchObject({ kills: 1, furthestLeg: 0, highestLevel: 0 });
});

test("an achievement pays its gems and its skin once", () => {
  const game = new Recorded(earns("kills", 2, { skin: "glitch" }));
  const hunt = () => game.face("straw").act("strike");
  const progress = () => achievementProgress(game.content, game.profile, "prize");
  hunt();
  expect(progress()).toEqual({ count: 1, goal: 2, earned: false });
  hunt();
  hunt();
  expect(progress()).toEqual({ count: 2, goal: 2, earned: true });
  expect(game.profile).toMatchObject({
    achievements: ["prize"],
    skins: ["glitch"],
    rewards: { "gems/achievement/prize": 5 },
  });
});

test("getting up is earned by waking or by Second Wind, and not by the fall", () => {
  const fallen = () => {
    const game = new Recorded(earns("gotUp")).face("dummy");
    return game
      .given({ hero: { health: 1, gems: 99 } })
      .act("strike")
      .parry("miss");
  };
  expect(fallen().profile).toMatchObject({ statistics: { falls: 1 }, achievements: [] });
  for (const way of ["wake", "secondWind"])
    expect(fallen().do(way).profile.achievements).toEqual(["prize"]);
});

const slayWarden = (game) => game.faceWarden().act("strike");
const wearing = (gear) => (game) => game.given({ hero: { build: { gear } } }).meet("campfire");
const parried = (grade) => (game) =>
  game.faceWarden().act("brace").parry("perfect").act("brace").parry(grade).act("strike");
const winningAt = (health) => (game) =>
  game.face("straw").given({ hero: { health } }).act("strike");
const blast = { rules: { none: { hero: on("act", damage("enemies", 10)) } } };

test.each([
  ["foesKnown", 1, (game) => game.face("straw").act("strike"), slayWarden],
  ["wardensKnown", 1, slayWarden, (game) => game.face("straw").act("strike")],
  [
    "setPieces",
    2,
    wearing({ helm: item(8, "owl-helm"), boots: item(9, "owl-boots") }),
    wearing({ helm: item(8, "owl-helm") }),
  ],
  [
    "rarityFound",
    2,
    (game) => game.meet("elite", { pack: { foes: ["straw"] }, mark: "none" }).act("strike"),
    slayWarden,
  ],
  [
    "killsAtOnce",
    2,
    (game) => game.face("gnat", "gnat").act("brace"),
    (game) => game.face("gnat").act("brace"),
    blast,
  ],
  ["flawlessWarden", 1, parried("perfect"), parried("miss")],
  ["narrowWin", 1, winningAt(9), winningAt(10)],
  [
    "darkWarden",
    1,
    (game) => game.given({ flame: 0 }).faceWarden().wear().act("strike"),
    (game) => game.faceWarden().wear().act("strike"),
  ],
])("%s is earned only by what it names", (of, goal, doing, nearly, changes = {}) => {
  const start = () => new Recorded(earns(of, goal), changes).given({ flame: 3 });
  expect(doing(start()).profile.achievements).toEqual(["prize"]);
  const missed = nearly(start());
  expect(achievementProgress(missed.content, missed.profile, "prize")).toEqual({
    count: 0,
    goal: 1,
    earned: false,
  });
});
