import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const importing = (path) => `import { it } from "${path}";\nexport const planted = it;`;
const IMPORTS = "no-restricted-imports";

const FAULTS = [
  ["src/sim/a.ts", importing("../content/index.ts"), IMPORTS],
  ["src/sim/fight/b.ts", importing("../../ui/part.ts"), IMPORTS],
  ["src/content/a.ts", importing("../sim/step.ts"), IMPORTS],
  ["src/flow/a.ts", importing("../settings/schema.ts"), IMPORTS],
  ["src/save/a.ts", importing("../play/game.ts"), IMPORTS],
  ["src/play/a.ts", importing("lit"), IMPORTS],
  ["src/stage/a.ts", importing("../sim/step.ts"), IMPORTS],
  ["src/audio/a.ts", importing("../stage/stage.ts"), IMPORTS],
  ["src/ui/a.ts", importing("pixi.js"), IMPORTS],
  ["src/ui/screens/b.ts", importing("../../sim/step.ts"), IMPORTS],
  ["src/ui/d.ts", importing("../platform/install.ts"), IMPORTS],
  ["src/app/a.ts", importing("pixi.js"), IMPORTS],
  ["src/sim/c.ts", "export const roll = Math.random();", "no-restricted-properties"],
  ["src/content/b.ts", "export const curve = Math.pow(2, 3);", "no-restricted-properties"],
  ["src/sim/d.ts", "export const today = Date.now();", "no-restricted-globals"],
  ["src/sim/e.ts", "export const cube = 2 ** 3;", "no-exponent"],
  ["src/ui/f.ts", 'export const is = state.mode.kind === "demo";', "no-mode-kind"],
  ["src/app/b.ts", 'export const is = ["demo"].includes(mode?.kind);', "no-mode-kind"],
  ["src/save/b.ts", "export const { kind } = state.mode;", "no-mode-kind"],
  ["src/sim/f.ts", "export const { mode: { kind } } = state;", "no-mode-kind"],
];
const ALLOWED = [
  ["src/sim/modes/a.ts", 'export const is = state.mode.kind === "demo";'],
  ["src/ui/g.ts", "export const name = NAMES[state.mode.kind];"],
  ["src/content/c.ts", importing("../sim/types/index.ts")],
  ["src/ui/screens/c.ts", importing("../../sim/queries.ts")],
  ["src/ui/e.ts", importing("../platform/types.ts")],
  ["src/stage/c.ts", importing("pixi.js")],
];

const root = mkdtempSync(join(tmpdir(), "layers-"));
let found;

beforeAll(() => {
  for (const file of [".oxlintrc.json", "scripts/lint-rules.js", "package.json"]) {
    cpSync(file, join(root, file));
  }
  for (const [file, source] of [...FAULTS, ...ALLOWED]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), source);
  }
  const oxlint = resolve("node_modules/oxlint/bin/oxlint");
  const run = spawnSync(process.execPath, [oxlint, "--format=json", "src"], { cwd: root });
  found = JSON.parse(run.stdout.toString()).diagnostics;
});
afterAll(() => rmSync(root, { recursive: true }));

const codesIn = (file) => found.filter((it) => it.filename === file).map((it) => it.code);

test.each(FAULTS)("the linter catches a fault planted in %s", (file, _source, rule) => {
  expect(codesIn(file)).toEqual([expect.stringContaining(rule)]);
});

test.each(ALLOWED)("the linter allows %s", (file) => {
  expect(codesIn(file)).toEqual([]);
});
