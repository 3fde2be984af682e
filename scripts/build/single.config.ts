import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { DEFINED } from "./defined.ts";
import { escapeScript } from "./first-script.ts";
import { subsetFonts } from "./fonts.ts";
import { leanPixi } from "./lean-pixi.ts";
import { squeeze, withPolicy } from "./pages.ts";
import { squeezeTemplates } from "./squeeze.ts";

/** Folds the one script into the page, and keeps nothing else. */
function oneFile(): Plugin {
  return {
    name: "wardenroad:one-file",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const page = bundle["index.html"];
        const script = Object.values(bundle).find((file) => file.type === "chunk");
        if (page?.type !== "asset" || !script)
          throw new Error("The build made no page or no script.");
        const code = escapeScript(script.code);
        const icon = readFileSync("public/icons/icon.svg", "base64");
        // src/platform/own-code.ts relies on the code starting on a new line.
        const html = squeeze(String(page.source)).replace(
          /<script[^>]*><\/script>/,
          () =>
            `<link rel="icon" href="data:image/svg+xml;base64,${icon}"><script type="module">\n${code}</script>`,
        );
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
    rolldownOptions: { output: { codeSplitting: false } },
  },
  plugins: [leanPixi(), squeezeTemplates(), subsetFonts({ inline: true }), oneFile()],
});
