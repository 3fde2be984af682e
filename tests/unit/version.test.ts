import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { VERSION } from "../../scripts/build/version.ts";

test.each(["package.json", "package-lock.json"])(
  "%s follows VERSION (npm run version:sync)",
  (file) => {
    expect(JSON.parse(readFileSync(file, "utf8")).version).toBe(VERSION);
  },
);
