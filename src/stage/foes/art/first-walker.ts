import type { Figures } from "../script.ts";

export const figures: Figures = {
  "first-walker": {
    plan: "upright",
    glow: "#ffd9a0",
    bones: `
body: at 24 124 | shape -10 206, 16 226, 42 212, 46 170, 40 118; 8 118; 4 164, | shape 14 222; 52 232, 72 210, 70 170; 40 164; | limb 50 238 7, 76 214 | etch arc 60 196 8 0.7 | limb 6 124, 42 124 | rags 44 6
  windUp 12 0 12 -8 | strike -24 0 -20 -30 | death -78 0 20 -104
  rag: at 40 190 | until 2 | shape 30 200; 64 176, 78 120, 104 64; 44 76; | limb 44 78, 104 66 | rags 34 6 | cut oval 62 130 2, 74 100 1.4, 56 104 2.6, 84 82 2, 54 154 1.4 | sway 2 1.4
  road: at 24 170 | from 1 | glow limb 14 124 3, 32 146 2.2, 14 168 1.5, 28 188 1, 20 204 0 | aura 22 160 36
  head: at 4 218 | shape 36 254; 14 254, -6 258, -22 248, -28 236; -18 235; -18 222, -10 212; 14 214; 18 236, | eye -13 236 3.2 | limb -18 224, -4 214 | rags 40 3
    halo: arc 0 238 34 0 | glow hairs 18 8 -90 | glow arc 0 238 32 0.6 | from 2 | spin 6
  scarf: chain -6 214 4, 30 226 4, 62 254 4, 92 246 3.4, 120 260 0 | sway 4 2.4 | far | death 70
  arm: chain -2 202 8, -22 166 5.4, -52 168 3.6 | oval -53 168 5.4 | rags 30 5 90 12 | windUp 65 0 | strike 20 -40
    weapon: at -53 168 | tip -92 250 | limb -40 4 1.8, -48 100 2.2, -53 168, -58 236, -74 266, -96 266, -102 248 1.4 | thorns 7 24 60 | strike -40 | windUp -30
      hang: limb -102 250 0.8, -102 232 | vase -102 236, -96 228, -84 220; -88 218; -86 186; -92 180; -102 176 | cut shape -112 215; -92 215; -91 189; -113 189; | limb -102 216 0.8, -102 188 | glow oval -102 201 6 10 | aura -102 201 60 | phase 0 0 0 0 12 12
  leg: chain 16 122 11, -10 68 6, -4 10 4.4, -28 2 2.4 | rags 12 12
  leg: chain 34 122 11, 44 66 6, 74 14 4.4, 56 2 2.4 | rags 12 12`,
  },
};
