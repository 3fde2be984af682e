import type { Plugin, Rolldown } from "vite";

/** Where the first script leaves what it exports. */
const EXPORTS = "globalThis.wardenroadFirst";
const EXPORT_LIST = /^export \{(.*)\};$/m;
const IMPORT_FROM_FIRST = /^import (?:\{(.*)\} from )?"\.\.\/first-.*";$/gm;

function isFirst({ name }: { name: string }): boolean {
  return name === "first";
}

/** Makes code safe to put between `<script>` and `</script>`. */
export function escapeScript(code: string): string {
  return code.replaceAll(/<(?=\/script|!--)/gi, "\\x3c");
}

/** Swaps the page's link to the first script for the script itself. */
export function withFirstScriptInside(html: string, bundle: Rolldown.OutputBundle): string {
  const first = Object.values(bundle).find((file) => file.type === "chunk" && isFirst(file));
  if (first?.type !== "chunk") throw new Error("The build made no chunk called first.");
  // A classic script runs as soon as it is read, where a module would wait its turn.
  const body = first.code.replaceAll("import.meta", "importMeta");
  const code = `"use strict";(function(importMeta){${body}})({url:location.href})`;
  return html
    .replace(/<script type="module"[^>]*><\/script>/, "")
    .replace("</body>", (end) => `<script>${escapeScript(code)}</script>${end}`);
}

/**
 * Lets the first script run either from its file or from inside the game's page. A script in a page
 * has no address to be imported from, so it hands its exports to the other chunks through a global.
 * They are copied once, which is why lint forbids `export let`.
 */
export function portableFirstScript(): Plugin {
  return {
    name: "wardenroad:first-script",
    apply: "build",
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (_file, needed) => needed.filter((it) => !it.startsWith("first-")),
        },
        rolldownOptions: {
          output: {
            // Beside the game's page, so that its relative addresses mean the same in both.
            chunkFileNames: (chunk) => `${isFirst(chunk) ? "" : "assets/"}[name]-[hash].js`,
          },
        },
      },
    }),
    renderChunk(code, chunk) {
      if (isFirst(chunk)) {
        const [imported] = chunk.imports;
        if (imported) this.error(`The title would have to wait for ${imported}.`);
        return code.replace(
          EXPORT_LIST,
          (_, list: string) =>
            `${EXPORTS} = {${list.replaceAll(/(\S+) as ([^\s,]+)/g, "$2: $1")}};`,
        );
      }
      const linked = code.replaceAll(IMPORT_FROM_FIRST, (_, list?: string) =>
        list ? `const {${list.replaceAll(" as ", ": ")}} = ${EXPORTS};` : "",
      );
      if (linked.includes('"../first-'))
        this.error(
          `The ${chunk.name} chunk would start the game twice. Import the first chunk's modules by name, not with import().`,
        );
      return linked;
    },
  };
}
