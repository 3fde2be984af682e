import type { Figures } from "../script.ts";

export const figures: Figures = {
  "mother-root": {
    plan: "hulk",
    glow: "#d6ff7a",
    bones: `
body: at 16 60 | shape -22 170, 2 196, 36 184, 42 140, 36 96, 48 50; -14 48; 0 90, -8 130, | cut limb 2 126, 34 128 | cut slits 54 9 -88 | limb -10 54, 46 54 | rags 40 6 | cut oval 20 150 7 13 -10 | aura 20 150 30 | glow oval 20 146 3 5 | windUp 13 0 6 2 | strike -18 0 -16 -8
  limb 34 176, 39 130, 32 96 | twigs 16 16 70
  head: at -6 176 | shape 10 206, -14 214, -32 204; -30 196; -46 176; -32 178; -30 170; -8 166, | eye -24 194 4 | limb -4 206, 22 200 | rags 30 5 | call 14 | reel -16 | hurt 12
    jaw: limb -10 168 7, -26 158 4, -38 158 0 | rags 34 3.4 90 16
    bough: limb -8 206 7, -24 234 4.4, -56 244 3, -84 236 1.6, -100 246 0 | twigs 24 15 -60 | sway 1.5 1
      hang: limb -70 240 0.6, -70 218 | vase -70 220, -61 213, -59 192; -70 192 | cut limb -78 195, -61 195 | cut slits 19 4.2 90 | glow oval -70 201 2.4 | aura -70 201 18 | until 1 | twin 34 2 0 75
      leaf: at -40 240 | from 2 | limb -20 236, -56 248, -96 246 | glow leaves 11 7 -70
  bough: limb 22 186 11, 34 222 6, 62 240 4, 96 232 2.4, 118 244 0 | twigs 28 15 65 | limb 32 218 4, 20 246 2.4, 28 274 0 | twigs 16 12 55 | sway 1.5 0.8
    hang: limb 92 232 0.6, 92 190 | vase 92 192, 103 183, 105 156; 92 156 | cut limb 82 160, 103 160 | cut slits 23 5 90 | glow oval 92 167 3 | aura 92 167 22 | twin -28 8 0 70
    crown: at 26 240 | from 2 | limb 20 230 2, -4 262 1.4, -8 284 0 | twigs 18 11 60 | glow leaves 10 8 -60 | twin 12 0 0 -130 100
    leaf: at 50 234 | from 1 | limb 24 240, 60 250, 112 240 | glow leaves 11 8 70
  arm: strand -8 152 10, -36 118 6, -72 116 4 | tip -100 110 | claw -70 116 175 36 | rags 26 6 | twigs 15 16 -60 | windUp 95 20 | strike 25 -25
  hand: strand 38 146 8, 66 112 5, 62 80 3 | claw 62 82 -95 28 | far
  leg: strand 0 58 13, -28 40 8, -36 10 5, -64 0 1 | twigs 18 14 -50 | twin 34
  leg: strand 34 58 13, 62 40 8, 68 10 5, 98 0 1 | twigs 18 14 50 | twin -30`,
  },
};
