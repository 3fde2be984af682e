import { type WalkerArt, WAYFARER } from "./art.ts";

const FILES = import.meta.glob<WalkerArt>("./walkers/*.ts", { import: "art" });

const loaded = new Map<string, WalkerArt>();

/** Nothing until `loadWalker` has fetched it. A Walker with no file looks like the Wayfarer. */
export function walkerArt(id: string): WalkerArt | undefined {
  return `./walkers/${id}.ts` in FILES ? loaded.get(id) : WAYFARER;
}

/** If the fetch fails, the Wayfarer stands in until it is asked for again, so that a hero is always seen. */
export async function loadWalker(id: string): Promise<WalkerArt> {
  let art = WAYFARER;
  try {
    art = (await FILES[`./walkers/${id}.ts`]?.()) ?? art;
    return art;
  } finally {
    loaded.set(id, art);
  }
}
