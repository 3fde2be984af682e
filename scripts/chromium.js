import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The path of the first of these programs that is on PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** The browser in `CHROMIUM` or on PATH. Undefined leaves the choice to Playwright. */
export function findChromium() {
  return process.env.CHROMIUM || findProgram(NAMES);
}

export function launchOptions() {
  return { executablePath: findChromium() };
}
