// Divides the app's modules among a few files, by when a player needs them. A few large files gzip
// better than many small ones, and cost fewer round trips.
//
// A new module needs no entry here: it goes with the first chunk that imports it, and a new screen,
// foe or biome goes by its path. Add a root only to have something arrive earlier than that.
import { relative, resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

export const APP_ENTRY = "src/main.ts";

interface Chunk {
  readonly name: string;
  /** Files in `src/`. The chunk has them and all that they import, less what an earlier chunk has. */
  readonly roots: readonly string[];
  /** If given, it keeps only the modules that match, and the rest of what it imports goes in `app`. */
  readonly only?: RegExp;
  /** If given, it keeps only what these files import too, and leaves the rest to later chunks. */
  readonly sharedWith?: readonly string[];
}

const DUEL = ["app/links.ts", "app/duel/controller.ts", "ui/screens/duel-screen.ts"];
const LIKENESS = ["stage/likeness/likeness-figure.ts"];
const SAVES = ["app/runs.ts", "app/updates.ts"];

/** In the order that a player needs them. */
const CHUNKS: readonly Chunk[] = [
  // What every page starts with: the stack of screens, their words, and keys and pads.
  { name: "app", roots: ["main.ts", "app/launch.ts", "app/menus.ts"] },
  { name: "title", roots: ["ui/screens/title-screen.ts"], only: /title|diamond-menu/ },
  // Draws the title's vista. Screens share some of its imports, and must open without Pixi.
  {
    name: "stage",
    roots: ["app/stage.ts", "stage/scenery/biomes/duskvale.ts"],
    only: /^src\/(app\/)?stage/,
  },
  // The rules, the core content and the game's screen: with `app`, `stage` and `road`, all that the demo needs.
  {
    name: "play",
    roots: ["app/start-game.ts", "sim/begin.ts", "content/core.ts", "ui/screens/game-screen.ts"],
  },
  // The road's cards and its first foes, which a duel does without.
  {
    name: "road",
    roots: [
      "app/demo/controller.ts",
      "ui/screens/demo-countdown-screen.ts",
      "ui/game/road-parts.ts",
      "stage/foes/art/greenway.ts",
      "stage/foes/art/antlered-warden.ts",
    ],
  },
  // Every boon's emblem, and whatever else a duel and a saved run both need, so that neither fetches the other.
  { name: "emblems", roots: [...DUEL, ...LIKENESS], sharedWith: SAVES },
  // The rest of what a friend's link needs, but for the sender's Walker and land.
  { name: "duel", roots: DUEL },
  { name: "likeness", roots: LIKENESS },
  // The frame of every menu, and all that a duel's page needs to say that its link is broken.
  { name: "dialog", roots: ["ui/duel/link-problem.ts"] },
  { name: "sound", roots: ["app/sound.ts"] },
  // The long road's foes, rules and story, which the title's vista and some menus need without the saves.
  { name: "content", roots: ["content/index.ts"] },
  // What a saved run adds to the demo before its first lane.
  { name: "saves", roots: SAVES },
  // Its stops and its pause menu, which come while that lane is being chosen.
  { name: "journey", roots: ["ui/game/stops/later.ts", "ui/screens/menu-screen.ts"] },
  // Pictures for menus, and the renderer for a browser without WebGL.
  { name: "gallery", roots: ["stage/render/canvas-renderer.ts", "stage/gallery.ts"] },
];

/** Where a module goes if no root imports it. The first match wins, and `$1` is its group. */
const BY_PATH: readonly (readonly [RegExp, string])[] = [
  [/^src\/app\/debug\.ts/, "debug"],
  [
    /^src\/(app\/(maker|way-back)|play\/(recorder|sparring)|stage\/sparring|ui\/(maker\/(?!offer)|screens\/warden-maker))/,
    "maker",
  ],
  [/^src\/\w+\/duel\/(draft|ready-made)/, "maker"],
  [/^src\/stage\/hero\/walkers\/([\w-]+).*/, "walker-$1"],
  [/^src\/stage\/hero\/hound/, "walker-houndkeeper"],
  [/^src\/stage\/hero\//, "costume"],
  [/^src\/audio\/walker-sounds/, "walker-sounds"],
  // The stage and the menus both use these, and neither should bring the other.
  [/^src\/(look\/(walkers|night)|play\/exchange)/, "common"],
  [
    /^src\/(stage\/story\/ending\/|app\/ending|audio\/score|ui\/ending\/|ui\/screens\/ending-)/,
    "ending",
  ],
  [/^src\/stage\/story\//, "story-pictures"],
  [/^src\/stage\/scenery\/biomes\/(\w+).*/, "land-$1"],
  [/^src\/stage\/foes\/art\//, "far-art"],
  [/^src\/stage\/(road\/bends|scenery\/night-sky|fight\/apparition)\.ts/, "far-art"],
  [
    /^src\/(app\/pilgrimage|ui\/pilgrimage\/|ui\/screens\/(pilgrimage|ways|walkers|history|collection|unlocks)-)/,
    "pilgrimage",
  ],
  [/^src\/|node_modules\/lit/, "menus"],
];

/** A package's index imports all of it, so only the bundler can tell which chunk needs which part. */
const LEFT_TO_BUNDLER = /node_modules\/(pixi\.js|workbox-window)\//;

/** The chunks that must come before the demo can be played. */
export const DEMO_CHUNKS = ["app", "stage", "play", "road"];
/** The same for a duel, which also needs one Walker and one land. */
export const DUEL_CHUNKS = ["app", "stage", "play", "duel", "likeness"];

/** Each language has a chunk for each of these groups of areas, and one for the rest. */
const WORDS: Readonly<Record<string, readonly string[]>> = {
  // What the title and the demo say.
  play: ["common", "places", "rules", "foes", "boons", "play", "pick"],
  powers: ["powers"],
  duel: ["duel", "links", "wardens"],
  far: ["far", "walkers"],
  story: ["tales", "travellers", "story", "lore", "ending"],
};
export const DUEL_WORDS = ["play", "powers", "duel"];

export function wordGroupOf(area: string): string {
  return Object.keys(WORDS).find((group) => WORDS[group]?.includes(area)) ?? "rest";
}

export function wordChunks(language: string, groups: readonly string[] = ["play"]): string[] {
  return groups.map((group) => `${language}-${group}`);
}

function pathOf(id: string): string {
  return normalizePath(relative(".", id));
}

/** These files and all that they import. */
function reachOf(context: Rolldown.ChunkingContext, roots: readonly string[]): Set<string> {
  const reached = new Set(roots.map((root) => normalizePath(resolve("src", root))));
  for (const id of reached) {
    const module = context.getModuleInfo(id);
    if (!module)
      throw new Error(
        `${pathOf(id)} is a root in scripts/build/chunks.ts, but is not in the build.`,
      );
    for (const imported of module.importedIds)
      if (!LEFT_TO_BUNDLER.test(imported)) reached.add(imported);
  }
  return reached;
}

function followRoots(context: Rolldown.ChunkingContext): Map<string, string> {
  const placed = new Map<string, string>();
  for (const { name, roots, only, sharedWith = roots } of CHUNKS) {
    const shared = reachOf(context, sharedWith);
    for (const id of reachOf(context, roots)) {
      if (placed.has(id) || !shared.has(id)) continue;
      placed.set(id, !only || only.test(pathOf(id)) ? name : "app");
    }
  }
  return placed;
}

function chunkByPath(path: string): string | undefined {
  const [, words] = /virtual:words\/(?!last-resort)(.+)/.exec(path) ?? [];
  if (words) return words;
  const [pattern, name = ""] = BY_PATH.find(([each]) => each.test(path)) ?? [];
  return pattern?.exec(path)?.[0].replace(pattern, name);
}

export function chunking(): Rolldown.OutputOptions["codeSplitting"] {
  let placed: Map<string, string> | undefined;
  const name = (id: string, context: Rolldown.ChunkingContext): string | undefined =>
    (placed ??= followRoots(context)).get(id) ?? chunkByPath(pathOf(id));
  return { groups: [{ name, debugName: "by need" }], includeDependenciesRecursively: false };
}

/** The files of the named chunks, in that order, followed by all that they import. */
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
