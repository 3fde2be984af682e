import type { Figures } from "../script.ts";

export const figures: Figures = {
  "bell-mourner": {
    plan: "robed",
    glow: "#ffb070",
    bones: `
skirt: at -4 0 | shape -18 98; 18 102; 28 56, 52 20, 96 0; -52 0; -32 44, | etch limb -14 88, 18 88 | etch slits 54 5 -102 54 -76 | cut limb -42 6, 58 6 | cut plumes 20 10 90 10 | cut limb -32 31, 38 24 | cut beads 1.6 10
body: at 0 90 | shape -46 146, -24 162, 4 150, 20 120, 20 84; -20 84; -14 112, -30 130, | windUp 20 | strike -28 0 -4 -6 | limb -36 150 1, -20 120, 18 104 | cut beads 1.6 6
  bell: at 10 150 | sway 3 1.5 | windUp 12 | strike 6 | call -14 | hurt 10 | death 95 0 30 -20
    shape 36 238, 62 236, 78 214, 80 178, 88 146, 108 120; 52 124, -12 160; 8 180, 16 214, | arc 52 247 10 2.6 | cut limb 4 162, 50 136, 94 126 | cut beads 2.4 8 | cut limb 24 218 0, 48 212 1.2, 74 208 0
    cut limb 49 206 1, 46 150 0 | cut curls 30 15 60 | cut curls 30 15 -60
    crack: at 74 126 | from 1 | glow limb 72 126 2; 66 146; 76 160; 64 182; 68 200 0 | glow twigs 14 14 60 | aura 70 156 40
    peal: at 50 190 | from 2 | flap 5 6 | glow arc 48 190 62 0.8 -20 60 | glow arc 48 190 72 0.5 -10 50 | glow arc 48 190 58 0.8 110 160 | glow limb 10 160 1.6; 22 172; 18 186; 28 200 0
    hang: limb 62 126 2, 62 100 | oval 62 94 7 | limb 62 88 1, 62 56 | beads 2.4 7
  head: at -40 150 | limb -38 150 4, -54 158 | shape -46 168, -60 176, -72 168, -74 160; -80 152; -74 151; -74 146, -70 140; -54 150, | eye -68 161 3 -25 | glow limb -68 156 0.7, -66 144 0 | arc -60 162 13 0 40 150 | hairs 26 3.4 -90 | arc -60 162 30 0.6 35 155 | reel -16
    hang: at -50 168 | shape -56 174; -38 160, -34 120, -40 92; -54 104; -52 140, | cut limb -46 150, -45 104 | cut beads 2 7 | limb -54 106, -38 94 | rags 20 4 | sway 3 1.6 | until 2
  arm: strand -22 134 6, -50 96 4, -86 98 2.4 | rags 34 5 90 12 | claw -84 98 190 10 | windUp 110 0 | strike 35 -20
    weapon: at -88 98 | tip -94 56 | limb -88 104 1.6, -91 78 | vase -92 80, -84 74, -82 58, -77 52; -92 52 | oval -92 49 3 | cut limb -102 58, -82 58 | cut beads 1.4 5 | aura -92 50 16 | windUp 20 | strike 20 | call 0`,
  },
};
