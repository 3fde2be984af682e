import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { APP_ENTRY } from "./chunks.ts";
import { DEFINED } from "./defined.ts";
import { fontTag, subsetFonts } from "./fonts.ts";
import { escapeScript, fillPage, makeParts, withPolicy } from "./html.ts";
import { GAME_PAGE } from "./pages.ts";
import { styles } from "./styles.ts";
import { words } from "./words.ts";

/** Folds the one script, the fonts and the icon into the game's page, and keeps nothing else. */
function oneFile(): Plugin {
  return {
    name: "wardenroad:one-file",
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const script = Object.values(bundle).find((file) => file.type === "chunk");
        if (!script) throw new Error("The build made no script.");
        const icon = readFileSync("public/icons/icon.svg", "base64");
        // src/platform/own-code.ts knows the game's errors by their address and line. So the code starts
        // on a new line, and is in the head: a script copied from a template would have no address.
        const code = `<script type="module">\n${escapeScript(script.code)}</script>`;
        const html = fillPage(readFileSync("index.html", "utf8"), GAME_PAGE, await makeParts(), {
          head: `<link rel="icon" href="data:image/svg+xml;base64,${icon}">${code}`,
          app: fontTag(await subsetFonts()),
          words: () => "",
        });
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({
          type: "asset",
          fileName: "wardenroad.html",
          source: withPolicy(html, " data:"),
        });
      },
    },
  };
}

export default defineConfig({
  base: "./",
  define: DEFINED,
  publicDir: false,
  build: {
    target: "es2022",
    outDir: "dist-single",
    modulePreload: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { input: APP_ENTRY, output: { codeSplitting: false } },
  },
  plugins: [words(), styles(), oneFile()],
});
