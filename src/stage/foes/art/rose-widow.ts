import type { Figures } from "../script.ts";

export const figures: Figures = {
  "rose-widow": {
    plan: "robed",
    glow: "#ff5f8f",
    bones: `
skirt: at 16 0 | shape 6 142; 24 142; 52 116, 72 66, 84 24, 106 0; -56 0; -42 50, -22 110,
  cut limb -44 12, 84 12 | cut plumes 20 11 90 | cut limb -40 42, 16 36, 70 42 | cut beads 2.4 8 | cut limb 15 130 1, 15 50 0 | cut curls 22 19 65 50 | cut curls 22 19 -65 50
  limb -20 112 1, -40 56, -58 4 | thorns 10 9 -70 | limb 44 124 1, 72 68, 88 20 | thorns 11 9 70 | curls 26 30 80
  bloom: at 16 70 | from 1 | glow arc -22 66 2 | glow plumes 7 2.5 -90 | glow arc 20 84 2 | glow plumes 8 2.5 -90 | glow arc 54 60 2 | glow plumes 7 2.5 -90 | aura -22 66 20, 20 84 22, 54 60 20
body: at 15 132 | shape -2 186, 14 192, 28 186, 23 160, 21 144, 26 128; 4 128; 9 146, -3 170, | limb 10 188 3, 7 204 | glow vase 12 174, 15 174; 12 166; 15 158; 12 158
  limb 14 190, 26 186 | hairs 30 1.6 70 26 10
  head: at 8 200 | shape 14 216, 2 224, -6 218, -7 213; -11 207; -7 206; -7 202, -4 197; 10 202, | eye -3 213 2.6 | oval 12 228 9 | arc 12 228 5 | plumes 14 4 -60 | cut arc 12 228 6 0.6 0 270 | glow arc 12 228 2.4 0.6 90 360
    crown: at 8 222 | from 2 | arc 8 222 16 0 20 170 | twigs 32 6 -90 | eye -2 219 1.6, 4 214 1.6
  arm: chain 2 184 4, -42 226 2.8, -78 192 2.2, -92 140 0 | tip -92 140 | thorns 7 10 -60 | windUp 35 40 | strike -5 45 | call 25 | reel -20 | death 10 60
  hand: chain 2 172 3.4, -46 180 2.4, -70 150 1.8, -70 112 0 | thorns 6 10 -60 | windUp 45 20 | strike 10 40 | call 30 | death 40
  hand: chain 26 184 4, 72 232 2.8, 104 196 2.2, 112 146 0 | thorns 7 10 60 | windUp -25 -30 | strike -50 -30 | call -25 | death 100
  hand: chain 24 174 3.4, 70 186 2.4, 92 156 1.8, 92 120 0 | thorns 6 10 60 | death 90
  hand: chain 14 186 3, -18 252 2.2, -56 256 1.6, -80 232 0 | from 2 | thorns 6 10 -60 | twin 6 0 0 -100 | windUp 20 | strike -30 | call 10
  hand: chain 2 180 3, -10 154 2.2, -32 156 1.5 | claw -32 156 160 9 | rags 14 4 | windUp 40 | call 60`,
  },
};
