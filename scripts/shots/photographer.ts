import { mkdir } from "node:fs/promises";
import type { Browser, Page } from "playwright";
import type { Gallery } from "../../src/play/gallery.ts";
import type { Settings } from "../../src/settings/settings.ts";
import type { Command, State } from "../../src/sim/types/index.ts";

export type Size = readonly [width: number, height: number];

export interface Scene {
  readonly walker?: string;
  readonly biome?: string;
  readonly late?: boolean;
  readonly foes?: readonly string[];
  readonly gear?: readonly string[];
}

/** The part of the page's debug interface that pictures are taken through. */
declare global {
  const wardenroad: {
    readonly app: {
      readonly settings: Settings;
      gallery(): Promise<Gallery>;
      stage(): Promise<{ drawn(): Promise<void> }>;
      text: { need(areas: readonly string[]): Promise<void> };
    };
    stage(scene: Scene): Promise<void>;
    load(state: State): Promise<void>;
    state(): State;
    legal(): Command[];
    dispatch(command: Command): Promise<void>;
    play(command: Command): Promise<void>;
    step(milliseconds: number): void;
    impactAt(): number | null;
  };
}

const FOLDER = "shots";
const SHEET_WIDTH = 2000;

/** One page of the game on its stepped clock, and the pictures taken of it so far. */
export class Photographer {
  readonly page: Page;
  readonly #browser: Browser;
  readonly #pictures: string[] = [];

  private constructor(browser: Browser, page: Page) {
    this.#browser = browser;
    this.page = page;
  }

  static async open(browser: Browser, url: string, [width, height]: Size): Promise<Photographer> {
    const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: "block" });
    page.on("pageerror", (error) => {
      console.error(error);
      process.exitCode = 1;
    });
    await page.goto(`${url}?debug=manual`);
    await page.locator("html[data-stage=ready]").waitFor();
    await page.evaluate(() => document.fonts.ready);
    return new Photographer(browser, page);
  }

  step(milliseconds: number): Promise<void> {
    return this.page.evaluate((time) => wardenroad.step(time), milliseconds);
  }

  async stage(scene: Scene): Promise<void> {
    await this.page.evaluate((given) => wardenroad.stage(given), scene);
    await this.step(1500);
  }

  async shoot(label: string): Promise<void> {
    const picture = await this.page.screenshot({
      type: "jpeg",
      quality: 92,
      animations: "disabled",
    });
    const source = `data:image/jpeg;base64,${picture.toString("base64")}`;
    this.#pictures.push(`<figure><img src="${source}"><figcaption>${label}</figcaption></figure>`);
  }

  /** Writes the pictures as one contact sheet, and gives its path. */
  async save(name: string, columns: number): Promise<string> {
    const path = `${FOLDER}/${name}.png`;
    await this.page.close();
    const sheet = await this.#browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
    await sheet.setContent(`<style>
      body { display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 6px; margin: 6px;
        background: #060309; color: #c9bca8; font: 13px monospace; }
      figure { margin: 0; }
      img { display: block; width: 100%; }
    </style>${this.#pictures.join("")}`);
    await mkdir(FOLDER, { recursive: true });
    await sheet.screenshot({ path, fullPage: true });
    await sheet.close();
    return path;
  }
}
