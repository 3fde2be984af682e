import type { Figures } from "../script.ts";

export const figures: Figures = {
  "bell-mourner": {
    plan: "robed",
    glow: "#ffb070",
    bones: `
skirt: at -4 0 | shape -26 96; 22 100; 30 50, 58 2; -50 2; -36 50, | limb -50 8, 56 8 | rags 12 6 | etch limb -22 84, 20 84 | etch slits 66 7 -98 66 -78 | cut limb -42 14, 44 14 | cut slits 12 7 90
body: at -2 88 | shape -50 144, -26 166, 6 154, 24 120, 22 82; -26 82; -30 116, | windUp 20 | strike -28 0 -4 -6
  bell: at 12 150 | sway 3 1.5 | windUp 16 | strike -30 | call -14 | hurt 10 | death 95 0 30 -20
    shape 30 236, 56 238, 76 218, 82 180, 92 146, 112 122; 56 116, -4 150; 10 176, 14 212, | arc 46 246 11 3 | etch limb 6 164 1, 52 138, 98 132 | cut limb 20 212, 46 204, 76 204 | cut beads 2.4 8 | limb 52 196, 50 148 | etch plumes 18 10 50 | etch plumes 18 10 -50
    crack: at 74 126 | from 1 | glow limb 76 120 2; 68 146; 78 160; 64 182; 68 200 0 | aura 72 156 36
    peal: at 50 190 | from 2 | flap 5 6 | glow arc 48 190 66 0.8 -20 60 | glow arc 48 190 76 0.5 -10 50 | glow arc 48 190 62 0.8 110 160 | glow limb 68 146 1.4; 44 156; 34 176; 22 180 0
    hang: limb 62 122 2, 62 96 | oval 62 90 8 | limb 62 84 1, 64 50 | hairs 12 14 20
  head: at -42 148 | shape -30 164, -50 172, -68 162, -74 142; -66 146, -64 138; -58 124; -36 134, | eye -63 151 3 -25 | glow limb -63 146 0.7, -61 130 0 | arc -52 156 13 0 50 150 | hairs 20 4 -90 | reel -16
    hang: at -68 150 | shape -70 156; -78 126, -76 92; -56 100; -62 128, | cut limb -71 138, -69 100 | cut beads 1.8 6 | limb -76 94, -56 102 | rags 16 4 | sway 3 1.6
  arm: chain -30 138 7, -46 98 5, -82 84 2.6 | rags 30 5 90 12 | claw -80 84 180 10 | windUp 120 10 | strike 45 -20
    weapon: at -84 84 | tip -100 42 | limb -83 90 1.8, -92 62 | shape -90 66, -82 58, -82 38; -114 46; -102 60, | oval -99 38 3 | glow limb -108 48 0.7, -86 42 | windUp 20 | strike 20 | call 0`,
  },
};
