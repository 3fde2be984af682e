import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

/**
 * The site's scripts, in the order that a player needs them, each named with the modules that it
 * starts from. A module goes in the first that imports it. A few large files gzip better than many
 * small ones, and cost fewer round trips.
 */
const CHUNKS: Readonly<Record<string, readonly string[]>> = {
  first: ["main"],
  shell: ["app/launch", "app/menus", "text/fluent", "text/word-files", "ui/screen-files"],
  stage: ["app/stage", "stage/scenery/biomes/duskvale"],
  play: [
    "app/demo/controller",
    "ui/screens/demo-countdown-screen",
    "ui/screens/game-screen",
    "stage/foes/art/greenway",
    "stage/foes/art/antlered-warden",
  ],
  sound: ["app/sound"],
  journey: ["app/runs", "app/updates", "ui/game/stops/later", "ui/screens/menu-screen"],
  greenway: ["stage/scenery/biomes/greenway"],
  gallery: ["stage/render/canvas-renderer", "stage/gallery"],
};

/** The chunks that must come before the demo can be played, and the areas of words that it says. */
export const DEMO_CHUNKS = ["shell", "stage", "play"];
const DEMO_WORDS = ["places", "rules", "foes", "boons", "play"];

/** Pixi's index imports all of Pixi, so only the bundler can tell which chunk needs which part. */
const LEFT_TO_BUNDLER = /node_modules\/(pixi\.js|workbox-window)\//;

function placeModules(context: Rolldown.ChunkingContext): Map<string, string> {
  const placed = new Map<string, string>();
  const place = (id: string, chunk: string): void => {
    if (placed.has(id) || LEFT_TO_BUNDLER.test(id)) return;
    const module = context.getModuleInfo(id);
    if (!module)
      throw new Error(`The ${chunk} chunk starts from ${id}, which is not in the build.`);
    // What the stage shares with the screens goes before it, or no screen could open without Pixi.
    placed.set(id, chunk === "stage" && !/\/src\/(app\/)?stage/.test(id) ? "shell" : chunk);
    for (const imported of module.importedIds) place(imported, chunk);
  };
  for (const [chunk, roots] of Object.entries(CHUNKS)) {
    for (const root of roots) place(normalizePath(resolve("src", `${root}.ts`)), chunk);
  }
  return placed;
}

export function chunking(): Rolldown.OutputOptions["codeSplitting"] {
  let placed: Map<string, string> | undefined;
  const name = (id: string, context: Rolldown.ChunkingContext): string | null => {
    const chunk = (placed ??= placeModules(context)).get(id);
    if (chunk) return chunk;
    if (id.endsWith("/app/debug.ts")) return "debug";
    const [, language, area = ""] = /\/text\/(\w+)\/([\w-]+)\.ftl/.exec(id) ?? [];
    if (language) return `${language}-${DEMO_WORDS.includes(area) ? "play" : "rest"}`;
    if (/\/stage\/(foes\/art|scenery\/biomes)\//.test(id)) return "far-art";
    return id.startsWith(normalizePath(resolve("src"))) || id.includes("/lit") ? "menus" : null;
  };
  return { groups: [{ name, debugName: "by need" }], includeDependenciesRecursively: false };
}

/** The files of the named chunks, with all that they import. */
export function filesOf(bundle: Rolldown.OutputBundle, names: readonly string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const files = new Set(
    names.map((name) => {
      const found = chunks.find((chunk) => chunk.name === name);
      if (!found) throw new Error(`The build made no chunk called ${name}.`);
      return found.fileName;
    }),
  );
  for (const file of files) {
    for (const imported of chunks.find((chunk) => chunk.fileName === file)?.imports ?? [])
      files.add(imported);
  }
  return [...files];
}
