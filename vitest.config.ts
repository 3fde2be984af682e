import { defineConfig } from "vitest/config";
import { DEFINED } from "./scripts/build/defined.ts";

export default defineConfig({
  define: DEFINED,
  // The time limit only catches a hang: no test's verdict rests on how fast the machine is.
  test: { include: ["tests/unit/**/*.test.ts"], testTimeout: 180_000 },
});
