import type { Figures } from "../script.ts";

export const figures: Figures = {
  "lighthouse-keeper": {
    plan: "robed",
    glow: "#fff0a8",
    bones: `
skirt: at 16 0 | shape -10 112; 42 112; 52 60, 66 14; -32 14; -20 60, | limb -32 18, 66 18 | rags 16 6 | etch shape -17 78; 47 96; 50 76; -21 56; | etch shape -25 40; 55 56; 59 38; -29 22;
  limb -46 0 3, 20 4 6, 90 0 3 | curls 44 19 70 | glow vase 14 74, 18 70, 18 60; 14 60
body: at 16 104 | shape -20 176, 14 188, 48 176, 46 140, 42 98; -10 98; -16 140, | shape -30 156; -18 184, 14 194, 46 184, 64 150; 16 158, | limb -28 158, 16 160, 62 152 | rags 15 5 | glow limb -4 150, -2 108 | glow beads 1.5 11
  head: at 12 190 | limb -14 198 2.6, 38 198 | limb -14 208 0.8, 38 208 | limb -16 198, 40 198 | hairs 11 5 90 | vase 12 190; 28 190; 26 236; 33 237; 24 248, 15 254, 12 274 | cut shape 0 210; 10 210; 10 233; 1 233; | cut shape 14 210; 24 210; 23 233; 14 233;
    glow oval 12 221 7 9 | aura 12 221 58 | limb 2 264 0.7, 26 264 | shape 22 264; 30 269; 30 259; | call 14 | reel -18
    beam: at 10 221 | from 1 | sway 12 1.2 | glow arc 10 221 20 0 160 200 | glow hairs 70 3 -90
    beam: at 10 221 | from 2 | spin 25 | glow arc 12 221 30 | glow hairs 30 12 -90
  hand: chain 44 172 8, 70 138 6, 72 106 4 | claw 72 106 -100 13 | far
    hang: limb 72 100 0.7, 72 84 | arc 72 76 8 1.2 | limb 68 70 1, 66 48, 61 48 | limb 76 70 1, 80 52, 85 53
  arm: chain -16 170 9, -36 134 7, -64 132 4.4 | oval -67 132 6 | rags 14 6 | windUp 95 10 | strike 25 -40
    weapon: at -67 132 | tip -92 236 | limb -46 40 1.8, -86 212 2.2 | shape -84 206; -76 204; -93 244; -98 200; | limb -82 190 2.4, -100 190 2.2, -108 176 1.6, -98 166 0 | beads 3 30 | strike -45`,
  },
};
