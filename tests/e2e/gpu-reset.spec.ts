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
    // A first blow waits for its press, and so could never be lost.
    game.teachesParry = false;
    void game.dispatch({ type: "act", skill: "brace", target: 1 });
    game.skip();
  });
}

/**
 * A thumbnail of the stage as the screen shows it, and how many of its pixels have the parry ring's colour.
 * It takes a screenshot, because just after a crash `drawImage` reads nothing from a WebGL canvas.
 */
async function seen(page) {
  await page.evaluate(() => (document.getElementById("stage").style.zIndex = "1000"));
  const png = [...(await page.screenshot())];
  const colour = [1, 3, 5].map((at) => Number.parseInt(COLOURS.parry.slice(at, at + 2), 16));
  return page.evaluate(
    async ([bytes, wanted]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = image;
      const copy = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
      });
      copy.drawImage(image, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      let ring = 0;
      for (let at = 0; at < data.length; at += 4)
        if (wanted.every((value, channel) => Math.abs(value - data[at + channel]) < 12)) ring++;
      return { ring, pixels: window.thumbnail(image) };
    },
    [png, colour],
  );
}

async function seenBeforeImpact(page) {
  await page.evaluate(() => {
    const { wardenroad } = window;
    wardenroad.step(Math.round(wardenroad.impactAt() - performance.now()) - 300);
  });
  return seen(page);
}

for (const renderer of ["webgl", "2d"]) {
  test(`with ${renderer}, the road and a fight come back whole after a GPU crash, and no blow is lost`, async ({
    page,
    browser,
  }) => {
    if (renderer === "2d") await withoutWebGl(page);
    await open(page);
    await stage(page, { biome: "duskvale" });
    await frame(page, 1000);
    const road = await seen(page);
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
    expect(difference(await seen(page), road)).toBeLessThan(0.5);
    expect(await page.evaluate(() => window.thumbnail(window.portrait))).toEqual(portrait);

    await startWindUp(page);
    const [before, state] = [await seenBeforeImpact(page), await stateOf(page)];
    expect(before.ring).toBeGreaterThan(200);
    await crashGpu(page, browser, 5000);
    expect(await stateOf(page)).toEqual(state);
    const after = await seenBeforeImpact(page);
    expect(after.ring).toBeGreaterThan(before.ring * 0.8);
    expect(difference(after, before)).toBeLessThan(3);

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
  expect((await seenBeforeImpact(page)).ring).toBeGreaterThan(200);

  await page.evaluate(() => window.control.restoreContext());
  await expect.poll(rendererInUse).toBe("webgl");
  await expect(page.locator("#stage canvas")).toHaveCount(1);
  expect((await seenBeforeImpact(page)).ring).toBeGreaterThan(200);
  expect(await stateOf(page)).toEqual(state);
});
