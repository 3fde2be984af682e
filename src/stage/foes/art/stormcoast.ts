import type { Figures } from "../script.ts";

export const figures: Figures = {
  "wreck-crab": {
    plan: "crawler",
    glow: "#7fffe0",
    bones: `
body: at 6 26 | oval -4 27 32 12 | shape -34 78; -12 64, 22 62, 38 68; 40 80; 60 84; 56 54, 40 34, 0 32, -22 48, | limb -30 74 2, -54 90 0.6 | windUp 12 0 10 6
  etch limb -24 62 0.6, 10 52, 56 60 | etch limb -18 50 0.6, 10 42, 48 46 | glow oval -6 56 2.4, 12 55 2.4, 30 57 2.4, 49 72 2.4 | aura 12 55 18
  limb -10 70 0.7, 12 67, 36 72 | hairs 8 4 -90 | limb 12 60 2.2, 20 124 1.4 | limb -2 110 1.1, 42 104 | limb 20 122 0.4, -50 88 | limb 44 38, 56 54 | rags 16 4
  rag: at 20 107 | shape 1 109; 40 104; 46 90, 42 76; 35 88; 30 78; 24 92; 16 80; 10 90; 5 84; 6 98, | cut oval 30 97 2.4 4, 14 99 1.6 2.6 | sway 2 2 | strike -6
  head: limb -28 32 1.6, -36 44 1, -36 50 2.4 | eye -36 51 2.4 | twin 6 0 16 90
  arm: chain -26 24 5, -40 13 4.4, -52 24 6 | tip -88 34 | shape -46 22, -48 40, -66 50, -82 45, -91 32; -76 37, -64 30, -60 18, | limb -50 42, -66 50, -84 43 | thorns 5 6 -70 | limb -86 35, -68 34 | spikes 4 4 -90 | twin 10 0 30 60
    jaw: limb -58 22 6, -74 18 4, -88 25 0 | spikes 3 4 -90
  leg: chain -6 20 4, -20 18 3.2; -22 0 0 | twin 16
  leg: chain 16 22 4, 34 22 3.2; 38 0 0 | twin -12
  leg: chain 24 26 4, 52 28 3.2; 64 0 0`,
  },
  "storm-eel": {
    plan: "floater",
    glow: "#aee6ff",
    bones: `
body: at 0 70 | limb -2 74 8, 2 66 | windUp 10 0 12 10 | strike -10 0 -14
  tail: chain 0 70 8, -10 46 7.4, 6 26 6.4, 32 32 5, 42 56 3.4, 60 66 0 | hairs 14 2.4 -55 8 | fur 8 4 -45 | glow beads 1.1 8 | windUp -10 -40 | strike -20 40 | death 10 60
  neck: chain 0 70 8, 14 92 7.6, 6 114 7, -14 118 6.4 | hairs 12 2.4 -55 22 | fur 9 4 -45 14 | glow beads 1.1 8 | strike -45 -10
    head: at -14 118 | tip -52 110 | shape -8 125, -26 126, -42 118, -53 112; -48 109; -30 113, -10 110, | limb -50 111, -28 113 | spikes 7 4 -100 3 | eye -33 119 2.6 | windUp -30 | strike 50
      jaw: limb -18 112 4, -34 105 2.4, -50 102 0.8 | spikes 3 4 -80 6
      bolt: at -22 126 | glow limb -22 128 0.9; -30 138; -22 139; -32 153 0 | glow limb -8 132 0.8; -6 143; 1 140; 4 154 0 | flap 14 11 | windUp 0 0 0 0 60 60 | call 0 0 0 0 60 60`,
  },
  "drowned-sailor": {
    plan: "upright",
    glow: "#7fffd4",
    bones: `
body: at 6 54 | shape -16 90, 0 100, 16 92, 15 70, 16 50; -4 50; -8 70, | cut limb -2 90, 3 64 | cut slits 9 4.4 -70 | cut slits 8 4.4 70 | aura 0 78 16
  rag: at 12 70 | shape 8 86; 18 84; 26 60, 34 40; 10 44; | limb 10 46, 34 42 | rags 18 4.4
  head: at -8 96 | shape -4 108, -20 110, -24 102; -26 98; -22 96; -10 94, | eye -19 103 2.4 | shape -38 108; -26 120; -14 125, -2 121; 10 116; -4 110, -20 108, | limb -34 108, -26 109 | rags 12 4 | limb -8 110, 6 114 | rags 22 3.4
    jaw: limb -12 95 3, -22 90 1.6 | rags 16 3
  hand: chain 12 90 4, 28 76 3, 32 56 2 | claw 32 56 -90 10 | rags 10 5
  arm: chain -10 90 4.4, -20 72 3.2, -36 64 2.2 | rags 12 4 | oval -37 64 3.4 | windUp 130 10 | strike 50 -20
    weapon: at -37 64 | tip -52 12 | limb -36 68 2.4, -50 14 3 | arc -35 73 4.6 1.3 | limb -51 59 1.8, -28 53 | limb -73 36 1.4, -66 18 3, -50 10 4, -32 10 3, -20 22 1.4 | windUp 50 | strike 30 | call 0 | reel 30
      shape -76 44; -66 33; -77 30; | shape -13 28; -26 24; -17 16; | limb -64 18, -36 10 | rags 9 6
  leg: chain 2 54 7, -10 30 4.6, -6 8 3.6, -18 2 2.4 | rags 8 7
  leg: chain 10 54 7, 14 32 4.6, 24 8 1.6, 25 1`,
  },
};
