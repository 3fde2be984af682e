import { signal } from "@preact/signals-core";
import { expect, test, vi } from "vitest";
import { BeatSounds } from "../../../src/audio/beat-sounds.ts";
import { SOUNDS } from "../../../src/audio/sounds.ts";
import { content } from "../../../src/content/index.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { FightAnimator } from "../../../src/stage/fight/animator.ts";
import { Envelope } from "../../../src/stage/fight/envelope.ts";
import { FoeActor } from "../../../src/stage/fight/foe-actor.ts";
import { ScreenVfx } from "../../../src/stage/fight/screen-vfx.ts";
import { swingAt } from "../../../src/stage/fight/swing.ts";
import { FlashLimiter } from "../../../src/stage/vfx/flash-limiter.ts";
import { Sparks } from "../../../src/stage/vfx/sparks.ts";

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));
vi.mock("../../../src/stage/vfx/shapes.ts", () => ({ shapes: () => ({}) }));

const state = newPractice(content, { seed: "cascade", leg: 1, foes: ["briar-wolf"] });
const source = { kind: "boon", id: "spark" };
const hurt = { type: "hurt", who: 1, by: 0, amount: 9, blocked: 0, source };
const beatOf = (event, start) => ({ event, state, start, length: 0 });

/** This many triggers in two seconds, each of which hurts and heals. */
function chain(links) {
  const link = [
    { type: "fired", who: 0, source, element: "fire" },
    hurt,
    { type: "healed", who: 0, amount: 1 },
  ];
  return Array.from({ length: links }, (_, index) =>
    link.map((event) => beatOf(event, (index * 2000) / links)),
  ).flat();
}

function staged(kind = "briar-wolf") {
  const poses = [];
  const hero = {
    x: 0,
    y: -52,
    recoil: new Envelope(0, 1),
    flash: new Envelope(0, 1),
    figure: { rig: { outfit: { element: null }, art: {} } },
    perform: ({ pose }) => poses.push(pose),
  };
  const sparks = new Sparks();
  const flashes = new FlashLimiter({ values: signal({ flashes: true }) });
  const screen = new ScreenVfx(() => flashes.allow(sparks.now));
  const foe = new FoeActor(kind, content.foes[kind]);
  const actors = { hero, foes: [foe] };
  const animator = new FightAnimator(actors, sparks, screen);
  return { foe, poses, sparks, screen, play: (beat) => animator.play(beat, content, false) };
}

test("ten times the triggers make hardly more particles, and the sky stays dark throughout", () => {
  const [some, many] = [100, 1000].map((links) => {
    const { sparks, screen, play } = staged();
    const emit = vi.spyOn(sparks, "emit");
    for (const beat of chain(links)) {
      play(beat);
      if (beat.start > 500) expect(screen.gloom.at(beat.start)).toBeGreaterThan(0.25);
    }
    return emit.mock.calls.reduce((count, call) => count + (call[4].count ?? 1), 0);
  });
  expect(some).toBeGreaterThan(300);
  expect(many).toBeLessThan(some * 1.3);
  expect(many).toBeLessThan(1200);
});

test("a cascade starts few tones, rises in pitch, and never drowns a finisher", () => {
  const sounds = new BeatSounds(content);
  const heard = chain(600).map((beat) => ({ type: beat.event.type, tones: sounds.of(beat) }));
  expect(heard.flatMap(({ tones }) => tones).length).toBeLessThan(160);
  const notes = heard.flatMap(({ type, tones: [note] }) =>
    type === "fired" && note?.wave === "triangle" ? note.pitch : [],
  );
  expect(notes.at(-1)).toBeGreaterThan(notes[0] * 4);
  const finisher = { ...hurt, source: { kind: "finisher", id: "finisher" } };
  expect(sounds.of(beatOf(finisher, 2000))).toBe(SOUNDS.finisher);
});

test("a Perfect plays its clash with no hurt, and a later blow that can't be parried still hurts", () => {
  const { poses, screen, play } = staged();
  play(beatOf({ type: "graded", by: 1, grade: "perfect", blow: 1, of: 1 }, 0));
  expect(screen.gloom.at(100)).toBeGreaterThan(0.7);
  play(
    beatOf({ ...hurt, who: 0, by: 1, source: { kind: "move", id: "briar-wolf-onslaught" } }, 2000),
  );
  expect(poses).toEqual(["deflect", "hurt"]);
});

test("every move of every foe moves its figure, and a foe that falters sags", () => {
  for (const [kind, { moves }] of Object.entries(content.foes)) {
    for (const [move, { intent, rhythm }] of Object.entries(moves)) {
      const { foe, play } = staged(kind);
      const type = intent === "attack" ? "lunged" : "moved";
      play({ ...beatOf({ type, who: 1, move, intent }, 0), length: 600 });
      if (foe.attack) swingAt(foe.swing, foe.attack, 600);
      expect(Math.max(foe.swing.strike, foe.call.at(300)), `${kind}: ${move}`).toBe(1);
      expect(!!foe.attack?.doom).toBe(!!content.rhythms[rhythm]?.unparryable);
    }
  }
  const { foe, play } = staged();
  play(beatOf({ type: "faltered", who: 1, move: "onslaught" }, 0));
  expect(foe.falter.at(300)).toBe(1);
});
