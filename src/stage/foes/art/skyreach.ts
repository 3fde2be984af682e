import type { Figures } from "../script.ts";

export const figures: Figures = {
  "cliff-harpy": {
    plan: "flyer",
    glow: "#ffb04a",
    bones: `
body: at 0 76 | shape -8 102, 2 102, 4 86, 13 70, 6 58, -5 66, -3 80, -12 92, | limb -4 70, 4 60, 13 66 | fur 9 3.4 -80 | windUp 24 0 14 20 | strike 30 0 -20 | death -70 0 0 -62
  head: at -5 102 | limb -4 100 2.2, -11 109 | shape -7 117, -15 121, -21 116, -21 113; -26 108; -21 108; -21 102; -13 105, | eye -18 113 2
    limb -19 119, -8 118, -6 111 | flames 24 2.4 60 16 70 | strike -20
  wing: limb 2 96 4, 24 102 3.4, 36 126 2.4, 52 138 1 | plumes 22 4.6 -95 34 -25 | cut limb 26 94, 40 110, 46 124 | cut slits 9 5 -60 | twin -2 2 -42 85 | flap 14 5 | sway 12 5 | strike -10
  tail: arc 9 66 4 2 -70 0 | plumes 34 1.2 -90 | strike -30
  hand: strand 0 66 6, -16 56 3, -10 40 1.4, -22 32 | tip -30 28 | claw -22 32 205 15 | fur 7 3 40 0 | twin 6 0 -28 | windUp 20 -30 | strike 35 10`,
  },
  "cloud-ram": {
    plan: "beast",
    glow: "#ffe08a",
    bones: `
body: at 10 50 | limb -34 74 9, -14 58 17, 14 54 15, 34 54 14 | shape -26 60, -6 72, 20 68, 46 62, 46 46, 14 42, -20 40, | beads 7 11 | curls 18 10 80
  cut arc 0 54 7 0.7 150 400 | cut arc 12 58 8 0.7 0 190 | cut arc 24 53 6 0.7 -120 110 | cut limb -2 47 0.7, 40 48 0 | windUp 24 0 14 10 | strike -6 0 -24 0
  head: at -34 76 | tip -60 92 | shape -32 86, -46 90, -57 80, -68 64; -63 58; -50 63, -34 66, | eye -52 77 2.6 40 | limb -58 62, -44 64 | rags 13 3 | windUp -36 | strike -34
    horn: limb -48 86 6, -46 106 6.4, -28 118 5.6, -10 108 4.6, -11 90 3.4, -25 87 2.4, -31 99 1.6, -22 103 0 | cut slits 5 5 90 2 | spikes 4 5 80 | twin -2 0 -24 85
  tail: limb 48 60 4, 58 64 4 | curls 16 4 50
  fore: strand -12 44 7, -17 24 3, -13 7 2, -17 1 2.8 | twin 14 | windUp 0 0 -6 38 | strike 0 0 -20 14
  hind: strand 36 46 9, 30 29 4.4, 44 18 2.2, 41 1 2.6 | twin 13`,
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
