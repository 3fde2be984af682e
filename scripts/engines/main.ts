// Plays the production build in each engine. Usage: npm run test:engines [-- chromium|firefox|webkit ...]
import { deepStrictEqual, ok, strictEqual } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { content } from "../../src/content/index.ts";
import { newJourney } from "../../src/sim/begin.ts";
import { newDaily } from "../../src/sim/daily/begin.ts";
import { newDemo } from "../../src/sim/modes/begin-demo.ts";
import { newPilgrimage } from "../../src/sim/pilgrimage/begin.ts";
import type { Command, State } from "../../src/sim/types/index.ts";
import { Bot } from "../sim/bots/bot.ts";
import { play } from "../sim/bots/play.ts";
import { REFERENCE } from "../sim/bots/policies.ts";
import { serveSite } from "../site.js";
import { type Driver, ENGINES } from "./drivers.ts";
import { checkIntruders } from "./intruders.ts";
import { checkLoading } from "./loading.ts";

if (process.platform === "linux" && !process.env["DISPLAY"]) {
  const again = [
    "-a",
    "-s",
    "-screen 0 1280x1024x24",
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  ];
  const { status, error } = spawnSync("xvfb-run", again, { stdio: "inherit" });
  if (error) console.error("With no display, this needs xvfb-run. See docs/testing.md.");
  process.exit(status ?? 1);
}

const SEED = "engines";
const JOURNEY_COMMANDS = 1500;

interface Golden {
  readonly start: State;
  readonly commands: Command[];
  end: State;
}

function golden(start: State): Golden {
  const run: Golden = { start, commands: [], end: start };
  for (const { command, state } of play({ content, state: start }, new Bot(REFERENCE, SEED))) {
    run.end = state;
    if (run.commands.push(command) === JOURNEY_COMMANDS) break;
  }
  return run;
}

const GOLDEN = [
  newJourney(content, SEED),
  newDemo(content, SEED),
  newDaily(content, "2027-01-01"),
  newPilgrimage(content, { walker: "magpie", night: 1, seed: SEED, pools: [] }),
].map(golden);

const IN_PAGE = `
  const until = async (holds) => {
    for (let tries = 0; !holds(); tries++) {
      if (tries > 1200) throw new Error("Never: " + holds);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const deep = (root) => [...root.querySelectorAll("*")].flatMap((it) => [it, ...(it.shadowRoot ? deep(it.shadowRoot) : [])]);
  const shown = (id) => until(() => document.documentElement.dataset.screen === id);
  const start = async (name, from = "title") => {
    await shown(from);
    deep(document).find((it) => it.localName === "button" && it.textContent.trim() === name).click();
    await shown("game");
    await (await wardenroad.app.stage()).drawn();
  };
  const playUntil = async (phase) => {
    while (wardenroad.phase() !== phase) {
      const lane = wardenroad.state().ahead[0]?.findIndex((it) => it.pack);
      await wardenroad.dispatch(wardenroad.legal().find((it) => it.type === "lane" && it.lane === lane) ?? wardenroad.legal()[0]);
    }
  };
  const state = () => JSON.stringify(wardenroad.state());
`;

/** Stops 400 ms before the next blow, and waits until a screenshot would be of that frame. */
const NEAR_IMPACT = `
  await (await wardenroad.app.stage()).drawn();
  await document.fonts.ready;
  wardenroad.step(wardenroad.impactAt() - performance.now() - 400);
  await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 1000));
`;

/**
 * Holds up a fight's frames until the low-resolution pass switches on, and then draws one moment on High
 * and on Balanced. Gives their mean difference, and Balanced's draw calls.
 */
const LOW_RES = `
  const stage = await wardenroad.app.stage();
  wardenroad.app.settings.change({ graphics: "balanced" });
  await wardenroad.stage({ biome: "duskvale", foes: ["antlered-warden", "briar-wolf"] });
  const canvas = document.querySelector("#stage canvas");
  const gl = canvas.getContext("webgl2");
  const draw = gl.drawElements.bind(gl);
  let calls = 0;
  gl.drawElements = (...given) => (calls++, draw(...given));
  for (let frames = 0; calls !== 3 && frames < 200; frames++) {
    for (const end = performance.now() + 50; performance.now() < end; );
    calls = 0;
    await new Promise(requestAnimationFrame);
  }
  const lateCalls = calls;
  await wardenroad.open("pause");
  const pixelsOn = async (graphics) => {
    wardenroad.app.settings.change({ graphics });
    await stage.drawn();
    const pixels = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  const [high, balanced] = [await pixelsOn("high"), await pixelsOn("balanced")];
  return [high.reduce((sum, it, at) => sum + Math.abs(it - balanced[at]), 0) / high.length, lateCalls];
`;

async function check(name: string, driver: Driver): Promise<void> {
  const site = await serveSite("dist", { base: "/play/" });
  const address = `${site.url}?debug=manual&seed=${SEED}`;
  const run = <Result>(body: string): Promise<Result> => driver.run(IN_PAGE + body);
  const passed = (what: string): void => console.log(`${name}: ${what}`);
  const shoot = async (what: string): Promise<void> =>
    writeFileSync(`shots/${name}-${what}.png`, await driver.screenshot());
  await checkLoading(driver, passed);
  try {
    await driver.goto(address);
    await run(`
      await start("New Game");
      await until(() => wardenroad.app.readyOffline.value);
      await playUntil("parry");
      ${NEAR_IMPACT}
    `);
    await shoot("fight");
    await run("wardenroad.step(400)");
    await driver.pressSpace();
    strictEqual(await run("return wardenroad.lastGrade()"), "perfect");
    const won = await run(`await playUntil("road"); return state()`);
    passed("a fight, with a Perfect by the Space key");

    await driver.goto(address);
    strictEqual(await run(`await start("Continue"); return state()`), won);
    passed("a reload");

    await checkIntruders(run);
    passed("a translator and other people's errors do no harm, and the game's own error is caught");
  } finally {
    await site.close();
  }
  await driver.goto(address);
  strictEqual(await run(`await start("Continue"); return wardenroad.phase()`), "road");
  passed("a start with the server gone");

  const link = await run<string>("return wardenroad.challengeUrl()");
  await driver.goto(link.replace("#", "?debug=manual#"));
  await run(`await start("Fight", "duel"); await playUntil("parry"); ${NEAR_IMPACT}`);
  await shoot("duel");
  passed("a duel from its link, still with no server");

  await driver.goto(`${site.url}?debug`);
  const [apart, calls] = await run<[number, number]>(`await shown("title"); ${LOW_RES}`);
  ok(
    calls === 3 && apart > 0 && apart < 3,
    `The low-resolution pass took ${calls} calls, and differs by ${apart}.`,
  );
  passed("a low-resolution pass after late frames, which looks much as High does");

  await driver.goto(address);
  await run(`await shown("title")`);

  for (const { start, commands, end } of GOLDEN) {
    const reached = await run<string>(`
      await wardenroad.load(${JSON.stringify(start)});
      const game = wardenroad.app.game.peek();
      for (const command of ${JSON.stringify(commands)}) game.dispatch(command), game.skip();
      return state();
    `);
    deepStrictEqual(JSON.parse(reached), end);
    passed(`${commands.length} commands of a ${start.mode.kind} end as they do in Node`);
  }
}

await build({ logLevel: "warn" });
mkdirSync("shots", { recursive: true });
const chosen = process.argv.slice(2);
for (const [name, launch] of Object.entries(ENGINES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const driver = await launch();
  await check(name, driver).finally(() => driver.close());
}
