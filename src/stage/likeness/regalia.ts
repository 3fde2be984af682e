import { ELEMENT_COLOURS } from "../../look/tokens.ts";
import type { Content, Element, Likeness, Table } from "../../sim/types/index.ts";
import type { FoeArt } from "../foes/script.ts";
import type { Outfit } from "../hero/outfit.ts";
import { armOf, written } from "./grips.ts";
import { MANTLES } from "./mantles.ts";
import { STATURES } from "./statures.ts";

/** The points at which the hero's own parts are hung. */
export const HIP = [14, 118] as const;
export const NECK = [5, 188] as const;

/**
 * By Walker: how far above its neck it carries a load, at its usual size. Its body grows less so
 * that the load stays in the picture, and its mantle hangs under it.
 */
export const LOADS: Table<number> = { lampwright: 88, "bell-bearer": 72, magpie: 40 };

/** The heights of the boons' emblems: one on the breast, and two on the stole. */
export const SEALS = [
  { role: "body", at: [9, 154] },
  { role: "stole", at: [12, 100] },
  { role: "stole", at: [12, 72] },
] as const;

const BODY = `at ${written(HIP)} | shape -14 178, 8 190, 32 180, 30 150, 27 116; 1 116; -4 150,
  windUp 13 0 8 -4 | strike -23 0 -12 -14 | held -6 0 4 8 | feint -22 0 12 -20 | beam -7 0 8 -8`;

/** A land's own bones hang from this, and from the crown. */
const MANTLE = `
mantle: at 14 176 | far | enter 0 0 0 0 -100 -100 | held 0 0 0 0 10 10 | feint 0 0 0 0 -22 | call 0 0 0 0 10 12
  reel 0 0 0 0 -22 -10 | death 0 0 0 0 -50 -50 | phase 0 0 0 0 8 6`;

const HEAD = `
head: at ${written(NECK)} | oval 3 204 12 15 | eye -10 206 4.2 32 | beam 6
  wrath: at -10 206 | from 1 | aura -10 206 26 | glow limb -8 207 1.2, 4 214 1, 24 213 0
  corona: arc 2 208 46 2.4 -20 160 | spikes 30 18 -90 | dyed arc 2 208 48 0.8 -20 160 | dyed flames 22 9 -90 | far | from 1 | flap 3 7
  crown: at 2 208 | far | enter 0 0 0 0 -100 -100 | reel -20 | death 0 0 0 -20 -100 -100`;

const FREE_ARM = `
hand: strand 28 176 7, 52 144 5, 78 150 3.4 | rags 22 5 90 8 | windUp -15 -10 | strike -20 10 | beam 168 52 | call -45 -20
  hang: limb 80 150 0.9, 80 136 | arc 80 134 4 1 | vase 80 131, 85 125, 95 118; 91 116; 90 90; 95 85; 84 82, 80 72 | cut shape 72 114; 88 114; 87 92; 73 92; | limb 80 115 0.6, 80 91 | near
    flame: at 80 102`;

/** It covers the hero's own body from the breast down, so that a bright skin is a trim and the Warden stays dark. */
const CUIRASS = `
cuirass: at 14 120 | near | shape -14 174; 8 171; 34 178; 32 148, 31 122; 36 102; 14 96, -8 102; -3 122; -10 148, | glow limb -1 123, 14 120, 30 123 | glow beads 1 4.6
  vein: at 12 140 | from 1 | glow limb -2 128 1, -6 146, -12 170 0 | glow twigs 13 11 50 | glow limb 27 128 1, 27 150, 34 172 0 | glow twigs 14 10 -50`;

/** A band down the front, which is as long as there are boons to show. */
function stoleOf(boons: number): string {
  const hem = 112 - 30 * (boons - 1);
  const stole = `
stole: at 12 120 | near | plumb | shape 0 116; 24 116; 26 ${hem}; 12 ${hem - 14}; -2 ${hem}; | sway 1.5 1.6 | death -70`;
  if (boons > 1) return stole;
  return boons > 0
    ? ""
    : "rune: at 9 156 | glow limb 9 168 0.6; 15 156; 9 144; 3 156; 9 168 | glow oval 9 156 1.4 3";
}

function indented(bones: string, depth: number): string {
  return bones.trim().replaceAll(/^(?=.)/gm, "  ".repeat(depth));
}

/** The element whose light it wears: that of its first boon, or else of its set. */
export function glowOf(content: Content, { boons }: Likeness, { element }: Outfit): string {
  const own: Element = content.boons[boons[0] ?? ""]?.element ?? element ?? "fire";
  return ELEMENT_COLOURS[own];
}

interface Wearer {
  readonly outfit: Pick<Outfit, "walker" | "armour" | "kind">;
  readonly biome: string;
  /** How many it shows. */
  readonly boons: number;
  readonly glow: string;
}

/** All that makes a Warden of a hero: a stature from its armour, and a mantle and crown from its land. */
export function regaliaOf({ outfit, biome, boons, glow }: Wearer): FoeArt {
  const [stature, mantle] = [STATURES[outfit.armour], MANTLES[biome]];
  if (!stature || !mantle)
    throw new Error(`There is no regalia for "${outfit.armour}" in "${biome}".`);
  const bones = [
    indented(stature.skirt ?? "", 0),
    `body: ${BODY}`,
    indented(LOADS[outfit.walker] ? `${MANTLE} | put 6 -26 42 88` : MANTLE, 1),
    indented(mantle.back, 2),
    indented(stature.dress, 1),
    indented(CUIRASS, 1),
    indented(stoleOf(boons), 1),
    indented(HEAD, 1),
    indented(mantle.crown, 3),
    indented(FREE_ARM, 1),
    indented(armOf(outfit.kind), 1),
  ];
  return { plan: stature.plan, glow, bones: bones.filter(Boolean).join("\n") };
}
