import type { Figures } from "../script.ts";

export const figures: Figures = {
  "cliff-harpy": {
    plan: "flyer",
    glow: "#ffb04a",
    bones: `
body: at 0 76 | shape -8 104, 2 104, 6 90, 14 70, 6 58, -6 66, -5 82, -13 92, | limb -5 70, 4 60, 13 66 | fur 9 3.4 -80 | windUp 24 0 14 20 | strike 30 0 -20
  head: at -5 104 | limb -4 102 2.6, -7 110 | shape -2 118, -10 122, -16 117, -16 114; -20 110; -16 109; -15 104; -8 106, | eye -13 114 2
    limb -12 121, -2 118, -1 110 | flames 22 2.6 50 16 80 | strike -20
  wing: limb 2 98 4, 18 116 3.4, 24 140 2.4, 42 154 1 | plumes 20 4.6 -110 38 -25 | cut limb 18 108, 28 122, 32 138 | cut slits 9 5 -70 | twin -6 0 -14 -75 90 | flap 14 5 | sway 12 5 | strike 15
  tail: limb 10 66 3, 20 54 1 | plumes 28 3.4 25 34 -25
  hand: chain 0 66 6, -14 52 3, -8 38 1.4, -16 28 | tip -22 22 | claw -16 28 215 13 | twin 6 0 -28 | windUp 20 -30 | strike 45 10`,
  },
  "cloud-ram": {
    plan: "beast",
    glow: "#ffe08a",
    bones: `
body: at 10 50 | limb -14 60 19, 14 56 18, 34 56 16 | shape -28 64, -10 78, 20 74, 46 66, 46 44, 10 38, -22 42, | beads 8 11 | curls 20 9 80
  etch limb -12 56, 14 52, 40 54 | etch curls 22 12 70 | windUp 24 0 14 10 | strike -6 0 -24 0
  head: at -26 68 | tip -56 84 | shape -24 80, -40 84, -52 74, -63 58; -58 51; -44 55, -26 56, | eye -48 70 2.6 40 | limb -54 54, -36 55 | rags 12 3.4 | windUp -36 | strike -34
    horn: limb -42 80 7, -38 100 7.4, -18 108 6.6, -2 94 5.4, -6 74 4.2, -22 72 3, -26 85 2, -17 90 0 | etch spikes 8 5 90 4 | spikes 4 5 80 | near
    horn: limb -46 80 5, -54 96 4.4, -68 98 3, -74 86 0 | spikes 3 4 -80 | far
  tail: limb 48 62 4, 60 64 5 | curls 14 5 50
  fore: chain -12 44 7, -16 24 3.2, -13 7 2.2, -16 1 3 | twin 14 | windUp 0 0 -6 38 | strike 0 0 -20 14
  hind: chain 36 46 9, 30 29 4.4, 42 18 2.4, 39 1 2.8 | twin 13`,
  },
  "razor-swift": {
    plan: "flyer",
    glow: "#7fe0ff",
    size: 0.75,
    bones: `
body: at 0 66 | tip -32 64 | limb -32 64 0, -20 67 4.4, -6 66 6, 16 60 2 | eye -20 68 2 10 | limb -20 71, -8 71 | spikes 8 3 25 | strike -6 0 -20
  wing: shape -10 68; -10 86, 6 102, 40 110; 14 96, 5 84, 4 66; | cut limb -4 74 0, -2 87 1.2, 16 101 0 | limb 3 70, 5 84, 16 97 | spikes 9 4 -60 4 | flap 24 12
  wing: shape -10 64; -8 48, 6 36, 34 32; 12 42, 4 52, 4 64; | cut limb -3 59 0, 0 48 1, 14 38 0 | flap 24 12 | strike -30 | death -40
  tail: shape 12 63; 30 64, 56 74; 36 62, 26 59; 36 56, 54 48; 28 54, 12 57;`,
  },
};
