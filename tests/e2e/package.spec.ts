import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onScreen, test } from "./support/test.ts";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const copy = (paths, to) =>
  paths.forEach((path) => cpSync(path, join(to, path), { recursive: true }));

/** Packs the site as built, installs the tarball with no registry, and gives what `npx` would run. */
function install(folder) {
  const [checkout, elsewhere] = [join(folder, "checkout"), join(folder, "elsewhere")];
  const npm = (cwd, ...words) =>
    execFileSync("npm", [...words, "--offline", "--silent", "--cache", join(folder, "cache")], {
      cwd,
      encoding: "utf8",
    }).trim();

  copy(["dist", "scripts", ".gitignore"], checkout);
  // Its `prepare` script would build the site again.
  const manifest = { ...read("package.json"), scripts: {} };
  writeFileSync(join(checkout, "package.json"), JSON.stringify(manifest));
  const tarball = join(checkout, npm(checkout, "pack"));

  const locked = Object.entries(read("package-lock.json").packages);
  const dependencies = locked.filter(([path, { dev }]) => path && !dev).map(([path]) => path);
  copy(dependencies, elsewhere);
  writeFileSync(join(elsewhere, "package.json"), "{}");
  npm(elsewhere, "install", "--no-audit", tarball);
  return join(elsewhere, "node_modules/.bin/wardenroad");
}

async function addressPrintedBy(server) {
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("Wardenroad is at ")) return line.split(" ").at(-1);
  }
  throw new Error("The server ended without giving its address.");
}

test("the packed command serves the game, on another port if its own is taken", async ({
  page,
  site,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "wardenroad-package-"));
  const server = spawn(install(folder), {
    cwd: folder,
    env: { ...process.env, PORT: new URL(site.url).port },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const address = await addressPrintedBy(server);
    expect(address).not.toBe(site.url);
    await page.goto(`${address}daily/?debug=manual`);
    await onScreen(page, "daily");
    await page.goto(`${address}?debug=manual`);
    await onScreen(page, "title");
    await page.close();
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
