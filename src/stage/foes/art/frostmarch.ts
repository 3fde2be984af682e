import type { Figures } from "../script.ts";

export const figures: Figures = {
  "rime-lynx": {
    plan: "beast",
    glow: "#8fe6ff",
    bones: `
body: at 6 52 | limb -22 58 11, -8 52 13, 14 56 8, 32 58 10 | limb -14 62, 14 62, 36 64 | spikes 20 7 58 8 | limb -20 46, 10 49 | fur 8 4 -55 4 | cut limb -12 58, 14 57, 34 60 | cut slits 10 7 -60 5
  head: at -26 62 | tip -54 62 | shape -24 72, -36 78, -46 73, -50 67, -55 64; -52 59; -40 58, -24 54, | shape -42 75; -39 92; -31 76; | shape -33 76; -27 91; -23 70;
    limb -39 90 1.1, -37 100, -32 108 0 | limb -27 89 1.1, -23 99, -17 105 0 | limb -28 66, -32 56, -42 54 | fur 18 3.4 55 | eye -44 68 2.8 | limb -51 60 1.2, -50 53 0
    jaw: limb -36 57 4, -49 54 1.6 | fur 7 3 100
  tail: chain 38 62 3.4, 48 66 4, 52 76 3 | spikes 8 3 -35
  fore: chain -14 50 8, -10 28 4.6, -22 8 3.4, -28 3 4, -33 3 3 | fur 6 4 40 2 | twin 20
  hind: chain 32 56 11, 22 34 5.6, 42 21 3, 40 4 3.2, 32 3 3.4 | fur 7 4 40 2 | twin 14`,
  },
  "old-tusker": {
    plan: "beast",
    glow: "#bff0ff",
    bones: `
body: at 14 58 | shape -26 96, -4 114, 24 104, 54 84, 60 52, 40 36, -18 36, | limb -20 42, 20 38, 56 46 | rags 22 4 | limb -8 112, 24 102, 54 82, 60 54 | fur 11 5 28
  cut limb -2 92, 22 88, 48 74 | cut slits 22 7 -75 14 | limb 14 100 1, 34 140 | limb 36 92 1, 62 122 | limb 28 128, 35 142 | hairs 8 2.4 30 | hairs 8 2.4 -30 | limb 56 114, 63 124 | hairs 8 2.4 30 | hairs 8 2.4 -30 | windUp 16 0 12 6 | strike -6 0 -20 -4 | death -3 0 0 -34
  head: at -22 86 | tip -94 76 | shape -14 104, -28 120, -42 112, -50 90, -50 66, -30 60, -14 72, | limb -40 114, -28 120, -16 108 | fur 9 3.4 70 | eye -41 90 2.6 | strike 0 | call 16 | reel -14 | death 0
    limb -40 66 5, -54 44 5, -78 38 4.2, -96 56 3, -94 80 1.6, -82 90 0 | cut limb -58 43, -78 38, -94 54 | cut beads 1.2 7 | etch arc -20 86 12 0.8 -110 80
    tusk: limb -42 68 4, -58 56 4, -74 58 3, -80 72 0 | far
    trunk: chain -44 78 8, -54 56 6, -50 32 4.4, -54 14 3, -66 14 1.8 | sway 4 1.4 | windUp 50 100 | call 70 90 | strike -25 -30 | death 60
  fore: chain -10 52 12, -13 28 9, -10 10 8, -12 4 9 | fur 7 5 25 | twin 16 | strike 0 0 -18 6 | windUp 0 0 -10 24
  hind: chain 44 52 13, 39 28 9, 46 10 8, 44 4 9 | fur 7 5 25 | twin -14`,
  },
  "snow-wraith": {
    plan: "floater",
    glow: "#9fe4ff",
    bones: `
body: at 0 76 | shape -14 104, 0 110, 14 102, 10 82, 14 62; -4 62; -8 82, | limb -8 106, 14 103 | spikes 14 5 70 | cut limb 0 100, 3 78 | cut slits 8 4 -65 | cut slits 8 4 65
  tail: chain 5 68 9, 8 46 9, 24 30 6, 44 30 3, 56 18 0 | fur 26 5 -22 12 | fur 20 7 20 | cut slits 9 12 5 | strike -20 -10
  head: at -4 108 | shape 6 106; 8 120, -2 130, -14 126, -20 116; -13 116, -11 108, -15 102; | eye -11 119 2.6 | arc -4 118 10 0 30 140 | spikes 15 4 -90 22
    rag: chain 6 122 4, 22 118 4, 36 124 3, 54 118 0 | fur 16 5 -20
  hand: chain 10 100 3, 26 88 2, 40 94 1.3 | claw 40 94 10 13 | rags 16 4
  arm: chain -10 100 3, -24 84 2, -42 88 1.3 | tip -56 90 | claw -42 88 165 15 | rags 22 3.4 90 8 | windUp 55 0 | strike 50 -30
    halo: arc -52 108 1 | glow hairs 11 1.05 -90 | glow arc -52 108 7 | glow beads 1.2 7.33 | aura -52 108 22 | spin 30`,
  },
};
