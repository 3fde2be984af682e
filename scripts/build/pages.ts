import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";
import { APP_ENTRY, DUEL_WORDS, filesOf, wordChunks } from "./chunks.ts";
import { SITE_URL } from "./defined.ts";
import { fontLicences, fontTag, subsetFonts } from "./fonts.ts";
import { fillPage, makeParts, withPolicy } from "./html.ts";
import { LAUNCH_SCREENS, launchImage } from "./launch-screens.ts";
import { VERSION } from "./version.ts";

export interface Page {
  readonly name: string;
  /** From the site's root, with its slash. */
  readonly folder: string;
  readonly title: string;
  readonly description: string;
  /** What its HTML shows until the app has loaded. */
  readonly opensOn?: "title" | "countdown" | "looming";
  /** The chunks that it fetches, in waves, so that each runs while the next comes. `app` is in the first. */
  readonly waves: readonly (readonly string[])[];
  /** The chunks of words that it fetches together with `app`, if not the usual. */
  readonly words?: readonly string[];
}

export const GAME_PAGE: Page = {
  name: "game",
  folder: "",
  opensOn: "title",
  waves: [["title"], ["saves"], ["stage"]],
  title: "Wardenroad",
  description: "An endless-road RPG. Every road has a keeper. Keep your lantern lit.",
};

export const PAGES: readonly Page[] = [
  GAME_PAGE,
  {
    name: "demo",
    folder: "demo/",
    opensOn: "countdown",
    waves: [["stage"], ["road"]],
    // The countdown says nothing.
    words: [],
    title: "Wardenroad: can you get past the Warden?",
    description: "Two minutes, one thumb, nothing to install. Parry as the ring closes.",
  },
  {
    name: "daily",
    folder: "daily/",
    waves: [["menus"]],
    title: "Wardenroad: race me on the Daily Road",
    description:
      "One road a day, the same for everyone. Follow a friend's ghost lantern, and outrun it.",
  },
  {
    name: "duel",
    folder: "duel/",
    opensOn: "looming",
    waves: [["stage"], ["duel"], ["likeness"]],
    words: DUEL_WORDS,
    title: "Wardenroad: I am the boss. Get past me.",
    description:
      "Your friend tapped out this boss fight. Two minutes, one thumb, nothing to install.",
  },
];

function previewTags({ name, folder, title, description }: Page): string {
  const graph = {
    type: "website",
    site_name: "Wardenroad",
    title,
    description,
    ...(SITE_URL && { url: SITE_URL + folder }),
    image: `${SITE_URL || (folder ? "../" : "./")}previews/${name}.jpg`,
    "image:width": 1200,
    "image:height": 630,
  };
  return [
    `<meta name="description" content="${description}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(graph).map(
      ([key, value]) => `<meta property="og:${key}" content="${value}">`,
    ),
  ].join("");
}

function installTags(root: string): string {
  const launchTags = LAUNCH_SCREENS.map((screen) => {
    const [width, height, ratio] = screen;
    const media = `(device-width:${width}px) and (device-height:${height}px) and (-webkit-device-pixel-ratio:${ratio}) and (orientation:portrait)`;
    return `<link rel="apple-touch-startup-image" media="${media}" href="${root}${launchImage(screen)}">`;
  });
  return [
    `<link rel="manifest" href="${root}manifest.webmanifest">`,
    `<link rel="icon" href="${root}icons/icon.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="${root}icons/apple.png">`,
    ...launchTags,
  ].join("");
}

/** Each wave's files, less those of an earlier wave. The app's own is the very first. */
function filesInWaves(bundle: Rolldown.OutputBundle, { waves }: Page): string[][] {
  const fetched: string[] = [];
  return waves.map((wave) => {
    const files = filesOf(bundle, ["app", ...wave]).filter((file) => !fetched.includes(file));
    fetched.push(...files);
    return files;
  });
}

/** Serves each page in development, with the source in place of the chunks. */
export function devPages(): Plugin {
  return {
    name: "wardenroad:dev-pages",
    apply: "serve",
    async transformIndexHtml(template, { originalUrl = "/" }) {
      const page =
        PAGES.findLast(({ folder }) => originalUrl.startsWith(`/${folder}`)) ?? GAME_PAGE;
      return fillPage(template, page, await makeParts(), {
        head: "",
        app: `<script type="module" src="/${APP_ENTRY}"></script>${fontTag(await subsetFonts())}`,
        words: () => "",
      });
    },
  };
}

/** Makes every page from `index.html`, and adds the fonts and the files that describe the site. */
export function pages(): Plugin {
  return {
    name: "wardenroad:pages",
    apply: "build",
    generateBundle: {
      // After Vite has written the list of licences.
      order: "post",
      async handler(_options, bundle) {
        const emit = (fileName: string, source: string): string =>
          this.emitFile({ type: "asset", fileName, source });
        const [parts, fonts] = await Promise.all([makeParts(), subsetFonts()]);
        const fontFiles = new Map(
          fonts.map((font) => {
            const asset = {
              type: "asset",
              name: `${font.name}.woff2`,
              source: font.woff2,
            } as const;
            return [font, this.getFileName(this.emitFile(asset))];
          }),
        );
        for (const page of PAGES) {
          const root = page.folder ? "../" : "./";
          const [[entry, ...others] = [], ...later] = filesInWaves(bundle, page);
          const preload = (files: readonly string[]): string =>
            files.map((file) => `<link rel="modulepreload" href="${root}${file}">`).join("");
          const html = fillPage(readFileSync("index.html", "utf8"), page, parts, {
            head: previewTags(page) + installTags(root),
            app: [
              `<script type="module" src="${root}${entry}"></script>`,
              preload(others),
              later.reduceRight((rest, wave) => `<template>${preload(wave)}${rest}</template>`, ""),
              fontTag(fonts, (font) => root + fontFiles.get(font)),
            ].join(""),
            words: (language) => preload(filesOf(bundle, wordChunks(language, page.words))),
          });
          emit(`${page.folder}index.html`, withPolicy(html));
        }
        emit(
          "manifest.webmanifest",
          JSON.stringify(JSON.parse(readFileSync("manifest.webmanifest", "utf8"))),
        );
        emit("version.json", JSON.stringify({ version: VERSION }));
        const licences = bundle["licences.txt"];
        if (licences?.type !== "asset") throw new Error("The build made no licences.txt.");
        licences.source = String(licences.source) + fontLicences();
      },
    },
  };
}
