import { describe, expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { randomChallenge } from "../../../scripts/sim/duels.ts";
import { leadIn } from "../../../src/audio/lead-in.ts";
import { content } from "../../../src/content/index.ts";
import { Clock } from "../../../src/play/clock.ts";
import { Game, Refused } from "../../../src/play/game.ts";
import { COUNT_IN, RING } from "../../../src/play/wind-up.ts";
import { newJourney, newPractice } from "../../../src/sim/begin.ts";
import { newDuel } from "../../../src/sim/duel/begin.ts";

const dummy = {
  archetype: "brute",
  health: 900,
  power: 100,
  speed: 1,
  poise: 900,
  moves: { twice: { intent: "attack", percent: 100, rhythm: "twice" } },
  phases: [{ from: 100, script: ["twice"] }],
};
const twice = { blows: [1000, 400].map((after) => ({ after, style: "plain" })) };
const rules = { ...content, foes: { dummy }, rhythms: { twice } };

function seated(state, given = rules) {
  const clock = new Clock(true);
  /** For each move reported, how long after its first impact each press came. */
  const moves = [];
  const onMove = ([impact], made) => moves.push(made.map((at) => at - impact));
  const game = new Game({ content: given, state, clock, onMove });
  const presses = [];
  game.listen((cue) => cue.kind === "press" && presses.push([cue.grade, cue.offset]));
  game.thaw();
  const wait = (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= 10) clock.step(Math.min(10, left));
  };
  return { game, clock, presses, moves, wait };
}

/** A game in which the dummy has just begun to wind up its two blows. */
function underAttack(prepare = (_game) => {}, given = rules) {
  const table = seated(newPractice(given, { seed: "s", leg: 1, foes: ["dummy"] }), given);
  const { game, wait } = table;
  prepare(game);
  void game.dispatch({ type: "act", skill: "strike", target: 1 });
  while (!game.windUp.value) wait(10);
  const until = (offset, blow = 0) =>
    wait(game.windUp.value.blows[blow].impact + offset - game.time);
  const pressAt = (offset, blow = 0) => (until(offset, blow), game.press(0));
  const grades = () => game.state.value.fight.log.flatMap((event) => event.grade ?? []);
  return { ...table, until, pressAt, grades };
}

test("the same commands give the same state at normal speed, fast, and skipped", () => {
  const start = newJourney(content, "pace");
  const steps = [];
  for (const played of play({ content, state: start }, new Bot(REFERENCE, "pace")))
    if (steps.push(played) === 200) break;
  for (const speed of [1, 3, "skipped"]) {
    const { game, clock } = seated(start, content);
    if (speed !== "skipped") game.speed = speed;
    for (const { command } of steps) {
      void game.dispatch(command);
      if (speed === "skipped") game.skip();
      while (game.busy.value) clock.step(50);
    }
    expect(game.state.value).toEqual(steps.at(-1).state);
    expect(game.shown.value).toEqual(steps.at(-1).state);
  }
});

test("a refused command throws, and changes nothing", () => {
  const { game } = underAttack();
  const before = game.state.value;
  expect(() => game.dispatch({ type: "flee" })).toThrow(Refused);
  expect(game.state.value).toBe(before);
});

