import type { Figures } from "../script.ts";

export const figures: Figures = {
  ferryman: {
    plan: "robed",
    glow: "#8affe0",
    bones: `
boat: at 0 10 | shape -96 62; -78 34, -40 26, 50 26, 86 38, 104 70; 100 30, 70 0; -60 0; -90 26, | limb -92 44 5, -102 80 3.6, -94 104 2.6, -80 102 1.6, -82 90 0 | limb 100 50 4, 110 82 2.6, 102 96 1.6, 96 88 0
  cut limb -66 18, 0 15, 76 20 | cut beads 2.6 11 | limb -104 0 1, 116 0 | curls 20 17 60 | sway 1.2 1.2 | windUp 5 | strike -3 | death 9 0 0 -10
  hang: limb -84 100 0.6, -84 84 | vase -84 86, -76 78; -78 77; -77 62; -84 60 | glow vase -84 76; -80 76; -80 64; -84 64 | aura -84 70 30
  soul: at -44 26 | from 1 | bob 3 1.7 | shape -56 22; -52 44; -58 54; -54 56; -60 62; -50 70, -36 76; -40 60, -32 44, -30 22; | eye -52 61 2 | limb -52 44 2, -64 42 1.4, -70 52 1 | claw -70 52 110 7 | twin 116 4 8 115
skirt: at 20 22 | shape 0 130; 36 130; 46 76, 62 20; -14 20; -2 76, | etch limb 4 116, 36 116 | etch slits 84 8 -94 84 -80 | limb 34 116, 42 70, 56 34 | fur 18 9 25
body: at 18 120 | shape -12 186, 12 204, 36 190, 42 154, 36 114; 0 114; -4 150, | limb 20 200, 38 184, 42 140 | fur 22 7 30 | glow limb -6 176, 10 160, 30 176 | glow beads 2 7
  head: at -2 196 | shape 16 200, 10 224, -10 230, -24 220; -20 208, -24 190; -6 190, | eye -16 213 3 | limb -20 200, -8 196 | rags 34 3 | reel -20
    hat: at -6 226 | until 2 | shape -62 212; -28 230, -2 252; 16 234, 50 228; -4 220, | limb -58 214, -30 218 | rags 20 5 | limb 18 226, 48 228 | rags 22 5 | cut limb -34 222, -4 228, 28 229 | cut beads 1.4 6
    fire: at -4 226 | from 2 | glow arc -6 216 13 0 20 150 | glow flames 34 5 -90 | aura -6 236 40 | flap 8 6
  arm: strand -6 184 8, -26 156 6, -52 168 3.4 | rags 28 5 | oval -53 168 5 | windUp 70 0 | strike 15 -45
    weapon: at -53 168 | tip -72 266 | limb -24 14 1.8, -68 244 2 | limb -66 234 2, -70 252 7, -74 276 0 | cut oval -70 252 2 6 10 | strike -50 | windUp -25
  grip: strand 8 170 7, -12 132 5, -45 128 3.4 | rags 24 5 | oval -45 128 5`,
  },
};
