import { expect, test, vi } from "vitest";
import { content } from "../../../src/content/index.ts";
import { Clock } from "../../../src/play/clock.ts";
import { Game } from "../../../src/play/game.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { Actors } from "../../../src/stage/fight/actors.ts";

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const held = vi.hoisted(() => new Set());

vi.stubGlobal("reportError", (error) => expect.fail(String(error)));

vi.mock("../../../src/stage/foes/load-foe.ts", async () => {
  const { Layer } = await import("../../../src/stage/layer.ts");
  const box = { left: -50, top: -80, right: 50, bottom: 0 };
  return {
    async loadFoe(id) {
      held.add(id);
      return { view: new Layer(), box, reach: { x: -60, y: -50 }, destroy: () => held.delete(id) };
    },
  };
});

async function castOf(change) {
  const foes = ["briar-wolf", "briar-wolf", "briar-wolf"];
  const state = structuredClone(newPractice(content, { seed: "cast", leg: 1, foes }));
  change(state.fight.foes);
  const game = new Game({ content, state, clock: new Clock(true) });
  const actors = new Actors();
  actors.resize({ top: 80, right: 390, ground: 540, text: 1 });
  actors.follow(game, 0);
  await actors.loaded();
  actors.follow(game, 0);
  return { game, actors };
}

test("a fight loaded part-way shows the living and not the dead, with no cue", async () => {
  const { actors } = await castOf((foes) => (foes[1].health = 0));
  expect([...actors.spots.keys()]).toEqual([0, 1, 3]);
});

test("a death moves nobody", async () => {
  const { game, actors } = await castOf((foes) => (foes[0].health = 1));
  const before = actors.spots;
  void game.dispatch({ type: "act", skill: "strike", target: 1 });
  game.skip();
  actors.follow(game, 0);
  expect(actors.foes.map(({ alive }) => alive)).toEqual([false, true, true]);
  expect(actors.spots).toBe(before);
});

test("summons leave with the last of those who called them", async () => {
  const { game, actors } = await castOf(([caller, ...called]) => {
    caller.health = 1;
    for (const foe of called) foe.summoned = true;
  });
  void game.dispatch({ type: "act", skill: "strike", target: 1 });
  game.skip();
  actors.follow(game, 0);
  expect(actors.foes.map(({ alive }) => alive)).toEqual([false, false, false]);
});

test("a Warden's figure is loaded while its move is in hand, and freed when it leaves", async () => {
  const { game, actors } = await castOf(() => {});
  const { build } = game.state.value.hero;
  const learnt = [content.foes["gale-roc"].trophies.move];
  actors.apparitions.follow(content, { ...build, learnt });
  await actors.loaded();
  expect(held).toContain("gale-roc");
  actors.apparitions.follow(content, build);
  expect(held).not.toContain("gale-roc");
});
