// Renders everything in `public/` but the favicon, from the production build's own art.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "playwright-core";
import type { DebugHooks } from "../../src/app/debug.ts";
import { COLOURS } from "../../src/look/tokens.ts";
import { nth } from "../../src/sim/lookup.ts";
import type { Command, State } from "../../src/sim/types/index.ts";
import { LAUNCH_SCREENS, launchImage } from "../build/launch-screens.ts";
import {
  bestExchange,
  boonPick,
  DAILY_ROAD,
  DEMO_WARDEN,
  DUEL,
  longestCascade,
  lateRoad,
} from "./scenes.ts";
import { openStudio, type Screen } from "./studio.ts";

declare const wardenroad: DebugHooks;

const PREVIEW: Screen = [1200, 630, 1];
const PHONE: Screen = [390, 844, 2];
const WIDE: Screen = [1440, 810, 1];
const STRIKE: Command = { type: "act", skill: "strike", target: 1 };

const studio = await openStudio();

function save(path: string, picture: Buffer): void {
  mkdirSync(dirname(`public/${path}`), { recursive: true });
  writeFileSync(`public/${path}`, picture);
  console.log(`public/${path}`);
}

async function shoot(page: Page, path: string): Promise<void> {
  save(path, await page.screenshot({ type: "jpeg", quality: 86 }));
  await page.close();
}

/** Lets the scene's entrance play out. */
function settle(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) wardenroad.step(900);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  });
}

/** Plays so many milliseconds of a command, in steps short enough for its sparks to fly. */
function playInto(page: Page, command: Command, milliseconds: number): Promise<void> {
  return page.evaluate(
    async ([given, length]) => {
      await wardenroad.play(given);
      for (let time = 0; time < length; time += 100) wardenroad.step(100);
      // What fades in does so on the page's clock.
      await new Promise((resolve) => setTimeout(resolve, 400));
    },
    [command, milliseconds] as const,
  );
}

/** Acts, and stops while the ring of the blow that follows is closing. */
function faceBlow(page: Page, command: Command): Promise<void> {
  return page.evaluate(async (given) => {
    await wardenroad.dispatch(given);
    const impact = wardenroad.impactAt();
    if (impact === null) throw new Error("No blow follows.");
    const lead = impact - performance.now();
    for (let time = 0; time < lead - 420; time += 100) wardenroad.step(100);
  }, command);
}

/** The stage alone, under the game's name. */
async function openPreview(...states: State[]): Promise<Page> {
  const page = await studio.open(PREVIEW, ...states);
  await page.evaluate(({ cream, ground }) => {
    const { layout, text } = wardenroad.app;
    document.querySelector("screen-stack")?.remove();
    layout.insets.value = { top: 20, right: 0, bottom: 40 };
    const logo = document.body.appendChild(document.createElement("h1"));
    logo.textContent = text.say("game-name");
    logo.style.cssText = `position:fixed;z-index:1;left:56px;top:36px;margin:0;font:76px "Young Serif";
      color:${cream};text-shadow:0 2px 24px ${ground}`;
  }, COLOURS);
  await settle(page);
  return page;
}

/** Covers the page with the Walkers, side by side, each in its own land, and moves the name over them. */
function lineUp(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const [gallery, walkers] = [await wardenroad.app.gallery(), wardenroad.walkers()];
    const row = document.body.appendChild(document.createElement("div"));
    row.style.cssText = "position:fixed;inset:0;display:flex";
    const centred = { inset: "80px 0 auto", textAlign: "center", fontSize: "150px" };
    Object.assign(document.querySelector<HTMLElement>("body > h1")?.style ?? {}, centred);
    for (const walker of walkers) {
      const size = { width: innerWidth / walkers.length, height: innerHeight };
      const canvas = row.appendChild(Object.assign(document.createElement("canvas"), size));
      await gallery.walker(canvas, { walker, ground: 0.86 });
    }
  });
}

async function raceFriends(page: Page): Promise<void> {
  await page.evaluate(() => {
    wardenroad.app.layout.ghosts.value = ([0, 2, 2] as const).map((lane) => ({ lane, out: false }));
  });
  await settle(page);
}

for (const [name, states, pose] of [
  ["game", [], lineUp],
  ["demo", [DEMO_WARDEN], (page: Page) => faceBlow(page, STRIKE)],
  ["daily", [DAILY_ROAD], raceFriends],
  ["duel", [DUEL], settle],
] as const) {
  const page = await openPreview(...states);
  await pose(page);
  await shoot(page, `previews/${name}.jpg`);
}

for (const [name, state] of Object.entries({ road: lateRoad(), boons: boonPick(), duel: DUEL })) {
  const page = await studio.open(PHONE, state);
  await settle(page);
  await shoot(page, `screenshots/${name}.jpg`);
}

const opening = nth(bestExchange("magpie"), 0);
const phone = await studio.open(PHONE, opening.before);
await settle(phone);
await faceBlow(phone, opening.command);
await shoot(phone, "screenshots/warden.jpg");

const cascade = longestCascade("houndkeeper");
const wide = await studio.open(WIDE, cascade.before);
await settle(wide);
await playInto(wide, cascade.command, 900);
await shoot(wide, "screenshots/wide.jpg");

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
      // Drawn large and then shrunk, since drawn small its edges are jagged.
      const hero = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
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
      pen.imageSmoothingQuality = "high";
      pen.drawImage(hero, (width - side) / 2, (height - side) / 2, side, side);
      return canvas.toDataURL();
    },
    [size, share, round, COLOURS.ground] as const,
  );
  save(path, Buffer.from(url.slice(url.indexOf(",")), "base64"));
}

const iconPage = await studio.open([200, 200, 1]);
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

await studio.close();
