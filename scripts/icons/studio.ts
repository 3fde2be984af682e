import { chromium, type Page } from "playwright-core";
import { build } from "vite";
import type { DebugHooks } from "../../src/app/debug.ts";
import { content } from "../../src/content/index.ts";
import type { State } from "../../src/sim/types/index.ts";
import { hintsFor, meterHints } from "../../src/ui/game/hints.ts";
import { launchOptions } from "../chromium.js";
import { serveSite } from "../site.js";

declare const wardenroad: DebugHooks;

export type Screen = readonly [width: number, height: number, ratio: number];

export interface Studio {
  /**
   * A new page on the stepped clock, at the first of these states, or with none at the title.
   * Its player has already had every hint that they would bring.
   */
  open(screen: Screen, ...states: State[]): Promise<Page>;
  close(): Promise<void>;
}

function noticesOf(states: readonly State[]): string[] {
  const hints = states.flatMap((state) =>
    [hintsFor, meterHints].flatMap((hintsOf) => hintsOf({ content, state })),
  );
  return [...new Set(["parry", ...hints].map((hint) => `hint-${hint}`)), "lesson-beam"];
}

/** Builds the game, and serves it to a browser. */
export async function openStudio(): Promise<Studio> {
  await build({ logLevel: "warn" });
  const site = await serveSite("dist");
  const browser = await chromium.launch(launchOptions());
  return {
    async open([width, height, deviceScaleFactor], ...states) {
      const page = await browser.newPage({
        viewport: { width, height },
        deviceScaleFactor,
        serviceWorkers: "block",
      });
      await page.goto(`${site.url}?debug=manual`);
      await page.waitForSelector("html[data-screen]");
      await page.evaluate(
        async ([shown, seen]) => {
          const { app } = wardenroad;
          app.settings.change({ graphics: "high" });
          await app.saves.changeProfile((profile) => ({ ...profile, seen }));
          // A duel has these from its own screen, which `load` passes by.
          await app.text.need(["wardens", "powers"]);
          if (shown) await wardenroad.load(shown);
          await (await app.stage()).drawn();
          await document.fonts.ready;
        },
        [states[0], noticesOf(states)] as const,
      );
      return page;
    },
    async close() {
      await browser.close();
      await site.close();
    },
  };
}
