// Films one exchange with a Warden for the README, from the production build on the stepped clock.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DebugHooks } from "../../src/app/debug.ts";
import { findProgram } from "../chromium.js";
import { bestExchange } from "./scenes.ts";
import { openStudio } from "./studio.ts";

declare const wardenroad: DebugHooks;

const FILM = "docs/play.webp";
/** In milliseconds. */
const FRAME = 75;
/** Frames in which the last sparks die down, before the loop begins again. */
const AFTER = 8;

const encoder = findProgram(["img2webp"]);
if (!encoder) throw new Error("img2webp is not on PATH. Debian's package is webp.");

const steps = bestExchange("houndkeeper");
const studio = await openStudio();
const page = await studio.open([1152, 720, 0.625], ...steps.map(({ before }) => before));
const folder = mkdtempSync(join(tmpdir(), "wardenroad-film-"));
const frames: string[] = [];

async function shoot(milliseconds = FRAME): Promise<void> {
  await page.evaluate((time) => wardenroad.step(time), milliseconds);
  const path = join(folder, `${frames.length}.png`);
  await page.screenshot({ path });
  frames.push(path);
}

/** Films up to a moment of the next blow. The last frame is cut to end on it. */
async function shootUntil(moment: "impactAt" | "releaseAt"): Promise<void> {
  for (;;) {
    const left = await page.evaluate((name) => {
      const at = wardenroad[name]();
      return at === null ? Infinity : at - performance.now();
    }, moment);
    await shoot(Math.min(FRAME, left));
    if (left <= FRAME) return;
  }
}

async function shootBeats(): Promise<void> {
  while (await page.evaluate(() => wardenroad.app.game.peek()?.busy.peek())) await shoot();
}

await page.evaluate(() => wardenroad.step(8000));
// The film opens as the Warden winds up.
await page.evaluate((given) => given && wardenroad.dispatch(given), steps[0]?.command);
for (const { command } of steps.slice(1)) {
  if (command.type !== "parry") {
    await shootBeats();
    await page.evaluate((given) => wardenroad.play(given), command);
    continue;
  }
  await shootUntil("impactAt");
  await page.keyboard.down("Space");
  if (command.release !== undefined) await shootUntil("releaseAt");
  await page.keyboard.up("Space");
}
await shootBeats();
for (let frame = 0; frame < AFTER; frame++) await shoot();
await studio.close();

// Every frame is a key frame, since the encoder would leave blocks of one flash's colour in the next.
const options = `-kmax 1 -lossy -q 33 -m 6 -d ${FRAME}`.split(" ");
execFileSync(encoder, [...options, ...frames, "-o", FILM]);
rmSync(folder, { recursive: true });
console.log(`${FILM}: ${(frames.length * FRAME) / 1000} s, ${statSync(FILM).size} bytes`);
