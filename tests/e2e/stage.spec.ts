import { content } from "../../src/content/index.ts";
import { difference, frame, open, stage, withoutWebGl } from "./support/stage.ts";
import { expect, onScreen, test } from "./support/test.ts";

const WARDEN_FIGHT = { biome: "duskvale", foes: ["antlered-warden", "briar-wolf", "dusk-moth"] };

test.use({ viewport: { width: 320, height: 568 } });

test("every biome paints a road of its own in at most 10 draw calls", async ({ page }) => {
  await open(page);
  const seen = [];
  for (const biome of Object.keys(content.biomes)) {
    await stage(page, { biome });
    const now = await frame(page);
    expect(now.draws, biome).toBeGreaterThan(0);
    expect(now.draws, biome).toBeLessThanOrEqual(10);
    for (const other of seen) expect(difference(now, other), biome).toBeGreaterThan(3);
    seen.push(now);
  }
  expect((await frame(page, 2000)).uploads).toBe(0);
});

test("a fight takes at most 10 draw calls and no new texture", async ({ page }) => {
  await open(page);
  await stage(page, WARDEN_FIGHT);
  await page.evaluate(() => window.wardenroad.play(window.wardenroad.legal()[0]));
  expect((await frame(page, 340)).uploads).toBe(0);
  const before = await frame(page, 0);
  expect(before.draws).toBeGreaterThan(0);
  expect(before.draws).toBeLessThanOrEqual(10);
  expect(new Set(before.pixels).size).toBeGreaterThan(50);
});

test("great lights alone never switch the low-resolution pass on", async ({ page }) => {
  await open(page);
  await stage(page, {
    ...WARDEN_FIGHT,
    boons: ["forked-lightning", "hailstorm", "sunburst", "pyre"],
  });
  await page.evaluate(() => {
    window.wardenroad.app.settings.change({ graphics: "balanced" });
    const game = window.wardenroad.app.game.peek();
    void game.dispatch({ type: "act", skill: "brace", target: 1 });
    game.skip();
    window.wardenroad.step(Math.round(window.wardenroad.impactAt() - performance.now()));
    game.press(0);
    window.wardenroad.step(20);
  });
  expect((await frame(page, 120)).draws).toBe(1);
});

test("late frames switch the low-resolution pass on, and it looks much as High does", async ({
  page,
}) => {
  await open(page, "?debug");
  await page.evaluate(() => window.wardenroad.app.settings.change({ graphics: "balanced" }));
  await stage(page, WARDEN_FIGHT);
  await page.evaluate(async () => {
    do {
      for (const until = performance.now() + 50; performance.now() < until;);
      window.draws = 0;
      await new Promise(requestAnimationFrame);
    } while (window.draws !== 3);
    window.wardenroad.app.game.peek().freeze();
  });
  const stillOn = (graphics) =>
    page.evaluate(async (setting) => {
      const drawing = await window.wardenroad.app.stage();
      await drawing.drawn();
      window.draws = 0;
      window.wardenroad.app.settings.change({ graphics: setting });
      await drawing.drawn();
      return { draws: window.draws, pixels: window.thumbnail() };
    }, graphics);
  const [high, balanced] = [await stillOn("high"), await stillOn("balanced")];
  expect([high.draws, balanced.draws]).toEqual([1, 3]);
  expect(difference(high, balanced)).toBeLessThan(1.5);
});

test("without WebGL the same scenes are drawn, and play goes on", async ({ page, context }) => {
  const bare = await context.newPage();
  await withoutWebGl(bare);
  const pictures = [];
  for (const each of [page, bare]) {
    await each.bringToFront();
    await open(each);
    for (const scene of [{}, WARDEN_FIGHT]) {
      await stage(each, scene);
      pictures.push(await frame(each, 1000));
    }
    if (each === page) await page.close();
  }
  expect(pictures[3].draws).toBe(0);
  expect(difference(pictures[0], pictures[2])).toBeLessThan(6);
  expect(difference(pictures[1], pictures[3])).toBeLessThan(6);

  await bare.getByRole("button", { name: /^Strike/ }).click();
  await frame(bare, 340);
  expect(await bare.evaluate(() => window.wardenroad.state().fight.dealt)).toBeGreaterThan(0);
});

test("a paused game draws nothing, but for one frame when the window turns", async ({ page }) => {
  const drawsOver = (frames) =>
    page.evaluate(async (count) => {
      window.draws = 0;
      for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
      return window.draws;
    }, frames);
  await open(page, "?debug");
  await stage(page, {});
  expect(await drawsOver(3)).toBeGreaterThan(0);

  await page.keyboard.press("Escape");
  await onScreen(page, "pause");
  await expect.poll(() => drawsOver(10)).toBe(0);
  expect(await drawsOver(20)).toBe(0);

  await page.setViewportSize({ width: 568, height: 320 });
  await expect(page.locator("#stage canvas")).toHaveJSProperty("width", 568);
  expect(await page.evaluate(() => window.draws)).toBeGreaterThan(0);
  await expect.poll(() => drawsOver(10)).toBe(0);
});

test("the gallery fills a canvas of any shape while the game is paused", async ({ page }) => {
  await open(page);
  await stage(page, {});
  await page.evaluate(() => window.wardenroad.open("pause"));
  const pictures = await page.evaluate(async () => {
    const gallery = await window.wardenroad.app.gallery();
    const place = { biome: "frostmarch", warden: "winter-bear", late: true };
    const [foe, biome, hero] = [64, 300, 120].map((width) =>
      Object.assign(document.createElement("canvas"), { width, height: 100 }),
    );
    const [stop] = await Promise.all([
      gallery.hero(hero, { build: null, skin: null }),
      gallery.foe(foe, "winter-bear", place),
      gallery.biome(biome, place),
    ]);
    stop();
    return [foe, biome, hero].map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const opaque = data.every((value, at) => at % 4 < 3 || value === 255);
      return { opaque, varied: new Set(new Uint32Array(data.buffer)).size > 500 };
    });
  });
  expect(pictures).toEqual(Array.from({ length: 3 }, () => ({ opaque: true, varied: true })));
});
