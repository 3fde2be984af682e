import { describe, expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { Clock } from "../../../src/play/clock.ts";
import { Game } from "../../../src/play/game.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { GUARD } from "../../../src/stage/fight/body.ts";
import { placeHero } from "../../../src/stage/fight/field.ts";
import { FoeActor } from "../../../src/stage/fight/foe-actor.ts";
import { placeFoes } from "../../../src/stage/fight/placement.ts";
import { swingAt } from "../../../src/stage/fight/swing.ts";

const KIND = "briar-wolf";
const FIELD = { top: 80, right: 390, ground: 540, text: 1 };
const LIGHT = { ink: 0, rim: 0, accent: 0, toSun: { x: 1, y: -1 } };
const timed = Object.keys(content.rhythms).filter((id) => !content.rhythms[id].unparryable);

/** A foe with one move, in a real game, whose figure only notes how it was last posed. */
function duel(rhythm, speed = 1) {
  const moves = { only: { intent: "attack", percent: 1, rhythm } };
  const foe = {
    ...content.foes[KIND],
    health: 9999,
    moves,
    phases: [{ from: 100, script: ["only"] }],
  };
  const rules = { ...content, foes: { ...content.foes, [KIND]: foe } };
  const clock = new Clock(true);
  const state = newPractice(rules, { seed: "contact", leg: 1, foes: [KIND] });
  const game = Object.assign(new Game({ content: rules, state, clock }), { speed });
  const seen = { x: 0, strike: 0 };
  const actor = new FoeActor(KIND, rules.foes[KIND]);
  actor.figure = {
    box: { left: -70, top: -80, right: 80, bottom: 0 },
    reach: { x: -85, y: -50 },
    view: { place: (x) => (seen.x = x) },
    light() {},
    pose: ({ strike }) => (seen.strike = strike),
  };
  actor.show(state.fight.foes[0], rules);
  const [place] = placeFoes(FIELD, [{ box: actor.figure.box, warden: false }]).places.values();
  actor.goTo(place, placeHero(FIELD), 0);
  game.listen((cue) => {
    if (cue.kind === "windUp") actor.beginAttack(cue.windUp.start, cue.windUp.blows, "only", rules);
  });
  game.thaw();
  void game.dispatch({ type: "act", skill: "strike", target: 1 });
  const viewport = (milliseconds) => {
    clock.step(milliseconds);
    actor.locate(game.time, false);
    actor.draw(game.time, game.time, LIGHT, 0);
    return {
      time: game.time,
      strike: seen.strike,
      jaws: seen.x + actor.figure.reach.x * actor.size,
    };
  };
  return { game, actor, viewport };
}

describe.each([30, 60, 120])("at %i frames a second", (rate) => {
  test.each(timed)("the contact pose of %s falls on each impact, and not before", (rhythm) => {
    const { actor, viewport } = duel(rhythm, rate === 60 ? 3 : 1);
    const frames = Array.from({ length: 8 * rate }, () => viewport(1000 / rate));
    expect(actor.attack.blows).toHaveLength(content.rhythms[rhythm].blows.length);
    for (const { impact, end, style } of actor.attack.blows) {
      const first = frames.findIndex(({ time }) => time >= impact);
      expect(frames[first].strike).toBe(1);
      const lasting = frames.filter(({ time }) => time >= impact && time <= end);
      for (const { strike } of lasting) expect(strike).toBe(1);
      // A beam is cast from where the foe stands.
      if (style === "beam") expect(frames[first].jaws).toBeGreaterThan(GUARD.x + 10);
      else expect(frames[first].jaws).toBeCloseTo(GUARD.x);
      const earlier = frames.findLast(({ time }) => time < impact - 1);
      expect(earlier.strike).toBeLessThan(1);
      expect(earlier.jaws).toBeGreaterThan(GUARD.x);
    }
  });
});

test("a blow that waits for the press holds at contact", () => {
  const { game, viewport } = duel("single");
  game.teachesParry = true;
  const held = Array.from({ length: 60 }, () => viewport(100)).at(-1);
  expect(held).toMatchObject({ time: game.windUp.value.blows[0].impact, strike: 1 });
});

test("being knocked back by one parry does not make the next blow fall short", () => {
  const { actor, viewport } = duel("gallop");
  while (!actor.attack) viewport(10);
  const { impact } = actor.attack.blows[1];
  actor.recoil.set(impact - 200, 44, 400);
  expect(viewport(impact - viewport(0).time).jaws).toBeCloseTo(GUARD.x);
});

test("a feint swings falsely, and has drawn back 350 ms before contact", () => {
  const at = (time) => {
    const swing = {};
    swingAt(
      swing,
      { start: 0, blows: [{ impact: 1500, end: 1500, style: "feint" }], doom: false },
      time,
    );
    return swing;
  };
  expect(at(870).strike).toBeGreaterThan(0.4);
  expect(at(1500 - 350).strike).toBeCloseTo(0);
  expect(at(1500 - 350).windUp).toBeCloseTo(1);
});
