import { defineConfig } from "vite";
import { VERSION } from "./scripts/build/version.ts";

export default defineConfig({
  base: "./",
  define: { APP_VERSION: JSON.stringify(VERSION) },
  build: { target: "es2022" },
});
