import type { Table } from "../../sim/types/index.ts";
import type { Plan } from "../foes/script.ts";

/** What a family of armour becomes at a Warden's size. The bones are written as in docs/figures.md. */
export interface Stature {
  readonly plan: Plan;
  /** Stands on the ground, under hips that are at 14 118. */
  readonly skirt?: string;
  /** Hangs from the body. */
  readonly dress: string;
}

function legs(thigh: number, shin: number, trim: string): string {
  return `
leg: strand 6 118 ${thigh}, -18 66 ${shin}, -12 10 ${shin - 1}, -36 2 2 | limb -18 62 ${shin + 1}, -12 12 ${shin} | ${trim}
leg: strand 24 118 ${thigh}, 34 64 ${shin}, 62 12 ${shin - 1}, 40 2 2 | limb 36 60 ${shin + 1}, 61 14 ${shin} | ${trim}`;
}

/** By family of armour. */
export const STATURES: Table<Stature> = {
  cloak: {
    plan: "upright",
    dress: `
cape: at 30 180 | shape 20 186; 42 180, 62 130, 84 76, 116 34; 78 34, 44 42; 34 110, | limb 45 44, 78 36, 114 36 | rags 30 6 | cut limb 46 140 0.8, 60 96, 78 52 | cut curls 17 14 60 26 | cut curls 15 14 -60 24 | cut limb 50 46, 104 41 | cut beads 1.8 8
  sway 1.8 1.4 | windUp -12 | strike 8 | death -40
collar: at 10 180 | shape -30 158; -18 182, 10 192, 38 184, 52 158; 10 164, | limb -28 160, 10 166, 50 160 | rags 16 5
tunic: at 14 120 | shape -2 126; 30 126; 42 78; 12 70, -20 80; | cut limb -11 85, 12 77, 35 83 | cut beads 1.8 7 | limb -18 82, 12 72, 40 80 | rags 16 6${legs(10, 5.4, "fur 9 9 130")}`,
  },
  jerkin: {
    plan: "upright",
    dress: `
tail: at 24 124 | shape 12 128; 32 130; 58 96, 104 62; 70 66, 34 88, | cut limb 34 108 0, 56 86 1, 86 69 0 | cut leaves 10 8 45 | cut leaves 10 8 -45 | windUp -10 | strike 6 | twin -2 -2 26 92, -14 0 -24 -66
collar: at 10 180 | shape -28 172; -34 190; -12 184, 10 188, 36 186, 58 196; 50 170; 10 160, | cut limb 34 178, 50 183 | cut beads 1.6 6
belt: at 14 120 | limb -4 122 4, 32 118 | limb -8 116 5, -10 102 6 | limb 36 112 2, 72 128 1.4, 84 136 0${legs(9, 4.6, "spikes 15 60 150 | cut beads 1.3 8")}`,
  },
  mail: {
    plan: "upright",
    dress: `
hauberk: at 14 120 | shape -4 128; 32 128; 44 90, 56 50; 14 42, -32 52; -16 92, | limb -30 53, 14 43, 54 51 | spikes 10 7 -90
  cut limb -22 58, 14 50, 48 56 | cut beads 2.6 8 | cut limb -19 68, 14 60, 45 66 | cut beads 2.4 8 | cut limb -15 78, 14 70, 42 76 | cut beads 2.2 7.4 | cut limb -12 87, 14 80, 39 85 | cut beads 1.9 7 | cut limb -9 96, 14 89, 37 94 | cut beads 1.6 6.4 | cut limb -6 104, 14 98, 34 102 | cut beads 1.3 6
pauldron: at 10 180 | shape -36 156; -30 180, -6 190, 30 190, 54 180, 60 156; 12 166, | cut limb -30 163, -22 178 | cut beads 1.7 6 | cut limb 53 163, 46 178 | cut beads 1.7 6 | limb -35 157, 12 167, 59 157 | spikes 8 6 -90${legs(10, 6, "spikes 8 12 110")}`,
  },
  robe: {
    plan: "robed",
    skirt: `
skirt: at 14 0 | shape 0 128; 28 128; 42 84, 66 36, 108 0; -54 0; -26 46, -10 90, | cut limb -40 7, 88 7 | cut plumes 20 10 90 14 | cut limb -27 34, 14 31, 62 32 | cut beads 2.2 8
  cut limb -3 96 0.7, -14 44 | cut leaves 11 9 50 | cut limb 31 98 0.7, 48 44 | cut curls 17 13 -60 | cut leaves 11 9 50`,
    dress: `
collar: at 10 180 | shape -26 166; -42 204; -18 186, 10 184, 36 188, 62 208; 48 164; 10 156, | cut limb -25 178, -35 196 | cut beads 1.8 6 0 0.8 | cut limb 43 178, 54 198 | cut beads 2 6 0 0.8
sleeve: at 40 160 | plumb | shape 30 172; 56 150; 66 104, 58 66; 44 104, | cut limb 52 138 0.6, 57 88 0 | cut leaves 8 8 40 | cut leaves 8 8 -40 | sway 2 1.5 | death -60`,
  },
  plate: {
    plan: "upright",
    dress: `
cape: at 34 180 | far | shape 26 184; 50 180; 70 110, 98 20; 80 30; 68 14; 56 30; 40 16; 36 100, | cut limb 54 120, 68 44 | cut slits 13 9 40 | cut slits 13 9 -40 | sway 1.4 1.3 | windUp -12 | strike 10 | death -40
pauldron: at 10 180 | shape -42 156; -42 178, -22 194, 10 186, 42 196, 64 180, 66 154; 40 160, 32 126; -4 126; -14 160, | limb -41 174, -32 190, -18 195 | spikes 22 10 80 12 | limb 38 196, 56 190, 65 172 | spikes 12 10 90 24 | cut arc -24 168 13 0 70 200 | cut beads 1.8 6 | cut arc 47 168 13 0 -20 110 | cut beads 1.8 6
fauld: at 14 120 | shape -4 128; 32 128; 50 84; 30 90; 14 72; -4 90; -24 84; | cut limb -6 112 0, 14 107 1, 34 112 0 | cut limb -13 98 0, 14 94 1, 40 98 0${legs(12, 7.4, "spikes 20 70 -140 | cut slits 9 9 90")}`,
  },
  furs: {
    plan: "upright",
    dress: `
pelt: at 14 170 | limb -22 168 14, 10 176 16, 44 166 20, 58 120 18, 66 70 9 | fur 26 6 50 20 | limb -30 158, -18 150 | rags 26 4 | cut limb 48 172, 66 146, 68 104 | cut slits 15 8 20 12 | cut limb 52 140, 56 100 | cut slits 13 9 -15 | limb 56 70, 76 68 | rags 34 4
kilt: at 14 120 | shape -8 130; 36 130; 46 80; -24 82; | limb -23 84, 45 82 | rags 28 4.4 | cut limb -12 104, 12 96, 38 104 | cut spikes 11 7 -90${legs(13, 8, "fur 13 6 140 | fur 11 6 -140")}`,
  },
  scale: {
    plan: "robed",
    skirt: `
skirt: at 14 0 | limb 14 126 14, 20 92 18, 0 56 20, -8 24 20, 30 15 17, 76 18 14, 102 44 9, 98 78 5, 82 90 2.4, 84 106 0 | spikes 14 10 60 7 | death 0 0 0 0 -60 10
  cut limb 10 100, -10 62, -19 26 | cut slits 13 7 80 | cut limb 20 78, 6 50, 4 26, 32 16, 76 19, 100 44 | cut beads 3.2 10 0 1.4 | limb 92 82, 82 92, 84 104 | plumes 18 4 -50`,
    dress: `
fin: at 10 180 | shape -28 164; -16 184, 10 190, 36 184, 50 164; 10 158, | limb -28 164, -18 182 | plumes 26 4 70 18 | limb 36 184, 50 164 | plumes 20 4 110 30`,
  },
  rags: {
    plan: "floater",
    dress: `
shroud: at 14 130 | shape -2 134; 30 134; 44 96, 68 66, 102 52; 36 58, -30 56; -12 92, | limb -29 59, 36 61, 100 54 | rags 38 5.4 | cut limb 2 104, -12 66 | cut slits 16 13 8 | cut limb 30 104, 62 66 | cut slits 18 12 -6 | cut limb 16 90, 26 66 | cut beads 1.6 9 0 4
  sway 2.5 1.3 | strike -10 | death 0 0 0 0 -40
collar: at 10 180 | shape -36 166; -18 184, 10 190, 38 184, 60 164; 10 164, | limb -35 167, -12 166 | rags 50 4.4 90 20 | limb 34 166, 59 165 | rags 30 4.4 90 70`,
  },
};
