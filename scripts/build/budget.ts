import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { type Language, languageOfFile, LANGUAGES } from "../../src/settings/languages.ts";
import { DEMO_CHUNKS, DUEL_CHUNKS, DUEL_WORDS, filesOf, wordChunks } from "./chunks.ts";
import { precachedFiles } from "./offline.ts";

/** Gzipped bytes, as last measured. After a change that is worth its weight, write the new figure here. */
const REACHED = { title: 13_800, app: 113_000, demo: 354_000, duel: 381_000, precache: 726_000 };
const GROWTH = 1.1;
/** Each of these is a stranger's first sight of the game. Whatever has been reached, they may never be passed. */
const CEILINGS: Partial<Sizes> = { title: 14_000, demo: 360_000, duel: 387_000 };

type Sizes = Readonly<Record<keyof typeof REACHED, number>>;

export function overruns(sizes: Sizes, reached: Sizes = REACHED): string[] {
  return (Object.keys(reached) as (keyof Sizes)[]).flatMap((measure) => {
    const limit = Math.min(Math.round(reached[measure] * GROWTH), CEILINGS[measure] ?? Infinity);
    return sizes[measure] > limit
      ? `The ${measure} needs ${sizes[measure]} bytes, and may have ${limit}.`
      : [];
  });
}

function gzippedSize(folder: string, files: readonly string[]): number {
  return files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(folder, file)), { level: 9 }).length,
    0,
  );
}

function storedIn(folder: string, language: Language): string[] {
  return precachedFiles(folder).filter((file) => (languageOfFile(file) ?? language) === language);
}

/** Gzipped bytes of all that is kept for offline play. */
export function storedBytes(folder: string, language: Language): number {
  return gzippedSize(folder, storedIn(folder, language));
}

function sizesOf(folder: string, bundle: Rolldown.OutputBundle): Sizes {
  const size = (files: readonly string[]): number => gzippedSize(folder, files);
  const inHeaviestLanguage = (files: (language: Language) => string[]): number =>
    Math.max(...LANGUAGES.map((language) => size(files(language))));
  const page = (file: string, chunks: readonly string[], words?: readonly string[]): number =>
    inHeaviestLanguage((language) => [
      file,
      ...storedIn(folder, language).filter((stored) => stored.endsWith(".woff2")),
      ...filesOf(bundle, [...chunks, ...wordChunks(language, words)]),
    ]);
  /** Of the chunks that a link may ask for, such as one of the Walkers. */
  const heaviest = (prefix: string): string[] =>
    Object.values(bundle)
      .flatMap((file) => (file.type === "chunk" && file.name.startsWith(prefix) ? file : []))
      .toSorted((a, b) => size([b.fileName]) - size([a.fileName]))
      .slice(0, 1)
      .map(({ name }) => name);
  return {
    title: size(["index.html"]),
    app: page("index.html", ["app", "title"]),
    demo: page("demo/index.html", DEMO_CHUNKS),
    duel: page(
      "duel/index.html",
      [...DUEL_CHUNKS, ...heaviest("walker-"), ...heaviest("land-")],
      DUEL_WORDS,
    ),
    precache: Math.max(...LANGUAGES.map((language) => storedBytes(folder, language))),
  };
}

/** Prints the sizes, and fails the build if one outgrows its budget. */
export function budget(): Plugin {
  let written: { folder: string; bundle: Rolldown.OutputBundle } | undefined;
  return {
    name: "wardenroad:budget",
    apply: "build",
    writeBundle({ dir = "" }, bundle) {
      written = { folder: dir, bundle };
    },
    closeBundle: {
      // After the service worker has been written.
      order: "post",
      sequential: true,
      handler() {
        if (!written) return;
        const sizes = sizesOf(written.folder, written.bundle);
        this.info(`Gzipped bytes: ${JSON.stringify(sizes)}`);
        const over = overruns(sizes);
        if (over.length > 0) this.error(`${over.join(" ")} See scripts/build/budget.ts.`);
      },
    },
  };
}
