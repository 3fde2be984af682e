import { defineConfig } from "vite";
import { subsetFonts } from "./scripts/build/fonts.ts";
import { offline } from "./scripts/build/offline.ts";
import { pages } from "./scripts/build/pages.ts";
import { VERSION } from "./scripts/build/version.ts";

export default defineConfig({
  base: "./",
  define: { APP_VERSION: JSON.stringify(VERSION) },
  build: { target: "es2022", license: { fileName: "licences.txt" }, modulePreload: { polyfill: false } },
  plugins: [subsetFonts(), pages(), offline()],
});
