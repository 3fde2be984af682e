import { expect } from "./test.ts";

function installProbes() {
  const context = WebGL2RenderingContext.prototype;
  const counts = { drawElements: "draws", texImage2D: "uploads", texSubImage2D: "uploads" };
  for (const [name, count] of Object.entries(counts)) {
    const method = context[name];
    window[count] = 0;
    context[name] = function (...given) {
      window[count]++;
      method.apply(this, given);
    };
  }
  window.thumbnail = (canvas = document.querySelector("#stage canvas")) => {
    const small = new OffscreenCanvas(24, 48).getContext("2d", { willReadFrequently: true });
    small.imageSmoothingQuality = "high";
    small.drawImage(canvas, 0, 0, 24, 48);
    return [...small.getImageData(0, 0, 24, 48).data];
  };
}

export async function open(page, query = "?debug=manual") {
  await page.addInitScript(installProbes);
  await page.goto(`./${query}`);
  await expect(page.locator("html")).toHaveAttribute("data-stage", "ready");
}

export function withoutWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  });
}

export function stage(page, scene) {
  return page.evaluate((given) => window.wardenroad.stage(given), scene);
}

/** Draws a frame, and gives its draw calls, its texture uploads and a thumbnail of it as red, green, blue and alpha. */
export function frame(page, milliseconds = 0) {
  return page.evaluate((time) => {
    window.draws = window.uploads = 0;
    window.wardenroad.step(time);
    return { draws: window.draws, uploads: window.uploads, pixels: window.thumbnail() };
  }, milliseconds);
}

/** The mean difference between two thumbnails, from 0 to 255. */
export function difference(a, b) {
  return (
    a.pixels.reduce((sum, value, at) => sum + Math.abs(value - b.pixels[at]), 0) / a.pixels.length
  );
}
