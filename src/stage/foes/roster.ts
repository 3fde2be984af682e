import type { Figures, FoeArt } from "./script.ts";

const FILES = import.meta.glob<Figures>("./art/*.ts", { import: "figures" });

/** The file of each foe that shares one. A Warden's file has the Warden's own name. */
const SHARED: Readonly<Record<string, string>> = {
  greenway: "briar-wolf dusk-moth stump-troll mimic",
  bloomvale: "orchid-mantis thistle-boar hive-keeper",
  sunsands: "glass-scorpion gilt-scarab dune-seer",
  mirewood: "bog-toad mire-lamprey spore-crone",
  frostmarch: "rime-lynx old-tusker snow-wraith",
  skyreach: "cliff-harpy cloud-ram razor-swift",
  stormcoast: "wreck-crab storm-eel drowned-sailor",
  duskvale: "scarecrow vesper-bat grave-hound",
  gloomfen: "false-lantern stilt-heron reed-piper",
  ashfall: "cinder-knight ash-vulture urn-bearer",
  emberdeep: "slag-golem forge-imp salamander",
  voidreach: "star-eater hollow-twin watcher",
};

export async function artOf(id: string): Promise<FoeArt> {
  const file = Object.keys(SHARED).find((name) => SHARED[name]?.split(" ").includes(id)) ?? id;
  const art = (await FILES[`./art/${file}.ts`]?.())?.[id];
  if (!art) throw new Error(`The foe "${id}" has no figure.`);
  return art;
}
