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

/**
 * Swaps the page's link to the first script for the script itself, placed to run as soon as it has
 * come. A module would wait for the end of the page, and Chromium leaves off parsing for other work
 * once it is past the head. So this is a classic script that ends the head and opens the body itself.
 */
export function withFirstScriptInside(html: string, bundle: Rolldown.OutputBundle): string {
  const first = Object.values(bundle).find((file) => file.type === "chunk" && isFirst(file));
  if (first?.type !== "chunk") throw new Error("The build made no chunk called first.");
  const [, head, body, rest] = /^(.*)<\/head>(<body>.*)(<noscript>.*)$/s.exec(html) ?? [];
  if (!head) throw new Error("The page's body must end with its <noscript>.");
  const code = [
    // Most of it runs at once, so V8 is asked to compile it in one pass.
    "//# allFunctionsCalledOnLoad",
    `"use strict";document.write(${JSON.stringify(body)});`,
    `(function(importMeta){${first.code.replaceAll("import.meta", "importMeta")}})({url:location.href})`,
  ].join("\n");
  const unlinked = head.replace(/<script type="module"[^>]*><\/script>/, "");
  return `${unlinked}<script>${escapeScript(code)}</script>${rest}`;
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
