// Renders everything in `public/` but the favicon, from the production build's own art.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { chromium, type Page } from "playwright-core";
import { build } from "vite";
import type { DebugHooks } from "../../src/app/debug.ts";
import { numbering } from "../../src/content/duel/numbering.ts";
import { readyMade } from "../../src/content/duel/ready-made.ts";
import { content } from "../../src/content/index.ts";
import { COLOURS } from "../../src/look/tokens.ts";
import { newJourney, newPractice } from "../../src/sim/begin.ts";
import { namedDie } from "../../src/sim/dice.ts";
import { newDuel } from "../../src/sim/duel/begin.ts";
import { randomManner } from "../../src/sim/duel/draft.ts";
import { carryOut } from "../../src/sim/step.ts";
import type { State } from "../../src/sim/types/index.ts";
import { LAUNCH_SCREENS, launchImage } from "../build/launch-screens.ts";
import { launchOptions } from "../chromium.js";
import { serveSite } from "../site.js";

declare const wardenroad: DebugHooks;

const ROAD = newJourney(content, "lantern");
const FIRST_WARDEN = newPractice(content, { seed: "", leg: 1, foes: [content.demo.warden] });
const wardenIn = (biome: string): State => ({
  ...FIRST_WARDEN,
  leg: { ...FIRST_WARDEN.leg, biome },
});
const WARDEN = wardenIn("duskvale");
const DUEL = carryOut(
  {
    content,
    state: newDuel(content, {
      likeness: {
        walker: "wayfarer",
        gear: { weapon: "ember-brand", armour: "ember-scale", helm: "ember-crown" },
        skin: null,
        skills: [],
        boons: ["kindling", "sunburst", "pyre"],
      },
      manner: randomManner(namedDie("preview"), numbering, readyMade),
      land: { biome: "sunsands", late: false },
      toBeat: null,
      answer: null,
    }),
  },
  { type: "lane", lane: 1 },
).state;

await build({ logLevel: "warn" });
const site = await serveSite("dist");
const browser = await chromium.launch(launchOptions());

function save(path: string, picture: Buffer): void {
  mkdirSync(dirname(`public/${path}`), { recursive: true });
  writeFileSync(`public/${path}`, picture);
  console.log(`public/${path}`);
}

async function open(width: number, height: number, ratio: number, scene?: State): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: ratio,
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}?debug=manual`);
  await page.waitForSelector("html[data-screen]");
  await page.evaluate(async (shown) => {
    const { app } = wardenroad;
    app.settings.change({ graphics: "high" });
    if (shown) await wardenroad.load(shown);
    await (await app.stage()).drawn();
  }, scene);
  return page;
}

async function shoot(page: Page, path: string): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) wardenroad.step(900);
    await document.fonts.ready;
  });
  save(path, await page.screenshot({ type: "jpeg", quality: 86, animations: "disabled" }));
  await page.close();
}

/** The stage alone, under the game's name. */
async function preview(name: string, scene?: State, ghost = false): Promise<void> {
  const page = await open(1200, 630, 1, scene);
  await page.evaluate(
    ([colour, withGhost]) => {
      const { layout, text } = wardenroad.app;
      document.querySelector("screen-stack")?.remove();
      layout.insets.value = { top: 20, right: 0, bottom: 40 };
      if (withGhost) layout.ghosts.value = [{ lane: 2, out: false }];
      const logo = document.body.appendChild(document.createElement("div"));
      logo.textContent = text.say("game-name");
      logo.style.cssText = `position:fixed;left:56px;top:36px;color:${colour};font:76px "Young Serif"`;
    },
    [COLOURS.cream, ghost] as const,
  );
  await shoot(page, `previews/${name}.jpg`);
}

/** The hero against the dusk, `share` of a side tall, on the dark ground or on its own sky stretched behind it. */
async function emblem(
  page: Page,
  path: string,
  size: readonly [number, number],
  share: number,
  round: boolean,
): Promise<void> {
  const url = await page.evaluate(
    async ([[width, height], part, isRound, ground]) => {
      const side = Math.round(width * part);
      const hero = Object.assign(document.createElement("canvas"), { width: side, height: side });
      (await (await wardenroad.app.gallery()).hero(hero, { build: null, skin: null }))();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      if (!pen) throw new Error("No 2D canvas.");
      pen.fillStyle = ground;
      pen.fillRect(0, 0, width, height);
      if (isRound) {
        pen.arc(width / 2, height / 2, side / 2, 0, 2 * Math.PI);
        pen.clip();
      }
      pen.drawImage(hero, (width - side) / 2, (height - side) / 2);
      return canvas.toDataURL();
    },
    [size, share, round, COLOURS.ground] as const,
  );
  save(path, Buffer.from(url.slice(url.indexOf(",")), "base64"));
}

await preview("game");
await preview("demo", WARDEN);
await preview("daily", ROAD, true);
await preview("duel", DUEL);
await shoot(await open(390, 844, 2, ROAD), "screenshots/road.jpg");
await shoot(await open(390, 844, 2, WARDEN), "screenshots/warden.jpg");
await shoot(await open(1440, 810, 1, wardenIn("emberdeep")), "screenshots/wide.jpg");

const iconPage = await open(200, 200, 1);
for (const [name, side] of [
  ["192", 192],
  ["512", 512],
  ["apple", 180],
] as const) {
  await emblem(iconPage, `icons/${name}.png`, [side, side], 1, false);
}
// A mask may cut away all but a circle four fifths as wide.
await emblem(iconPage, "icons/maskable.png", [512, 512], 0.8, true);
for (const screen of LAUNCH_SCREENS) {
  const [width, height, ratio] = screen;
  await emblem(iconPage, launchImage(screen), [width * ratio, height * ratio], 0.26, true);
}

await browser.close();
await site.close();
