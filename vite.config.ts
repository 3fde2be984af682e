import { defineConfig } from "vite";
import { budget } from "./scripts/build/budget.ts";
import { chunking } from "./scripts/build/chunks.ts";
import { DEFINED } from "./scripts/build/defined.ts";
import { portableFirstScript } from "./scripts/build/first-script.ts";
import { subsetFonts } from "./scripts/build/fonts.ts";
import { offline } from "./scripts/build/offline.ts";
import { pages } from "./scripts/build/pages.ts";
import { squeezeTemplates } from "./scripts/build/squeeze.ts";

export default defineConfig({
  base: "./",
  define: DEFINED,
  build: {
    target: "es2022",
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { output: { codeSplitting: chunking() } },
  },
  plugins: [squeezeTemplates(), subsetFonts(), portableFirstScript(), pages(), offline(), budget()],
});
