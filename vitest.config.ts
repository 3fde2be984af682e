import { defineConfig } from "vitest/config";
import { DEFINED } from "./scripts/build/defined.ts";
import { words } from "./scripts/build/words.ts";

export default defineConfig({
  define: DEFINED,
  plugins: [words()],
  // The time limit only catches a hang: no test's verdict rests on how fast the machine is.
  test: { include: ["tests/unit/**/*.test.ts"], testTimeout: 180_000 },
});
