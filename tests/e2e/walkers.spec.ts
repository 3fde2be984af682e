import { content } from "../../src/content/index.ts";
import { newJourney } from "../../src/sim/begin.ts";
import { step } from "../../src/sim/step.ts";
import { expect, onScreen, test } from "./support/test.ts";

function facingWolf(walker) {
  const state = newJourney(content, "meters", walker);
  const wolf = { kind: "monster", pack: { foes: ["briar-wolf"], strength: 200 } };
  const ahead = state.ahead.with(0, [wolf, wolf, wolf]);
  return step(content, { ...state, ahead }, { type: "lane", lane: 1 }).state;
}

/** The line that teaches it, the card to press, the blow's offset, and what the meter then reads. */
const ROUNDS = {
  duellist: [/tempo/, /^Thrust/, 0, /Tempo 2/],
  lampwright: [/burn flame/, /^Cinder.*Burns 1 flame/, 0, /Flame 1 · Warden \+\d+%/],
  "bell-bearer": [/wall/, /^Rampart/, 0, /Wall [1-9]/],
  houndkeeper: [/hound/, /^Heel.*Hound covers/, null, /Hound 0\/\d+ · Down/],
  magpie: [/becomes your skill/, /^Lure/, 0, /Holding Bite · Parry to swap for: Worry/],
};

test("each Walker's meter is taught once, follows a round, is read aloud and fits a small phone", async ({
  page,
}) => {
  expect(Object.keys(ROUNDS)).toEqual(Object.keys(content.walkers).slice(1));
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./?debug=manual");
  await onScreen(page, "title");
  for (const [walker, [hint, card, offset, reading]] of Object.entries(ROUNDS)) {
    await page.evaluate((state) => window.wardenroad.load(state), facingWolf(walker));
    await expect(page.locator("hint-line")).toContainText(hint);
    await page.getByRole("button", { name: card }).click();
    await page.evaluate(
      async (command) => {
        window.wardenroad.step(900);
        await window.wardenroad.dispatch(command);
        window.wardenroad.step(900);
      },
      { type: "parry", offset },
    );
    const spoken = new RegExp(reading.source.replace(" · ", "\\s· "));
    await expect(page.getByRole("button", { name: /^Health/ })).toHaveAccessibleName(spoken);
    await expect(page.locator("game-announcer")).toContainText(spoken);
    await expect(page.locator("hint-line")).not.toContainText(hint);
    const spill = await page
      .locator("walker-meter .row")
      .evaluate((row) => row.scrollWidth - row.clientWidth);
    expect(spill).toBe(0);
  }
});
