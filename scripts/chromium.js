import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The browser in `CHROMIUM` or on PATH. Undefined leaves the choice to Playwright. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

export function launchOptions() {
  return { executablePath: findChromium() };
}
