import { defineConfig } from "vite";
import { budget } from "./scripts/build/budget.ts";
import { APP_ENTRY, chunking } from "./scripts/build/chunks.ts";
import { DEFINED } from "./scripts/build/defined.ts";
import { offline } from "./scripts/build/offline.ts";
import { devPages, pages } from "./scripts/build/pages.ts";
import { styles } from "./scripts/build/styles.ts";
import { words } from "./scripts/build/words.ts";

export default defineConfig({
  base: "./",
  define: DEFINED,
  build: {
    target: "es2022",
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { input: { app: APP_ENTRY }, output: { codeSplitting: chunking() } },
  },
  plugins: [words(), styles(), devPages(), pages(), offline(), budget()],
});
