import type { Figures } from "../script.ts";

export const figures: Figures = {
  "deep-smith": {
    plan: "hulk",
    glow: "#ffb030",
    bones: `
anvil: at -66 0 | shape -118 62; -40 64; -40 52; -54 44, -56 22, -40 0; -94 0; -78 22, -82 44, -100 52, | glow limb -92 67 2, -56 67 | glow hairs 14 7 120 14 60 | aura -74 68 30 | cut arc -67 52 5 1
body: at 30 80 | shape -16 166, 4 192, 48 198, 76 174, 62 136, 48 108, 54 76; 6 76; 10 108, -6 136, | shape 6 100; 52 100; 66 40; 30 30, -4 42; | cut limb 4 48, 30 40, 60 47 | cut beads 2 7 | cut limb 12 92, 48 92 | cut slits 34 9 -100 34 -80 | limb -4 44, 30 32, 66 42 | rags 12 7
  cut arc 28 146 25 0 | cut beads 1.8 8 | glow limb 13 134, 45 134 | glow slits 28 6.4 90 | aura 28 146 52 | limb 46 194 6; 50 230 5 | limb 42 232 2.4, 58 231 | spikes 8 5 90 | limb 62 184 5; 72 212 4 | limb 66 216 2, 79 211
  windUp 12 0 6 2 | strike -22 0 -14 -8
  fire: at 50 234 | from 1 | glow limb 44 236, 58 235 | glow flames 36 4 85 | glow limb 68 218, 78 214 | glow flames 26 4 90 | flap 8 7
  vein: at 28 140 | from 2 | glow limb 50 160 1.2, 60 172, 54 190 0 | glow twigs 14 10 50 | glow limb 8 162 1.2, 2 174, 12 188 0 | glow twigs 14 10 -50 | glow limb 28 120 1.2, 24 100, 30 78 0 | glow twigs 16 11 50
  head: at -6 184 | shape 6 200, -8 218, -28 216, -36 204; -34 201; -44 190; -34 187; -4 178, | eye -27 203 3.4 | limb -8 212 5, 10 222 4, 12 244 2, 0 254 0 | spikes 5 6 -80 | limb -24 214 4, -34 228 2.6, -28 244 0
    hang: at -26 188 | limb -36 188, -12 182 | rags 40 3.4 90 24 | limb -30 184 2, -32 132 1 | beads 3.4 7 0 2 | sway 2 1.4
  arm: strand -6 168 12, -52 150 7, -78 178 5.4 | oval -79 180 7.4 | limb -62 161 9, -71 171 8 | spikes 9 5 90 | windUp 55 -25 | strike -10 -50 | call 30
    weapon: at -79 180 | tip -104 232 | limb -74 158 2.4, -90 240 | shape -110 212; -117 248; -104 250; -101 245; -78 249; -76 255; -62 257; -56 222; -70 219; -73 224; -95 220; -97 214; | glow limb -111 219 1.2, -115 242 | cut limb -104 232, -72 241 | cut beads 3 10 | strike -30 | windUp 10 | call -20
  hand: strand 4 132 9, -18 100 6, -50 102 4.4 | oval -52 102 6.4 | limb -46 110 1.5, -72 82, -70 70 | limb -56 112 1.5, -64 84, -78 72 | windUp 25 | call 30 | strike -10 | death -60
  hand: strand 66 174 11, 102 158 6.4, 110 192 5 | oval 110 194 7 | limb 109 180 2, 112 226 | shape 94 230; 104 238; 124 238; 123 220; 104 222; | windUp -20 | strike -50 | call -20
  hand: strand 56 138 9, 88 116 6, 100 90 4.4 | claw 100 92 -80 17
    hang: limb 104 82 0.7, 104 40 | beads 2.6 7 | limb 104 42 2, 96 30, 106 22, 112 32 0
  leg: strand 14 76 14, -8 42 9, 0 10 8, -22 4 5
  leg: strand 46 76 14, 60 42 9, 78 10 8, 58 4 5`,
  },
};
