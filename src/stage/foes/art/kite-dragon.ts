import type { Figures } from "../script.ts";

export const figures: Figures = {
  "kite-dragon": {
    plan: "floater",
    glow: "#ff7a5a",
    bones: `
body: at -30 170 | oval -30 170 8 | bob 6 1.5 | windUp 16 0 24 20 | strike -14 0 -20 | death -20 0 0 -140
  tail: strand -30 170 1, 10 218, 64 228, 94 184, 68 134, 20 108, 14 60, 54 34, 96 54 | beads 17 29 0 9 | plumes 46 29 70 24 | plumes 40 29 -70 22 | cut beads 10 29 0 4.6 | glow beads 3.4 29 0 1.6
    sway 2.4 1.7 | windUp -6 -16 | strike -14 -50 | call -6 -10 | hurt -8 | reel 6 6 | death 45 -130
    rag: strand 96 54 2, 110 78 3, 104 102 2.4, 116 126 0 | twin 0 0 -30 80 | sway 9 3
    sail: at 60 228 | from 1 | shape 60 228; 56 262; 88 276; 92 242; | glow limb 62 232 0.6, 86 272 | glow limb 59 260 0.6, 90 244 | twin -50 -8 -50 90
    fire: at 68 134 | from 2 | glow limb 94 184, 68 134, 20 108, 14 60 | glow curls 44 14 80 | aura 50 126 50
  head: at -34 168 | tip -112 156 | shape -24 184, -48 196, -68 186, -84 176, -104 178, -113 170; -108 158; -70 158, -30 150, | limb -106 159, -68 159 | spikes 10 6 -90 5 | eye -66 177 5 | cut limb -56 164, -30 160 | cut curls 26 9 60 | cut oval -103 170 2.4 | windUp 14
    limb -50 192 3.4, -46 220 2.4, -26 248 0 | twigs 18 14 55 | limb -80 180, -56 192 | flames 16 5 60 | limb -30 176, -32 150 | flames 24 5 70
    jaw: limb -46 154 7, -76 142 4.4, -102 140 2 | spikes 6 6 -90 9 | rags 24 5 90 10
    rag: strand -104 176 1.2, -116 196 1, -102 214 0.8, -112 232 0 | sway 8 2
  hang: strand -36 152 0.5, -40 110, -30 66, -38 20 | leaves 9 22 70 | leaves 9 22 -70 | sway 2 1.6 | until 1`,
  },
};
