import type { Figures } from "../script.ts";

export const figures: Figures = {
  "first-walker": {
    plan: "upright",
    glow: "#ffd9a0",
    bones: `
body: at 24 124 | shape -10 204, 12 220, 34 208, 34 168, 40 118; 8 118; 10 160, | limb 6 124, 42 124 | rags 44 5 | cut limb 10 130, 40 130 | cut beads 1.8 6
  shape 30 216; 38 244; 46 236; 54 262; 62 236; 72 246; 76 214; 84 206; 76 168; 34 164; | glow vase 54 232, 57 228; 57 220; 54 220 | glow vase 66 200, 69 196; 69 188; 66 188 | cut vase 48 204, 54 196, 54 176; 48 176
  windUp 12 0 12 -8 | strike -24 0 6 -30 | death -12 0 4 -62
  hang: limb 80 204 0.5, 92 204, 92 184 | until 2 | vase 92 186, 97 180, 96 168; 92 168 | glow oval 92 175 2 3.4 | aura 92 175 14
  rag: at 44 168 | shape 36 170; 66 168; 80 120, 110 66; 52 78; 48 120, | limb 52 80, 110 68 | rags 36 6 | cut limb 54 156 0.8, 66 116, 82 82 | cut curls 18 14 60 26 | cut curls 16 14 -60 26 | sway 2 1.4
  road: at 24 170 | from 1 | glow limb 16 136 3, 28 152 2.2, 14 172 1.5, 24 190 1, 16 204 0 | aura 22 164 36
  head: at 2 214 | shape 26 264; 8 256, -10 256, -26 246, -34 234; -22 235; -23 230; -27 224; -22 223; -14 210; 8 212; 12 236, | eye -17 232 3.2 | limb -22 222, -8 212 | rags 54 2.6 90 30
    halo: arc -4 236 34 0 | glow hairs 18 8 -90 | glow arc -4 236 32 0.6 | from 2 | spin 6
  arm: strand 0 200 7, -22 160 4.6, -56 164 3.2 | oval -57 164 5 | rags 40 5 90 12 | windUp 65 0 | strike 20 -40 | death 40 -10
    weapon: at -57 164 | tip -66 258 | limb -44 2 1.8, -52 100 2.2, -57 164, -60 236, -76 266, -98 266, -104 248 1.4 | limb -60 236, -76 266, -98 266 | curls 20 12 -70 | strike -20 | windUp -30 | death -22
      hang: limb -104 250 0.8, -104 232 | vase -104 236, -98 228, -86 220; -90 218; -88 186; -94 180; -104 176 | cut shape -114 215; -94 215; -93 189; -115 189; | limb -104 216 0.8, -104 188 | glow oval -104 201 6 10 | aura -104 201 60 | phase 0 0 0 0 12 12 | strike -85 | death 0
  leg: strand 16 122 10, -10 68 5, -4 10 3.6, -28 1 2 | limb -9 50 6.4, -4 10 4 | fur 9 8 130 | death 0 0 -26
  leg: strand 34 122 10, 42 66 5, 74 14 3.6, 54 1 2 | limb 52 50 6.4, 74 14 4 | fur 9 8 130 | death 0 0 22 -6`,
  },
};
