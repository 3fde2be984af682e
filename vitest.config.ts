import { defineConfig } from "vitest/config";
import { VERSION } from "./scripts/build/version.ts";

export default defineConfig({
  define: { APP_VERSION: JSON.stringify(VERSION) },
  // The time limit only catches a hang: no test's verdict rests on how fast the machine is.
  test: { include: ["tests/unit/**/*.test.ts"], testTimeout: 180_000 },
});
