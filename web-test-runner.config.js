import { esbuildPlugin } from "@web/dev-server-esbuild";
import { playwrightLauncher } from "@web/test-runner-playwright";
import { launchOptions } from "./scripts/chromium.js";

export default {
  files: "tests/component/**/*.test.ts",
  nodeResolve: true,
  concurrency: 1,
  browsers: [playwrightLauncher({ product: "chromium", launchOptions: launchOptions() })],
  plugins: [
    esbuildPlugin({ ts: true, tsconfig: "tsconfig.json", define: { APP_VERSION: '"0.0.0"' } }),
  ],
  testFramework: { config: { timeout: 30_000 } },
};
