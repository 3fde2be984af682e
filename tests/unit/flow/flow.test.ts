import { expect, test } from "vitest";
import { Flow, Halt } from "../../../src/flow/flow.ts";
import config from "../../../src/flow/screens.json";
import { CONDITIONS, EFFECTS } from "../../../src/flow/screens.ts";

/** The real screens, over a world that only notes what it is asked. */
async function flowAt(ids, holding = [], effects = {}) {
  const done = [];
  const reported = [];
  const noted = EFFECTS.map((name) => [name, () => void done.push(name)]);
  const flow = new Flow(config, {
    effects: { ...Object.fromEntries(noted), ...effects },
    conditions: Object.fromEntries(CONDITIONS.map((name) => [name, () => holding.includes(name)])),
    prepare: async () => {},
    report: (error) => reported.push(error),
  });
  for (const id of ids) await flow.show(id);
  const press = (text) => flow.run(flow.top.value.elements.find((it) => it.text === text).on_click);
  return { flow, done, reported, press, stack: () => flow.stack.value.map(({ id }) => id) };
}

test("a modal stacks or is returned to, and any other screen replaces", async () => {
  const { flow, stack } = await flowAt(["game", "pause", "settings"]);
  expect(stack()).toEqual(["game", "pause", "settings"]);
  await flow.show("pause");
  expect(stack()).toEqual(["game", "pause"]);
  await flow.show("title");
  expect(stack()).toEqual(["title"]);
});

test.each([[["title"]], [["game", "pause"]]])("settings returns to %j", async (under) => {
  const { flow, stack } = await flowAt([...under, "settings"]);
  await flow.input("back");
  expect(stack()).toEqual(under);
});

test("back toggles the pause, and the world is frozen until the last modal closes", async () => {
  const { flow } = await flowAt(["game"]);
  const frozen = [flow.frozen.value];
  for (const go of [
    () => flow.input("back"),
    () => flow.show("settings"),
    () => flow.input("back"),
    () => flow.input("back"),
  ]) {
    await go();
    frozen.push(flow.frozen.value);
  }
  expect(frozen).toEqual([false, true, true, true, false]);
});

test("New Game takes a free slot, and with none it asks", async () => {
  const free = await flowAt(["title"], ["has_free_slot"]);
  await free.press("new-game");
  expect([free.done, free.stack()]).toEqual([["offer_walkers", "new_game"], ["game"]]);
  const full = await flowAt(["title"]);
  await full.press("new-game");
  expect([full.done, full.stack()]).toEqual([[], ["title", "slots"]]);
});

test("a sequence is awaited in order, and a second tap meanwhile joins it", async () => {
  let written;
  const save_state = () => new Promise((resolve) => (written = resolve));
  const { press, done } = await flowAt(["game", "pause"], [], { save_state });
  const saving = press("pause-save");
  const again = press("pause-save");
  expect(done).toEqual([]);
  written();
  await Promise.all([saving, again]);
  expect(done).toEqual(["show_toast"]);
});

test("a sequence waits its turn, and is skipped if its screen has gone by then", async () => {
  let written;
  const save_state = () => new Promise((resolve) => (written = resolve));
  const { press, done, stack } = await flowAt(["game", "pause"], [], { save_state });
  const presses = ["pause-save", "pause-resume", "pause-resume", "pause-quit"].map(press);
  expect(stack()).toEqual(["game", "pause"]);
  written();
  await Promise.all(presses);
  expect([done, stack()]).toEqual([["show_toast"], ["game"]]);
});

test("a screen can ask for a sequence before the one that opened it has ended", async () => {
  const { flow, press, stack } = await flowAt(["title"]);
  let asked = Promise.resolve();
  flow.top.subscribe(({ id }) => id === "game" && (asked = flow.act("fallen")));
  await press("title-continue");
  await asked;
  expect(stack()).toEqual(["game", "game_over"]);
});

test.each([
  [new Error("Full."), 1],
  [new Halt(), 0],
])(
  "a sequence stops at a failure, and reports it unless it has been told",
  async (error, reports) => {
    const save_state = () => Promise.reject(error);
    const { press, done, reported, stack } = await flowAt(["game", "pause"], [], { save_state });
    await press("pause-save");
    expect([done, reported.length]).toEqual([[], reports]);
    await press("pause-resume");
    expect(stack()).toEqual(["game"]);
  },
);

test.each([
  ["demo", "demo_end"],
  ["daily", "daily_result"],
  ["practice", "result"],
])("a %s run that ends leads to %s", async (kind, screen) => {
  const { flow } = await flowAt(["game"]);
  expect(flow.resultScreen({ kind })).toBe(screen);
});

test("each page has its first screen", async () => {
  const { flow } = await flowAt([]);
  const first = ["", "demo", "daily"].map((page) => flow.firstScreen(page));
  expect(first).toEqual(["title", "demo_countdown", "daily"]);
});
