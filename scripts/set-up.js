// Runs before `npm start` and `npm test`, on a checkout that may have nothing installed yet.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { findChromium } from "./chromium.js";

const run = (command) => execSync(command, { stdio: "inherit" });

const INSTALLED = "node_modules/.package-lock.json";
if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync("package-lock.json").mtimeMs) {
  run("npm ci --include=dev --no-audit --no-fund");
}

if (process.argv.includes("--browser") && !findChromium()) {
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium");
  } else {
    run("npx playwright install chromium");
  }
}
