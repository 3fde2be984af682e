import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { DEMO_CHUNKS, filesOf } from "./chunks.ts";

/** Gzipped bytes, as last measured. After a change that is worth its weight, write the new figure here. */
const REACHED = { title: 23_000, demo: 281_200, precache: 455_300 };
const GROWTH = 1.1;
/** Whatever has been reached, the demo may never need more than this. */
const DEMO_LIMIT = 300_000;

type Measure = keyof typeof REACHED;

export function gzippedSize(folder: string, files: readonly string[]): number {
  return files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(folder, file)), { level: 9 }).length,
    0,
  );
}

/** The service worker, and every file that it stores. */
export function precachedFiles(folder: string): string[] {
  const listed = readFileSync(join(folder, "sw.js"), "utf8").matchAll(/{url:"(.*?)",revision:/g);
  return ["sw.js", ...[...listed].flatMap(([, url]) => url ?? [])];
}

export function overruns(sizes: Readonly<Record<Measure, number>>, reached = REACHED): string[] {
  return (Object.keys(reached) as Measure[]).flatMap((measure) => {
    const limit = Math.min(
      Math.round(reached[measure] * GROWTH),
      measure === "demo" ? DEMO_LIMIT : Infinity,
    );
    return sizes[measure] > limit
      ? `The ${measure} needs ${sizes[measure]} bytes, and may have ${limit}.`
      : [];
  });
}

/** Fails the build when the title, the demo or the precache outgrows its budget. French is the longer language. */
export function budget(): Plugin {
  let folder = "";
  let demo: string[] = [];
  return {
    name: "wardenroad:budget",
    apply: "build",
    writeBundle({ dir = "" }, bundle) {
      const fonts = Object.keys(bundle).filter((file) => file.endsWith(".woff2"));
      folder = dir;
      demo = [
        "demo/index.html",
        ...fonts,
        ...filesOf(bundle, ["first", ...DEMO_CHUNKS, "fr-play"]),
      ];
    },
    closeBundle: {
      // After the service worker has been written.
      order: "post",
      sequential: true,
      handler() {
        if (!folder) return;
        const sizes = {
          title: gzippedSize(folder, ["index.html"]),
          demo: gzippedSize(folder, demo),
          precache: gzippedSize(folder, precachedFiles(folder)),
        };
        this.info(`Gzipped bytes: ${JSON.stringify(sizes)}`);
        const [first] = overruns(sizes);
        if (first) this.error(`${first} See scripts/build/budget.ts.`);
      },
    },
  };
}
