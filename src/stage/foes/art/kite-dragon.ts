import type { Figures } from "../script.ts";

export const figures: Figures = {
  "kite-dragon": {
    plan: "floater",
    glow: "#ff7a5a",
    bones: `
body: at -30 170 | oval -30 170 8 | bob 6 1.5 | windUp 10 0 20 16 | strike -14 0 -20 | death -20 0 0 -150
  tail: chain -30 170 1, 10 216, 62 226, 92 184, 66 136, 20 108, 14 62, 54 36, 96 56 | beads 15 25 0 7 | cut beads 8 25 0 3 | glow beads 3 25 0 1.4 | plumes 34 25 90 20 | plumes 34 25 -90 20
    sway 2.4 1.7 | windUp -6 -16 | strike 0 -20 | call -6 -10 | hurt -8 | reel 6 6 | death 55 -100
    rag: chain 96 56 2, 110 80 3, 104 104 2.4, 116 128 0 | twin 0 0 -30 80 | sway 9 3
    sail: at 62 226 | from 1 | shape 62 226; 60 262; 94 278; 96 242; | glow limb 64 230 0.6, 92 274 | glow limb 63 260 0.6, 94 244 | twin -50 -8 -50 90
    fire: at 66 136 | from 2 | glow limb 92 184, 66 136, 20 108, 14 62 | glow flames 30 12 80 | aura 50 126 50
  head: at -34 168 | tip -112 156 | shape -24 184, -48 196, -68 186, -84 176, -104 178, -113 170; -108 158; -70 158, -30 150, | limb -106 159, -68 159 | spikes 10 6 -90 5 | eye -66 177 5 | cut arc -46 172 8 1 0 280 | cut oval -103 170 2.4
    limb -50 192 3.4, -42 220 2.4, -20 246 0 | twigs 18 14 55 | limb -34 190, -22 170, -32 150 | flames 28 5 90
    jaw: limb -46 154 7, -76 142 4.4, -102 140 2 | spikes 6 6 -90 9 | rags 24 5 90 10
    rag: chain -104 176 1.2, -116 196 1, -102 214 0.8, -112 232 0 | sway 8 2
  hang: chain -36 152 0.5, -40 110, -30 66, -38 20 | leaves 9 22 70 | leaves 9 22 -70 | sway 2 1.6`,
  },
};
