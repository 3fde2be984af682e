import { describe, expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { play, timeOf } from "../../../scripts/sim/bots/play.ts";
import { POLICIES, REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { meanOf, rateOf, verdictOn } from "../../../scripts/sim/finding.ts";
import { journeyOf } from "../../../scripts/sim/journey.ts";
import { content } from "../../../src/content/index.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { Scenario } from "../support/scenario.ts";

const next = (run, policy = POLICIES.planner) => new Bot({ ...REFERENCE, policy }, "").next(run);

describe("bots", () => {
  test.each(Object.keys(POLICIES))("the %s gives no command that is refused", (name) => {
    const { fights } = journeyOf(content, { ...REFERENCE, policy: POLICIES[name] }, name, {
      leg: 2,
      falls: 2,
    });
    expect(fights.length).toBeGreaterThan(0);
  });

  test.each(Object.keys(content.walkers))(
    "the %s's bots keep to the rules, timed or not",
    (walker) => {
      const { basics } = content.walkers[walker];
      const taken = (player) =>
        Array.from(
          play(
            {
              content,
              state: newPilgrimage(content, { walker, night: 1, seed: "bots", pools: ["common"] }),
            },
            new Bot(player, walker),
          ),
        ).flatMap(({ command }) => command.skill ?? []);
      const heeding = [REFERENCE, { ...REFERENCE, noTiming: true }].flatMap(taken);
      expect(heeding).toEqual(expect.arrayContaining(basics));
      expect(taken({ ...REFERENCE, policy: POLICIES.heedless })).toContain(basics[0]);
    },
  );

  test("a bot is shown neither the dice nor the seed", () => {
    const { state } = new Bot(REFERENCE, "").mind(new Scenario());
    expect([state.seed, ...Object.values(state.dice)]).toEqual(["", 0, 0, 0]);
  });

  test("the reference player thins a swarm, and doesn't hide from it", () => {
    expect(next(new Scenario().face("gnat", "gnat", "gnat")).skill).toBe("strike");
  });

  test("a bot that flees an elite unhurt expects the next to cost more, not less", () => {
    const run = new Scenario().meet("elite", { pack: { foes: ["dummy"] }, mark: "none" });
    const bot = new Bot(REFERENCE, "");
    bot.next(run);
    const expected = bot.mind(run).tolls.elite;
    bot.next(run.do("flee"));
    expect(bot.mind(run).tolls.elite).toBeGreaterThan(expected);
  });

  test("the planner crosses the road for a campfire that one row of sight would miss", () => {
    const [poor, rich, fire] = [
      { kind: "coins", gold: 1 },
      { kind: "chest", mimic: false },
      { kind: "campfire" },
    ];
    const ahead = [
      [rich, poor, poor],
      [poor, poor, fire],
      [poor, poor, poor],
    ];
    const run = new Scenario().given({ ahead, row: 5, lane: 0, flame: 5, hero: { health: 30 } });
    expect([next(run).lane, next(run, POLICIES.oneRow).lane]).toEqual([1, 0]);
  });

  test("a round with one blow is counted as two seconds' thought and about 2.5 s of play", () => {
    const [acted, parried] = play(
      new Scenario().face("dummy"),
      new Bot({ ...REFERENCE, policy: POLICIES.strikeOnly }, ""),
    );
    expect(Math.abs(timeOf(acted) + timeOf(parried) - 4500)).toBeLessThan(600);
  });
});

describe("verdicts", () => {
  const band = { claim: "", of: "", least: 45, most: 70 };

  test("a figure outside its band is missed, unless a quick run's sample is too small to tell", () => {
    const few = { ...band, ...rateOf(Array.from({ length: 16 }, (_, index) => index > 3)) };
    expect([verdictOn(few, false), verdictOn(few, true)]).toEqual(["MISSED", "unsure"]);
    expect(verdictOn({ ...band, ...meanOf([80, 80, 81]) }, true)).toBe("MISSED");
    expect(verdictOn({ ...band, ...meanOf([40, 50]) }, false)).toBe("holds");
  });

  test("a sample too small to refute anything fails a quick run", () => {
    const none = { claim: "", of: "", least: 70, ...rateOf([false, false]) };
    expect(verdictOn(none, true)).toBe("TOO FEW");
  });

  test("a figure with no sample behind it never holds", () => {
    expect(verdictOn({ ...band, ...meanOf([]) }, false)).toBe("MISSED");
  });
});
