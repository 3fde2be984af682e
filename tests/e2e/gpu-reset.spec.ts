import { launchOptions } from "../../scripts/chromium.js";
import { COLOURS } from "../../src/look/tokens.ts";
import { difference, frame, open, stage, withoutWebGl } from "./support/stage.ts";
import { expect, stateOf, test } from "./support/test.ts";

// A software GPU that accelerates 2D canvases as a real one does, so that a crash empties them too.
const WITH_A_GPU = [
  "--use-gl=angle",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--ignore-gpu-blocklist",
  "--enable-gpu-rasterization",
  "--enable-accelerated-2d-canvas",
  "--disable-domain-blocking-for-3d-apis",
  // After three crashes Chromium would otherwise stop accelerating anything.
  "--disable-gpu-process-crash-limit",
];

test.use({
  viewport: { width: 320, height: 568 },
  launchOptions: { ...launchOptions(), args: WITH_A_GPU },
});

/** Kills the GPU process, and waits for the stage's context to return. The clock runs on while it is lost. */
async function crashGpu(page, browser, millisecondsBlank = 0) {
  await page.evaluate((blank) => {
    const canvas = document.querySelector("#stage canvas");
    window.restored = new Promise((resolve) => {
      for (const prefix of ["webgl", ""]) {
        canvas.addEventListener(`${prefix}contextlost`, () => window.wardenroad.step(blank));
        canvas.addEventListener(`${prefix}contextrestored`, () => resolve());
      }
    });
  }, millisecondsBlank);
  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await page.evaluate(() => window.restored);
}

async function startWindUp(page) {
  await stage(page, { biome: "duskvale", foes: ["briar-wolf"] });
  await page.evaluate(() => {
    const game = window.wardenroad.app.game.peek();
    void game.dispatch({ type: "act", skill: "brace", target: 1 });
    game.skip();
  });
}

/** Steps to just before the impact, and counts the stage's pixels that have the parry ring's colour. */
function ringPixels(page) {
  return page.evaluate((colour) => {
    const { wardenroad } = window;
    wardenroad.step(Math.round(wardenroad.impactAt() - performance.now()) - 300);
    const canvas = document.querySelector("#stage canvas");
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    copy.fillStyle = colour;
    copy.fillRect(0, 0, 1, 1);
    const [wanted] = new Uint32Array(copy.getImageData(0, 0, 1, 1).data.buffer);
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const near = (value, at) => Math.abs(value - ((wanted >> (8 * at)) & 255)) < 12;
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (data.subarray(at, at + 3).every(near)) count++;
    return count;
  }, COLOURS.parry);
}

for (const renderer of ["webgl", "2d"]) {
  test(`with ${renderer}, the road and a fight come back whole after a GPU crash, and no blow is lost`, async ({
    page,
    browser,
  }) => {
    if (renderer === "2d") await withoutWebGl(page);
    await open(page);
    await stage(page, { biome: "duskvale" });
    const road = await frame(page, 1000);
    const portrait = await page.evaluate(async () => {
      window.portrait = Object.assign(document.createElement("canvas"), {
        width: 300,
        height: 300,
      });
      const gallery = await window.wardenroad.app.gallery();
      await gallery.foe(window.portrait, "briar-wolf", { biome: "duskvale", late: false });
      return window.thumbnail(window.portrait);
    });
    await crashGpu(page, browser);
    expect(difference(await frame(page), road)).toBeLessThan(0.5);
    expect(await page.evaluate(() => window.thumbnail(window.portrait))).toEqual(portrait);

    await startWindUp(page);
    const ring = await ringPixels(page);
    const [fight, state] = [await frame(page), await stateOf(page)];
    expect(ring).toBeGreaterThan(200);
    await crashGpu(page, browser, 5000);
    expect(await stateOf(page)).toEqual(state);
    expect(await ringPixels(page)).toBeGreaterThan(ring * 0.8);
    expect(difference(await frame(page), fight)).toBeLessThan(3);

    await frame(page, 300);
    await page.keyboard.press("Space");
    expect(await page.evaluate(() => window.wardenroad.lastGrade())).toMatch(/^(parry|perfect)$/);
  });
}

test("a 2D canvas stands in for as long as WebGL stays away", async ({ page }) => {
  const rendererInUse = () =>
    page.evaluate(async () => (await window.wardenroad.app.stage()).graphics().renderer);
  await open(page);
  await startWindUp(page);
  const state = await stateOf(page);
  await page.evaluate(() => {
    const gl = document.querySelector("#stage canvas").getContext("webgl2");
    window.control = gl.getExtension("WEBGL_lose_context");
    window.control.loseContext();
  });
  await expect.poll(rendererInUse).toBe("2d");
  expect(await ringPixels(page)).toBeGreaterThan(200);

  await page.evaluate(() => window.control.restoreContext());
  await expect.poll(rendererInUse).toBe("webgl");
  await expect(page.locator("#stage canvas")).toHaveCount(1);
  expect(await ringPixels(page)).toBeGreaterThan(200);
  expect(await stateOf(page)).toEqual(state);
});
