import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Printable ASCII, what `Intl` puts in numbers and lists, and every letter that any language uses. */
function charactersInUse(): string {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const files = readdirSync("src/text", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ftl"),
  );
  return `${ascii}\u00a0\u202f×·−…û${files.map((file) => readFileSync(`src/text/${file}`, "utf8")).join("")}`;
}

/** Cuts each imported font down to the characters and features that the game uses. */
export function subsetFonts({ inline = false } = {}): Plugin {
  return {
    name: "wardenroad:fonts",
    apply: "build",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(".woff2")) return null;
      const source = await subsetFont(readFileSync(id), charactersInUse(), {
        targetFormat: "woff2",
        keepFeatures: ["kern", "lnum", "tnum"],
        noHinting: true,
      });
      if (inline) return `export default "data:font/woff2;base64,${source.toString("base64")}";`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: basename(id), source })};`;
    },
  };
}