describe("the parry", () => {
  test("health doesn't drop before the blow lands, though the press came early", () => {
    const { game, pressAt, wait } = underAttack();
    const { health } = game.shown.value.hero;
    pressAt(-150);
    expect(game.state.value.hero.health).toBeLessThan(health);
    wait(140);
    expect(game.shown.value.hero.health).toBe(health);
    wait(10);
    expect(game.shown.value.hero.health).toBeLessThan(health);
  });

  test("game speed shortens no wind-up, and a grade moves no later blow", () => {
    const { game, pressAt } = underAttack((it) => (it.speed = 3));
    const times = () =>
      game.windUp.value.blows.map(({ impact }) => impact - game.windUp.value.start);
    expect(times()).toEqual([1000, 1400]);
    pressAt(0);
    expect(times()).toEqual([1000, 1400]);
  });

  test("a fumble spends no blow, and locks out the next half second", () => {
    const { pressAt, presses, grades } = underAttack();
    pressAt(-450);
    pressAt(0);
    expect(presses).toEqual([
      ["fumble", -450],
      ["fumble", 0],
    ]);
    expect(grades()).toEqual([]);
  });

  test("a late press is a Miss with no lockout", () => {
    const { pressAt, grades } = underAttack();
    pressAt(150);
    pressAt(0, 1);
    expect(grades()).toEqual(["miss", "perfect"]);
  });

  test("a press nearer the second blow lets the first go by", () => {
    const { pressAt, grades } = underAttack((it) =>
      it.dispatch({ type: "assist", assists: { widen: 200, noTiming: false, autoEquip: false } }),
    );
    pressAt(-150, 1);
    expect(grades()).toEqual(["miss", "parry"]);
  });

  test("blows with no press are missed", () => {
    const { until, grades } = underAttack();
    until(300, 1);
    expect(grades()).toEqual(["miss", "miss"]);
  });

  test("the timing offset is taken off each press", () => {
    const { pressAt, presses } = underAttack((it) => (it.timingOffset = 180));
    pressAt(190);
    expect(presses).toEqual([["perfect", 10]]);
  });

  test("a new timing offset waits for the next move", () => {
    const { game, pressAt, presses } = underAttack();
    pressAt(0);
    game.timingOffset = 100;
    pressAt(0, 1);
    expect(presses.map(([, offset]) => offset)).toEqual([0, 0]);
  });

  test("a move is reported with its presses as made, even those after the Miss was called", () => {
    const { game, pressAt, until, wait, moves, grades } = underAttack(
      (it) => (it.timingOffset = 20),
    );
    pressAt(-450);
    until(300, 1);
    expect(grades()).toEqual(["miss", "miss"]);
    game.press(0);
    expect(moves).toEqual([]);
    wait(300);
    expect(moves).toEqual([[-450, 700]]);
  });

  test("a move that waited for its press, or that a pause broke into, is not reported", () => {
    const taught = underAttack((it) => (it.teachesParry = true));
    const paused = underAttack();
    for (const { pressAt } of [taught, paused]) pressAt(0);
    paused.game.freeze();
    paused.game.thaw();
    for (const { wait } of [taught, paused]) wait(1400);
    expect([taught.moves, paused.moves]).toEqual([[], []]);
  });

  test("the blow that teaches waits for the press, and the next comes in rhythm", () => {
    const { game, until, wait, grades } = underAttack((it) => {
      it.teachesParry = true;
      void it.dispatch({
        type: "assist",
        assists: { widen: 200, noTiming: false, autoEquip: false },
      });
    });
    until(0);
    wait(5000);
    expect(grades()).toEqual([]);
    game.press(0);
    wait(400);
    game.press(0);
    expect(grades()).toEqual(["parry", "perfect"]);
  });

  test("a pause keeps a press, then restarts the rest after a count-in, with no Perfect", () => {
    const { game, pressAt, wait, grades } = underAttack();
    pressAt(0);
    game.freeze();
    wait(9000);
    game.thaw();
    expect(game.windUp.value.blows[0].impact - game.time).toBeGreaterThanOrEqual(COUNT_IN + RING);
    pressAt(0);
    expect(grades()).toEqual(["perfect", "parry"]);
  });

  test("a blow already past when the game pauses is a Miss", () => {
    const { game, until, grades } = underAttack();
    until(30);
    game.freeze();
    expect(grades()).toEqual(["miss"]);
  });

  test("a game opened in the middle of an attack counts in", () => {
    const { game } = seated(underAttack().game.state.value);
    expect(game.windUp.value).toMatchObject({ restarted: true, start: COUNT_IN });
  });
});

