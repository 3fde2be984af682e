import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { content } from "../../../src/content/index.ts";

export const RAISE_VERSION =
  "Raise rulesVersion in src/content/modes/daily.ts, and commit the new files.";

/** Not a snapshot, which `--update` would rewrite: a version's file is written once, and then only read. */
export function pinned(name, make) {
  const file = new URL(
    `../golden/daily-${name}-${content.daily.rulesVersion}.txt`,
    import.meta.url,
  );
  if (!existsSync(file) && !process.env.CI) writeFileSync(file, make());
  return readFileSync(file, "utf8");
}
