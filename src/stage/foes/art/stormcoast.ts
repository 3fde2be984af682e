import type { Figures } from "../script.ts";

export const figures: Figures = {
  "wreck-crab": {
    plan: "crawler",
    glow: "#7fffe0",
    bones: `
body: at 6 26 | oval -6 29 28 9 | shape -34 78; -12 64, 22 62, 38 68; 40 80; 60 84; 56 54, 40 34, 0 32, -22 48, | limb -30 74 2, -54 90 0.6 | windUp 12 0 10 6
  etch limb -24 62 0.6, 10 52, 56 60 | etch limb -18 50 0.6, 10 42, 48 46 | glow oval -6 56 2.4, 12 55 2.4, 30 57 2.4, 49 72 2.4 | aura 12 55 18
  limb -10 70 0.7, 12 67, 36 72 | hairs 8 4 -90 | limb 12 60 2.2, 20 124 1.4 | limb -2 110 1.1, 42 104 | limb 20 122 0.4, -50 88 | limb 44 38, 56 54 | rags 16 4
  rag: at 20 107 | shape 1 109; 40 104; 46 90, 42 76; 35 88; 30 78; 24 92; 16 80; 10 90; 5 84; 6 98, | cut oval 30 97 2.4 4, 14 99 1.6 2.6 | sway 2 2 | strike -6
  head: limb -26 32 1.6, -34 46 1, -38 56 2.4 | eye -38 57 2.4 | twin 6 0 16 90
  arm: strand -26 24 5, -40 13 4.4, -52 24 6 | tip -88 34 | shape -46 22, -48 40, -66 50, -82 45, -91 32; -76 37, -64 30, -60 18, | limb -50 42, -66 50, -84 43 | thorns 5 6 -70 | limb -86 35, -68 34 | spikes 4 4 -90 | twin 4 -4 -14 70 | windUp 30 -10 -10 14
    jaw: limb -58 22 6, -74 18 4, -88 25 0 | spikes 3 4 -90
  leg: strand -8 28 4, -22 16 3.2; -18 0 0 | thorns 4 5 -70 | twin 14
  leg: strand 8 28 4, 26 17 3.2; 24 0 0 | thorns 4 5 70 | twin -12
  leg: strand 20 30 4, 50 22 3.2; 56 0 0 | thorns 4 5 70 | twin -12`,
  },
  "storm-eel": {
    plan: "floater",
    glow: "#aee6ff",
    bones: `
body: at 0 70 | oval 0 70 7 | windUp 10 0 12 10 | strike -10 0 -14
  tail: strand 0 70 8, -10 46 7.4, 6 26 6.4, 32 32 5, 42 56 3.4, 60 66 0 | hairs 14 2.4 -55 8 | fur 8 4 -45 | glow beads 1.1 8 | windUp -10 -40 | strike -20 40 | death 0 30
  neck: strand 0 70 8, 14 92 7.6, 6 114 7, -14 118 6.4 | hairs 12 2.4 -55 22 | fur 9 4 -45 14 | glow beads 1.1 8 | strike -45 -10
    head: at -14 118 | tip -52 110 | shape -8 125, -26 126, -42 118, -53 112; -48 109; -30 113, -10 110, | limb -50 111, -28 113 | spikes 7 4 -100 3 | eye -33 119 2.6 | windUp -30 | strike 50
      jaw: limb -18 112 4, -34 105 2.4, -50 102 0.8 | spikes 3 4 -80 6
      bolt: at -22 126 | glow limb -22 128 0.9; -30 138; -22 139; -32 153 0 | glow limb -8 132 0.8; -6 143; 1 140; 4 154 0 | flap 14 11 | windUp 0 0 0 0 60 60 | call 0 0 0 0 60 60`,
  },
  "drowned-sailor": {
    plan: "upright",
    glow: "#7fffd4",
    bones: `
body: at 8 54 | shape -16 90, 0 98, 15 92, 13 70, 16 50; 0 50; -1 66, -12 76, | cut limb -2 92, 5 66 | cut slits 10 4.4 -70 6 | cut slits 8 4.4 70 5 | aura 0 80 16 | limb 4 97, 16 90 | thorns 9 4 80
  rag: at 12 70 | shape 10 76; 16 76; 28 58, 44 46; 14 44; | limb 14 46, 44 48 | rags 20 4.4 | cut oval 26 51 2 3
  head: at -8 96 | limb -8 94 2.4, -16 102 | shape -10 106, -18 114, -28 110, -29 103; -31 100; -28 97; -16 99, | eye -24 105 2.4
    shape -44 116; -32 118, -22 128, -10 122, 6 122; -6 111, -28 110, | limb -42 114, -33 111 | rags 14 4 | limb -12 112, 2 117 | rags 20 3.4 | limb -12 122 1, 0 134, 14 132 0 | hairs 8 2 -50 3
    jaw: limb -16 98 2.4, -27 91 1.4 | rags 16 3 | spikes 3 2.4 -90
  hand: strand 12 90 3.4, 34 80 2.4, 40 62 1.6 | claw 40 62 -80 11 | rags 12 5 | far
  arm: strand -10 88 4, -22 70 2.6, -44 66 2 | rags 12 4 | oval -45 66 3.2 | windUp 130 10 | strike 50 -20
    weapon: at -45 66 | tip -58 12 | limb -44 68 2.2, -56 14 2.8 | arc -43 74 4.6 1.2 | limb -59 59 1.6, -36 54 | limb -78 34 1.2, -72 18 2.6, -56 10 3.6, -40 10 2.6, -29 20 1.2 | windUp 50 | strike 30 | call 0 | reel 30 | death 40
      shape -81 42; -72 31; -82 29; | shape -23 26; -34 22; -26 15; | limb -72 18, -42 9 | rags 9 6
  leg: strand 4 54 6, -10 32 3.6, -4 8 2.6, -16 1 2 | limb -8 24 4.6, -4 8 3
  leg: strand 11 54 6, 16 32 4, 28 8 1.2, 29 1`,
  },
};