describe("a beam", () => {
  /** The dummy's two blows, in these styles. */
  function underBeam(prepare = (_game) => {}, styles = ["beam", "plain"]) {
    const blows = styles.map((style) => ({ after: 1000, style }));
    const table = underAttack(prepare, { ...rules, rhythms: { twice: { blows } } });
    const { game, wait } = table;
    const beam = () => game.windUp.value.blows.find(({ style }) => style === "beam");
    const releaseAt = (offset) => (wait(beam().end + offset - game.time), game.release(0));
    return { ...table, releaseAt };
  }
  const teach = (game) => (game.teachesBeam = true);

  test.each([
    [0, 0, "perfect", 0],
    [-90, 20, "parry", -90],
    [20, 90, "parry", 90],
    [-150, 0, "guard", -150],
    [0, -150, "guard", -150],
    [-190, 150, "miss", 150],
    [0, -600, "miss", -600],
  ])("pressed at %i and let go at %i is a %s", (press, release, grade, told) => {
    const { pressAt, releaseAt, grades, presses } = underBeam();
    pressAt(press);
    expect(grades()).toEqual([]);
    releaseAt(release);
    expect([grades(), presses]).toEqual([[grade], [[grade, told]]]);
  });

  test("is a Miss if it is not caught, caught late or never let go, and the next blow keeps its time", () => {
    for (const offset of [null, 150, 0]) {
      const { game, pressAt, until, grades } = underBeam();
      const { impact } = game.windUp.value.blows[1];
      if (offset !== null) pressAt(offset);
      until(-500, 1);
      game.release(0);
      expect(game.windUp.value.blows[1].impact).toBe(impact);
      pressAt(0, 1);
      expect(grades()).toEqual(["miss", "perfect"]);
    }
  });

  test("lands at its end if it was held, and at once if it was dropped", () => {
    const [held, dropped] = [underBeam(), underBeam()];
    const { health } = held.game.shown.value.hero;
    for (const { pressAt } of [held, dropped]) pressAt(0);
    held.releaseAt(-150);
    dropped.releaseAt(-500);
    expect(dropped.game.shown.value.hero.health).toBeLessThan(health);
    expect(held.game.shown.value.hero.health).toBe(health);
    held.wait(150);
    expect(held.game.shown.value.hero.health).toBeLessThan(health);
  });

  test("has the timing offset taken off both ends, and only its press is learnt from", () => {
    const { pressAt, releaseAt, wait, grades, moves } = underBeam((it) => (it.timingOffset = 180));
    pressAt(180);
    releaseAt(180);
    pressAt(180, 1);
    wait(600);
    expect([grades(), moves]).toEqual([["perfect", "perfect"], [[180, 1880]]]);
  });

  test("heeds no other finger, and is let go by a second press of the same button", () => {
    const { game, pressAt, wait, grades } = underBeam();
    pressAt(0);
    wait(300);
    game.press(0, "other");
    game.release(0, "other");
    game.loseHold("other");
    wait(400);
    game.press(0);
    expect(grades()).toEqual(["perfect"]);
  });

  test.each([
    ["a pause", (game) => (game.freeze(), game.thaw())],
    ["a lost touch", (game) => game.loseHold("")],
    ["a lost window", (game) => game.loseHold()],
  ])("starts again after %s, with no Perfect", (_, breakIn) => {
    const { game, pressAt, releaseAt, wait, grades } = underBeam();
    pressAt(0);
    wait(300);
    breakIn(game);
    wait(10);
    game.release(0);
    expect(game.windUp.value).toMatchObject({ restarted: true, holding: false });
    pressAt(0);
    releaseAt(0);
    expect(grades()).toEqual(["parry"]);
  });

  test("that teaches waits at both ends, even after another blow, and teaches no lag", () => {
    const { game, pressAt, wait, grades, moves } = underBeam(teach, ["plain", "beam"]);
    const { impact, end } = game.windUp.value.blows[1];
    pressAt(0);
    wait(5000);
    expect(game.time).toBe(impact);
    game.press(0);
    wait(300);
    expect(game.time).toBe(impact + 300);
    wait(5000);
    expect(game.time).toBe(end);
    game.release(0);
    wait(1000);
    expect([grades(), moves, game.teachesBeam]).toEqual([["perfect", "parry"], [], false]);
  });

  test("that teaches comes once more after a tap, and only once", () => {
    const { game, pressAt, wait, grades } = underBeam(teach);
    for (const expected of [[], ["miss"]]) {
      pressAt(0);
      game.release(0);
      wait(10);
      expect(grades()).toEqual(expected);
    }
  });

  test("is heard as two ticks, a tone until its end, and two ticks before that", () => {
    const { game } = underBeam(undefined, ["beam"]);
    const [{ impact }] = game.windUp.value.blows;
    const heard = (from) => leadIn(game.windUp.value, impact + from);
    expect(heard(-700).map(({ at }) => at - impact)).toEqual([-600, -300, 0, 100, 400]);
    const [{ attack, hold, pitch, glide }] = heard(200)[0].sound;
    expect(attack + hold).toBeCloseTo(0.5);
    expect(pitch * glide).toBeCloseTo(440);
  });
});

test("an implausible timestamp is replaced by the time now", () => {
  const clock = new Clock();
  const stamp = performance.now();
  expect(clock.timeOf(stamp)).toBe(stamp);
  for (const wrong of [0, -5, stamp + 1e9])
    expect(clock.timeOf(wrong)).toBeGreaterThanOrEqual(stamp);
  expect(clock.timeOf(stamp + 1e9)).toBeLessThanOrEqual(performance.now());
});

test("a duel gives the player the first action soon after Fight", () => {
  const { game, wait } = seated(newDuel(content, randomChallenge(content, "charge")), content);
  void game.dispatch({ type: "lane", lane: 1 });
  wait(1000);
  expect(game.busy.value).toBe(true);
  wait(600);
  expect([game.busy.value, game.shown.value.phase.kind]).toEqual([false, "action"]);
});

test("the screens glimpse a cascade at most twenty times a second, and always see its end", () => {
  const start = newPractice(rules, { seed: "s", leg: 1, foes: ["dummy", "dummy", "dummy"] });
  start.hero.build = {
    ...start.hero.build,
    kept: ["tempest", "maelstrom", "dominoes", "hall-of-echoes"],
  };
  const { game, wait } = seated(start);
  const [shown, glimpsed] = [[], []];
  game.shown.subscribe(() => shown.push(game.time));
  game.glimpsed.subscribe(() => game.busy.peek() && glimpsed.push(game.time));
  void game.dispatch({ type: "act", skill: "strike", target: 1 });
  while (game.busy.value) wait(10);
  const leastGap = (times) => Math.min(...times.slice(1).map((time, at) => time - times[at]));
  expect(leastGap(shown.slice(1))).toBeLessThan(50);
  expect(leastGap(glimpsed)).toBe(50);
  expect(game.glimpsed.value).toBe(game.state.value);
});
