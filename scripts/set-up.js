// Runs before `npm start` and `npm test`, on a checkout that may have nothing installed yet.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.js";

const run = (command) => execSync(command, { stdio: "inherit" });
const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
const aptInstall = (name) =>
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);
const CJK_FONTS = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";

function lastChange(path) {
  const found = statSync(path);
  const inside = found.isDirectory()
    ? readdirSync(path).map((name) => lastChange(join(path, name)))
    : [];
  return Math.max(found.mtimeMs, ...inside);
}

function isStale(made, sources) {
  return !existsSync(made) || sources.some((source) => lastChange(source) > lastChange(made));
}

if (isStale("node_modules/.package-lock.json", ["package-lock.json"])) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

if (process.argv.includes("--browser") && !findChromium()) {
  if (canUseApt) aptInstall("chromium");
  else run("npx playwright install chromium");
}

// Without these, Chromium on Linux draws Japanese as empty boxes, and no test would see it clip.
if (process.argv.includes("--browser") && canUseApt && !existsSync(CJK_FONTS))
  aptInstall("fonts-noto-cjk");

const SITE = [
  "src",
  "public",
  "scripts/build",
  "index.html",
  "manifest.webmanifest",
  "VERSION",
  "vite.config.ts",
  "package-lock.json",
];
if (process.argv.includes("--build") && isStale("dist/sw.js", SITE)) run("npm run build");
