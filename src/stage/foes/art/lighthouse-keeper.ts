import type { Figures } from "../script.ts";

export const figures: Figures = {
  "lighthouse-keeper": {
    plan: "robed",
    glow: "#fff0a8",
    bones: `
skirt: at 16 0 | shape -2 116; 36 116; 48 70, 72 40, 104 26; 70 14; -34 12; -16 56, | limb -34 16, 60 16, 102 28 | rags 16 6 | cut limb -8 84 0, 16 86 2.4, 42 98 0 | cut limb -17 56 0, 16 58 3, 50 72 0
  cut limb -24 30, 20 30, 72 34 | cut beads 3.4 11 | cut limb -18 22, 80 26 | cut beads 1.5 11 | limb -60 0 1, 20 2 5, 110 0 1 | curls 46 21 110
body: at 16 108 | shape -14 176, 14 186, 42 176, 36 140, 36 104; -2 104; -4 140, | shape -38 158; -20 182, 14 192, 46 184, 78 160; 16 164, | limb -36 160, 16 166, 76 162 | rags 15 5 | cut limb -24 168, 16 174, 60 168 | cut beads 2 8 | glow limb 4 150, 4 110 | glow beads 1.5 10
  gull: at 56 178 | limb 42 196 0, 49 197 3, 58 190 5, 78 188 0 | limb 57 186 0.6, 56 176 | sway 5 2 | until 1
  head: at 12 190 | limb -14 198 2.6, 38 198 | limb -14 208 0.8, 38 208 | limb -16 198, 40 198 | hairs 11 5 90 | vase 12 190; 28 190; 26 236; 33 237; 24 248, 15 254, 12 274 | cut shape 0 210; 10 210; 10 233; 1 233; | cut shape 14 210; 24 210; 23 233; 14 233;
    glow oval 12 221 7 9 | aura 12 221 58 | limb 2 264 0.7, 26 264 | shape 22 264; 30 269; 30 259; | call 14 | reel -18
    beam: at 10 221 | from 1 | sway 12 1.2 | glow arc 10 221 20 0 165 195 | glow hairs 90 2.6 -90
    beam: at 12 221 | from 2 | spin 25 | glow arc 12 221 30 | glow hairs 30 12 -90
  hand: strand 42 168 7, 68 136 5, 88 132 3 | claw 88 132 -20 12 | rags 20 5
    hang: limb 94 128 0.7, 94 114 | arc 94 107 7 1.6 | beads 2.4 11 | limb 94 100 1.4, 94 68 | limb 94 80, 94 66 | spikes 9 5 90
  arm: strand -14 168 8, -36 134 5.4, -66 132 3.6 | oval -68 132 5.4 | rags 22 5 | windUp 85 0 | strike -10 -5
    weapon: at -68 132 | tip -92 240 | limb -46 10 1.6, -84 216 2 | limb -83 210 2.4, -86 226 4, -90 254 0 | limb -82 198 2.6, -98 212 2.4, -112 202 1.8, -108 182 0 | limb -79 188, -76 172 | beads 3.4 4 | strike -45
      rag: strand -77 180 1, -92 164, -86 140, -98 120 0`,
  },
};
