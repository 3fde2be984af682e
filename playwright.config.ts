import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/e2e/support/build.ts",
  workers: 1,
  reporter: "list",
  // Chromium without a GPU has been seen to stop drawing. A test that needs its second try is listed as flaky.
  retries: 1,
  // These only catch a hang: no test's verdict rests on how fast the machine is.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 390, height: 844 }, locale: "en-GB" },
});
