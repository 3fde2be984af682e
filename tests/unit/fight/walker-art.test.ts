import { describe, expect, test, vi } from "vitest";
import { BeatSounds } from "../../../src/audio/beat-sounds.ts";
import { WALKER_SOUNDS } from "../../../src/audio/walker-sounds.ts";
import { content } from "../../../src/content/index.ts";
import { WALKER_COLOURS } from "../../../src/look/walkers.ts";
import { Clock } from "../../../src/play/clock.ts";
import { isSpilt } from "../../../src/play/exchange.ts";
import { Game } from "../../../src/play/game.ts";
import { foesInHand } from "../../../src/play/looks.ts";
import { buildFrom, newPractice } from "../../../src/sim/begin.ts";
import { Actors } from "../../../src/stage/fight/actors.ts";
import { FightAnimator } from "../../../src/stage/fight/animator.ts";
import { ScreenVfx } from "../../../src/stage/fight/screen-vfx.ts";
import { WAYFARER } from "../../../src/stage/hero/art.ts";
import { readPieces } from "../../../src/stage/hero/pieces.ts";
import { loadWalker, walkerArt } from "../../../src/stage/hero/roster.ts";
import { Sparks } from "../../../src/stage/vfx/sparks.ts";

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));
vi.stubGlobal("reportError", (error) => expect.fail(String(error)));
vi.mock("../../../src/stage/vfx/shapes.ts", () => ({ shapes: () => ({}) }));
vi.mock("../../../src/stage/paint/atlas.ts", () => ({
  Atlas: class {
    paint = () => ({});
    trim = () => {};
    destroy = () => {};
  },
}));
vi.mock("../../../src/stage/foes/load-foe.ts", async () => {
  const { Layer } = await import("../../../src/stage/layer.ts");
  const box = { left: -50, top: -80, right: 50, bottom: 0 };
  return { loadFoe: async () => ({ view: new Layer(), box, reach: { x: -60, y: -50 } }) };
});

const others = Object.keys(content.walkers).filter((id) => id !== content.firstWalker);

/** Plays an action on a stage with no pictures, and gives what was seen at each beat. */
async function watch(walker: string, skill: string, change = (_state) => {}) {
  const build = buildFrom(content, { walker });
  const state = structuredClone(
    newPractice(content, { seed: "art", leg: 1, foes: ["stump-troll"], build }),
  );
  for (const foe of state.fight.foes) foe.health = foe.maxHealth = foe.poise = 9999;
  change(state);
  const clock = new Clock(true);
  const game = new Game({ content, state, clock });
  const actors = new Actors();
  const { hero, foes } = actors;
  const { rig } = hero.figure;
  const animator = new FightAnimator(actors, new Sparks(), new ScreenVfx(() => true));
  await loadWalker(walker);
  rig.wear({ build, skin: null }, content);
  actors.resize({ top: 80, right: 390, ground: 540, text: 1 });
  actors.follow(game, 0);
  await actors.loaded();

  const seen = [];
  const drawAt = (time: number) => {
    actors.follow(game, time);
    for (const foe of foes) foe.locate(time, true);
    hero.locate(time);
    hero.draw(time, time);
  };
  game.listen((beat) => {
    if (beat.kind !== "beat") return;
    drawAt(beat.start);
    animator.play(beat, content, false);
    seen.push({ beat, meter: rig.meter, hound: rig.costume.middle, foeX: foes[0].x });
  });
  game.thaw();
  clock.step(1000);
  void game.dispatch({ type: "act", skill, target: 1 });
  for (let frame = 0; frame < 100; frame++) clock.step(16);
  return seen;
}

test("a Walker's art is not there until it is loaded, and the first Walker's always is", async () => {
  expect(walkerArt(content.firstWalker)).toBe(WAYFARER);
  expect(walkerArt("magpie")).toBeUndefined();
  expect(await loadWalker("magpie")).toBe(walkerArt("magpie"));
});

describe.each(others)("the %s", (id) => {
  test("has a colour, a home, and a costume from the side and from behind", async () => {
    const art = await loadWalker(id);
    expect(WALKER_COLOURS).toHaveProperty(id);
    expect(content.biomes).toHaveProperty(art.home);
    for (const facing of ["side", "back"]) {
      const patterns = Object.values(art.dress({ facing, art }).patterns({}));
      expect(patterns.length).toBeGreaterThan(2);
      expect(patterns.flatMap(({ box }) => box).every(Number.isFinite)).toBe(true);
    }
  });

  test.each(content.walkers[id].basics)("has its own sound for %s", async (skill) => {
    const [{ beat }] = await watch(id, skill, ({ hero }) => (hero.statuses = { tempo: 1 }));
    const sounds = new BeatSounds(content);
    const usual = sounds.of(beat);
    sounds.own = WALKER_SOUNDS[id];
    expect(beat.event).toMatchObject({ type: "acted", skill });
    expect(sounds.of(beat)).not.toEqual(usual);
  });
});

test("each hit of a Flourish takes one blade from the air", async () => {
  const seen = await watch("duellist", "flourish", ({ hero }) => (hero.statuses = { tempo: 4 }));
  const blades = seen.filter(({ beat }) => ["acted", "hurt"].includes(beat.event.type));
  expect(blades.map(({ meter }) => meter)).toEqual([4, 3, 2, 1, 0]);
});

test("spent tempo is shown neither as a cure nor as spilt", async () => {
  const seen = await watch("duellist", "flourish", ({ hero }) => (hero.statuses = { tempo: 2 }));
  expect(seen.some((it) => it.beat.event.type === "cleansed")).toBe(false);
  expect(seen.some((it) => isSpilt(it.beat))).toBe(false);
});

test("the hound's teeth are in the foe as its bite lands", async () => {
  const seen = await watch("houndkeeper", "sic");
  const [{ hound: before }] = seen;
  const { hound, foeX } = seen.find(
    ({ beat }) => beat.event.source?.kind === "companion" && beat.event.type === "hurt",
  );
  expect(hound.x - before.x).toBeGreaterThan(40);
  expect(Math.abs(hound.x + 48 - foeX)).toBeLessThan(25);
});

test("the figure of the foe that a move was stolen from is kept ready", () => {
  const build = { ...buildFrom(content, { walker: "magpie" }), stolen: "briar-wolf-bite" };
  expect(foesInHand(content, build)).toEqual(["briar-wolf"]);
});

test("a strand is a piece for each link, and a pair is mirrored about its parent", () => {
  const script = `
torso: at 0 0
  tail: strand 4 10 2, 4 20, 4 30 | pair | in run 30 -10`;
  const [{ children }] = readPieces(script, 0xffffff);
  expect(children).toMatchObject([
    {
      x: 4,
      y: -10,
      mirrored: false,
      poses: { run: 30 },
      children: [{ y: -10, poses: { run: -10 } }],
    },
    { x: -4, y: -10, mirrored: true },
  ]);
});
