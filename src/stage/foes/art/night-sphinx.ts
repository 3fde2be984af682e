import type { Figures } from "../script.ts";

export const figures: Figures = {
  "night-sphinx": {
    plan: "beast",
    glow: "#9fc4ff",
    bones: `
body: at 44 56 | limb -30 92 30, 10 68 24, 58 50 26 | cut arc -30 124 32 0 225 320 | cut plumes 20 8 -90 | cut arc 56 48 16 0 -60 150 | cut beads 1.8 7 | windUp 24 0 8 0 | strike -8 0 -30 0 | death -8 0 0 -26
  wing: limb -4 104 14, 26 150 11, 34 200 8, 58 240 4, 82 250 2 | plumes 62 8 -85 40 -25 | plumes 34 6 -70 | cut limb 34 130, 50 176, 62 220 | cut beads 2.6 11 | twin -10 0 -16 92 | windUp -25
    stars: at 40 180 | from 1 | glow limb 30 128 0.4; 62 150; 46 180; 78 200; 58 226 | eye 30 128 2, 62 150 3, 46 180 2, 78 200 3, 58 226 2
  head: at -38 120 | shape -22 118; -2 132; -8 172, -30 196, -58 192; -62 178; -62 172; -71 158; -64 156; -66 151; -63 148; -62 140; -46 138, -52 106; | eye -54 171 4 10 | near
    etch limb -40 190, -38 160, -38 120 | cut slits 26 8 80 | limb -60 141 3, -63 122 2.4, -68 118 0 | limb -56 190 2, -66 198, -62 208, -69 210 0 | windUp -14 | call 14 | reel -18 | death -55
    moon: at -34 196 | shape -34 194, -12 206, -10 232, -22 246; -20 226, -34 212, -50 224, -50 246; -60 228, -54 204, | glow oval -35 230 5 | aura -35 230 26
    halo: arc -35 230 30 0 | glow hairs 16 9 -90 | from 2 | spin 9
  tail: strand 80 42 4.4, 104 36 3.4, 114 64 2.6, 102 90 2 | oval 102 92 4 | leaves 14 30 20 | arc 102 92 2 0 40 160 | flames 16 1.2 -90
  fore: strand -38 80 16, -34 42 10, -48 10 7, -64 6 6 | tip -74 6 | claw -66 7 172 15 | twin 24 | windUp 0 0 -50 104 | strike 0 0 -78 54
  hind: strand 62 48 24, 30 32 13, 70 9 7, 36 6 6 | claw 34 7 172 13`,
  },
};
