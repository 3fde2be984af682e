import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium, firefox } from "playwright-core";
import { findProgram, launchOptions } from "../chromium.js";

/** The little that the check needs of a browser. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Runs the body of an async function in the page, and gives what it returns. */
  run<Result>(body: string): Promise<Result>;
  pressSpace(): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

const SIZE = { width: 500, height: 844 };

function need(...names: string[]): string {
  const found = findProgram(names);
  if (!found) throw new Error(`${names[0]} is not on PATH. See docs/testing.md.`);
  return found;
}

async function throughPlaywright(browser: Browser): Promise<Driver> {
  const page = await browser.newPage({ viewport: SIZE });
  return {
    goto: (url) => page.goto(url),
    run: (body) => page.evaluate(`(async () => { ${body} })()`),
    pressSpace: () => page.keyboard.press("Space"),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

const WEBKIT_PORT = 4579;

/** Playwright can't drive a system's WebKit, so this speaks plain WebDriver. */
async function webkit(): Promise<Driver> {
  const server = spawn(need("WebKitWebDriver"), [`--port=${WEBKIT_PORT}`, "--host=127.0.0.1"], {
    stdio: "ignore",
  });
  const call = async <Value>(method: string, path: string, body?: object): Promise<Value> => {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await call("GET", "/status").catch(() => null)); tries++)
    await setTimeout(100);

  const capabilities = { alwaysMatch: { timeouts: { script: 300_000 } } };
  const session = `/session/${(await call<{ sessionId: string }>("POST", "/session", { capabilities })).sessionId}`;
  await call("POST", `${session}/window/rect`, SIZE);
  const space = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE00D" }));
  return {
    goto: (url) => call("POST", `${session}/url`, { url }),
    run: (body) =>
      call("POST", `${session}/execute/sync`, {
        script: `return (async () => { ${body} })()`,
        args: [],
      }),
    pressSpace: () =>
      call("POST", `${session}/actions`, {
        actions: [{ type: "key", id: "keys", actions: space }],
      }),
    screenshot: async () =>
      Buffer.from(await call<string>("GET", `${session}/screenshot`), "base64"),
    close: () => call<void>("DELETE", session).finally(() => server.kill()),
  };
}

export const ENGINES: Readonly<Record<string, () => Promise<Driver>>> = {
  chromium: async () => throughPlaywright(await chromium.launch(launchOptions())),
  // Headless Firefox has no WebGL.
  firefox: async () =>
    throughPlaywright(
      await firefox.launch({
        channel: "moz-firefox",
        headless: false,
        executablePath: need("firefox-esr", "firefox"),
      }),
    ),
  webkit,
};
