import type { Figures } from "../script.ts";

export const figures: Figures = {
  "deep-smith": {
    plan: "hulk",
    glow: "#ffb030",
    bones: `
anvil: at -66 0 | shape -122 62; -40 64; -40 52; -54 44, -56 22, -40 0; -94 0; -78 22, -82 44, -102 50, | glow limb -92 67 2, -56 67 | aura -74 68 30 | death 0 0 0 -6
body: at 30 78 | shape -22 168, 4 200, 50 202, 80 170, 66 124, 58 72; 2 72; -6 120, | shape 0 96; 58 96; 64 30; 30 24, -6 32; | cut limb 2 38, 58 36 | cut beads 2 8
  glow vase 28 158, 42 150, 46 126; 28 126 | aura 28 138 50 | limb 48 196 7; 52 232 6 | limb 43 234 3, 61 233 | limb 66 184 6; 78 212 5 | windUp 12 0 6 2 | strike -22 0 -14 -8 | death -62 0 30 -52
  fire: at 52 234 | from 1 | glow limb 46 236, 60 235 | glow flames 34 4 85 | glow limb 74 218, 84 214 | glow flames 24 4 90 | flap 8 7
  vein: at 28 140 | from 2 | glow limb 44 146 1.2, 60 164, 58 188 0 | glow twigs 14 10 50 | glow limb 12 146 1.2, 0 164, 6 186 0 | glow twigs 14 10 -50 | glow limb 28 122 1.2, 24 100, 30 60 0 | glow twigs 16 11 50
  head: at -6 188 | shape 10 204, -4 220, -24 216, -30 204; -38 194; -28 190; 2 180, | eye -21 203 3.4 | limb -6 214 5, 6 230 3.6, -2 250 0 | limb -20 214 4, -34 228 2.6, -30 244 0 | limb -30 192, -2 184 | rags 50 3.6 90 30
  arm: chain -10 172 13, -48 158 9, -72 184 6.4 | oval -73 186 9 | beads 11 44 | windUp 75 20 | strike -10 -50 | call 40
    weapon: at -73 186 | tip -100 232 | limb -68 166 2.6, -84 238 | shape -110 216; -116 246; -62 260; -50 250; -58 230; | glow limb -108 221 1.2, -112 243 | etch limb -100 234, -64 244 | etch beads 3 10 | strike -30 | windUp 0 | call -20
  hand: chain 0 138 10, -22 104 7, -52 102 5 | oval -54 102 7 | limb -48 110 1.6, -72 82, -70 70 | limb -56 110 1.6, -64 84, -78 72 | windUp 25 | call 30 | strike -10
  hand: chain 68 174 12, 104 164 8, 110 196 6 | oval 110 198 8 | limb 108 184 2, 112 226 | shape 98 222; 99 238; 126 236; 125 220; | far | windUp -20 | strike -50 | call -20
  hand: chain 62 138 10, 96 122 7, 98 90 5 | claw 98 92 -100 17
  leg: chain 12 76 15, -6 42 11, 0 10 9, -20 5 6
  leg: chain 48 76 15, 58 42 11, 74 10 9, 56 5 6`,
  },
};
