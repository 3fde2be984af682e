import type { Figures } from "../script.ts";

export const figures: Figures = {
  "antlered-warden": {
    plan: "robed",
    glow: "#56d6ff",
    bones: `
skirt: at 20 0 | shape -18 110; 16 122, 42 112; 50 70, 62 34, 90 4; 60 14; -26 14; -18 60,
  limb -27 18, 20 18, 78 12 | rags 26 11 | limb 44 96, 50 60, 72 18 | fur 18 9 22
  etch limb -12 88, 16 84, 42 90 | etch slits 62 8 -92 70 -78 | cut oval 44 30 2 7 15, 6 26 1.6 6, 28 22 1.4 4
body: at 14 100 | shape -24 152, 0 170, 32 160, 46 126, 46 96, 14 84, -20 98, -24 124,
  limb -24 156 10, 2 158 18, 28 144 17, 42 110 7 | fur 24 6 48 14 | cut limb -4 160, 16 156, 36 136 | cut slits 14 8 25 12
  glow limb 0 132 0.6; 7 119; 0 105; -7 119; 0 132 | glow oval 0 119 1.6 3 | aura 0 119 30
  rune: at 0 119 | from 1 | glow limb 0 105 0.7, 4 92, 0 76 0 | glow twigs 13 9 50 | glow limb 7 119 0.7, 20 126, 34 122 0 | glow twigs 11 8 50
  mane: at 14 150 | from 2 | limb 0 166, 30 158, 46 120 | twigs 50 10 70 36 | glow beads 1.4 9
  head: at -22 162 | shape -16 178, -30 186, -44 179, -52 164, -64 149; -61 144; -48 151, -20 156; | eye -41 169 4.6 40
    limb -22 178 3, -10 183 4.4, 4 182 0 | cut oval -55 154 2.6 0.8 50 | limb -59 145, -48 152 | spikes 4 3 -80
    jaw: limb -32 158 5, -44 146 2.6, -53 138 1 | rags 20 4 90 6
    antler: limb -27 182 3.6, -12 198 3, 8 208 2.4, 20 228 1.6, 16 250 0 | twin -9 0 -6 -80 96 | phase 0 0 0 0 7 7
      limb -17 193 2.4, -21 211 1.6, -14 230 0 | limb -1 204 2.2, -2 221 1.4, 4 238 0 | limb 10 210 2, 28 212 1.4, 42 228 0
      limb 20 228 1.4, 28 235 1, 31 246 0 | limb -20 210 1.2, -27 217 0.8, -28 226 0
      hang: limb 28 212 0.4, 28 198 | leaves 7 4 35 | leaves 7 4 -35 | until 2
      bloom: at 4 220 | from 2 | eye 16 252 3 90, -14 232 3 80, 4 240 3 80, 43 230 3 60, 31 248 2 90
  arm: strand -16 140 10, -40 114 5.5, -68 126 3.6 | rags 20 5 90 8 | oval -70 127 5.5 | windUp 85 -10 | strike 20 -50 | call 45 0
    weapon: at -70 127 | tip -142 172 | limb -26 18 1.4, -52 80 2.2, -70 127 2, -94 190 2.4 | windUp -14 | strike -10 | call -30
      shape -88 184; -104 202, -128 200, -148 172; -126 186, -108 185, -94 170; | limb -94 188 3, -100 202 1.4, -96 214 0
      cut limb -102 191, -116 194, -130 190 | cut beads 2 6 0 0.8 | limb -90 178, -80 152 | thorns 7 7 70
      edge: at -96 174 | from 1 | glow limb -96 173 0, -108 185 1, -126 186 1, -148 172 0
  grip: strand -10 122 8, -24 90 5, -55 88 3.6 | oval -55 88 5 | rags 14 5`,
  },
};
