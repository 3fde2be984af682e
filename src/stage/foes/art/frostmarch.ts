import type { Figures } from "../script.ts";

export const figures: Figures = {
  "rime-lynx": {
    plan: "beast",
    glow: "#8fe6ff",
    bones: `
body: at 6 48 | limb -28 52 10, -12 52 13, 12 56 6.4, 32 58 9 | limb -18 62, 12 60, 36 64 | spikes 26 6.4 62 9 | limb -24 44, -8 41, 12 52 | fur 9 3.4 -50 4 | cut limb -14 58, 8 57 | cut slits 12 5.4 -65 5
  head: at -30 54 | tip -62 54 | shape -28 64, -40 71, -51 67, -56 60; -62 57; -60 51; -46 51, -30 46, | shape -49 67; -46 76, -42 83; -38 76, -37 68; | shape -39 69; -34 76, -29 80; -28 72, -28 62;
    limb -42 82 1, -39 92, -33 100 0 | limb -29 79 1, -24 88, -17 93 0 | limb -30 58, -34 48, -44 46 | fur 17 3 40 | eye -51 61 2.8 30 | limb -58 52 1.3, -57 44 0 | limb -53 52 1, -52 47 0
    limb -58 56, -58 53 | hairs 13 1 -120 13 -70
    jaw: limb -40 48 4, -54 42 1.6 | spikes 3 4 -90 | fur 6 3 120
  tail: strand 38 62 3.4, 48 65 3.6, 55 73 2 | spikes 11 3 -25
  fore: strand -16 48 8, -8 26 4.2, -26 8 3, -32 3 3.6, -38 2 2.4 | fur 7 3.4 40 1 | claw -38 3 175 7 | twin 24
  hind: strand 32 56 10, 22 34 5, 44 22 2.6, 44 4 2.8, 36 2 2.6 | fur 7 3.4 40 1 | twin 13`,
  },
  "old-tusker": {
    plan: "beast",
    glow: "#bff0ff",
    bones: `
body: at 14 58 | shape -26 96, -4 114, 24 104, 54 84, 60 52, 40 36, -18 36, | limb -20 42, 20 38, 56 46 | rags 22 4 | limb -8 112, 24 102, 54 82, 60 54 | fur 11 5 28
  cut limb -2 92, 22 88, 48 74 | cut slits 22 7 -75 14 | limb 14 100 1, 34 140 | limb 36 92 1, 62 122 | limb 28 128, 35 142 | hairs 8 2.4 30 | hairs 8 2.4 -30 | limb 56 114, 63 124 | hairs 8 2.4 30 | hairs 8 2.4 -30 | windUp 16 0 12 6 | strike -6 0 -20 -4 | death -3 0 0 -34
  head: at -22 86 | tip -94 76 | shape -14 104, -28 120, -42 112, -50 90, -50 66, -30 60, -14 72, | limb -40 114, -28 120, -16 108 | fur 9 3.4 70 | eye -41 90 2.6 | strike 0 | call 16 | reel -14 | death 0
    limb -40 66 5.4, -54 42 5.4, -80 36 4.6, -100 58 3.6, -96 88 2.2, -76 100 0 | cut limb -58 40, -80 36, -99 56 | cut beads 1.2 7 | cut arc -24 86 11 0.7 -110 80
    tusk: limb -42 68 4, -58 56 4, -76 60 3, -80 80 0 | far
    trunk: strand -44 78 8, -54 56 6, -50 32 4.4, -54 14 3, -66 14 1.8 | sway 4 1.4 | windUp 50 100 | call 70 90 | strike -25 -30 | death 60
  fore: strand -10 52 12, -13 28 9, -10 10 8, -12 4 9 | fur 7 5 25 | twin 16 | strike 0 0 -18 6 | windUp 0 0 -10 24
  hind: strand 44 52 13, 39 28 9, 46 10 8, 44 4 9 | fur 7 5 25 | twin -14`,
  },
  "snow-wraith": {
    plan: "floater",
    glow: "#9fe4ff",
    bones: `
body: at 0 76 | shape -14 104, 0 110, 14 102, 10 82, 14 62; -4 62; -8 82, | limb -8 106, 14 103 | spikes 14 5 70 | cut limb 0 100, 3 78 | cut slits 8 4 -65 | cut slits 8 4 65
  tail: strand 5 68 9, 8 46 9, 24 30 6, 44 30 3, 56 18 0 | fur 26 5 -22 12 | fur 20 7 20 | cut slits 9 12 5 | strike -20 -10
  head: at -4 108 | shape 6 106; 8 120, -2 130, -14 126, -20 116; -13 116, -11 108, -15 102; | eye -11 119 2.6 | arc -4 118 10 0 30 140 | spikes 15 4 -90 22
    rag: strand 6 122 4, 22 118 4, 36 124 3, 54 118 0 | fur 16 5 -20
  hand: strand 10 100 3, 26 88 2, 40 94 1.3 | claw 40 94 10 13 | rags 16 4
  arm: strand -10 100 3, -24 84 2, -42 88 1.3 | tip -56 90 | claw -42 88 165 15 | rags 22 3.4 90 8 | windUp 55 0 | strike 50 -30
    halo: arc -52 108 1 | glow hairs 11 1.05 -90 | glow arc -52 108 7 | glow beads 1.2 7.33 | aura -52 108 22 | spin 30`,
  },
};
