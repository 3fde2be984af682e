import type { Figures } from "../script.ts";

export const figures: Figures = {
  "rose-widow": {
    plan: "robed",
    glow: "#ff5f8f",
    bones: `
skirt: at 16 0 | windUp 3 0 0 0 8 -14 | shape 6 142; 24 142; 52 116, 72 66, 84 24, 106 0; -56 0; -42 50, -22 110,
  cut limb -44 12, 84 12 | cut plumes 20 11 90 | cut limb -40 42, 16 36, 70 42 | cut beads 2.4 8 | cut limb 14 132 0.6, 8 112, 16 96 | cut leaves 12 9 60 | cut limb -4 106 0.6, -18 78, -22 50 | cut leaves 13 8 50 | cut leaves 13 8 -50
  cut limb 36 106 0.6, 50 78, 54 50 | cut leaves 13 8 50 | cut leaves 13 8 -50 | cut arc 16 72 5 1 0 250 | cut arc 16 72 10 1.1 150 400 | cut arc 16 72 15 1.2 -30 90 | cut arc 16 72 15 1.2 110 300 | cut arc 16 72 20 0 | cut beads 1.3 7
  limb -20 112 1, -40 56, -58 4 | thorns 10 9 -70 | limb 44 124 1, 72 68, 88 20 | thorns 11 9 70 | curls 26 30 80
  bloom: at 16 72 | from 1 | glow arc 16 72 7 1.6 | glow plumes 16 5.5 -65 | aura 16 72 56 | spin 6
  briar: at 16 30 | from 1 | limb -36 10 2, -72 30, -76 62 1.2, -62 68, -62 58 0 | thorns 9 8 70 | leaves 13 16 -60 | twin 4 0 0 -100
body: at 15 132 | windUp 28 0 4 6 | shape -2 186, 14 192, 28 186, 23 160, 21 144, 26 128; 4 128; 9 146, -3 170, | limb 10 188 3, 7 204 | glow vase 12 174, 15 174; 12 166; 15 158; 12 158
  arc 14 188 6 0 -20 80 | plumes 24 1.5 -90
  head: at 8 200 | shape 14 216, 2 224, -6 218, -7 213; -11 207; -7 206; -7 202, -4 197; 10 202, | eye -3 213 2.6 | oval 12 228 9 | arc 12 228 5 | plumes 14 4 -60 | cut arc 12 228 6 0.6 0 270 | glow arc 12 228 2.4 0.6 90 360
    crown: at 8 222 | from 2 | arc 8 222 16 0 20 170 | twigs 32 6 -90 | eye -2 219 1.6, 4 214 1.6
  arm: strand 2 184 4, -42 226 2.8, -78 192 2.2, -92 140 0 | tip -92 140 | thorns 7 10 -60 | windUp 20 10 | strike -5 45 | call 25 | reel -20 | death 10 60
  hand: strand 2 172 3.4, -46 180 2.4, -70 150 1.8, -70 112 0 | thorns 6 10 -60 | windUp 25 15 | strike 10 40 | call 30 | death 40
  hand: strand 26 184 4, 72 232 2.8, 104 196 2.2, 112 146 0 | thorns 7 10 60 | windUp -25 -30 | strike -50 -30 | call -25 | death 100
  hand: strand 24 174 3.4, 70 186 2.4, 92 156 1.8, 92 120 0 | thorns 6 10 60 | death 90
  hand: strand 14 186 3, -18 252 2.2, -56 256 1.6, -80 232 0 | from 2 | thorns 6 10 -60 | twin 6 0 0 -100 | windUp 20 | strike -30 | call 10
  hand: strand 2 180 3, -10 154 2.2, -32 156 1.5 | claw -32 156 160 9 | rags 14 4 | windUp 40 | call 60`,
  },
};
