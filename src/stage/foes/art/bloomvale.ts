import type { Figures } from "../script.ts";

export const figures: Figures = {
  "orchid-mantis": {
    plan: "upright",
    glow: "#ff8fc8",
    bones: `
body: at 8 50 | limb 8 50 5, -2 70 2.6, -8 92 4 | thorns 4 5 -60 | arc -6 90 3 0 -50 100 | plumes 19 1.9 -90
  tail: chain 8 50 4, 26 48 9, 42 60 8, 44 80 0 | plumes 20 7 -50 14 | cut beads 1.6 7 | windUp -20 -30 | strike 10 25
  wing: limb 0 68 0, 18 80 7, 30 102 0 | cut limb 6 71, 19 82, 27 96 | cut slits 6 4 -35 | twin 0 0 -20 85 | windUp -25 0 0 0 25 25
  head: at -9 96 | shape -6 94; -5 104, -13 106, -22 103; -21 91; | eye -17 101 3.4 50
    limb -14 105 0.7, -18 120, -30 127, -35 122, -31 119 0 | limb -10 105 0.7, -9 122, -18 133 0 | shape -9 103; -1 114; -5 100;
  arm: chain -7 86 2.6, -17 68 2.4, -36 82 4.4 | spikes 6 3.4 80 | twin 2 -2 38 | windUp 85 10 | strike 55 -20
    weapon: at -36 82 | tip -44 50 | shape -33 85; -44 81, -50 66, -44 48; -43 64, -36 77; | limb -39 76, -44 64, -44 55 | spikes 4 3 70 | windUp 20 | strike 30 | call 20
  leg: chain 6 50 2.4, -16 38 1.6, -12 6 1, -20 0 0.6 | plumes 11 26 30 | twin 14
  leg: chain 10 48 2.4, 34 32 1.6, 40 5 1, 48 0 0.6 | plumes 11 26 -30 | twin -14`,
  },
  "thistle-boar": {
    plan: "beast",
    glow: "#f08cff",
    bones: `
body: at 8 40 | shape -34 50, -14 70, 14 66, 42 52, 44 30, 16 22, -22 22, | limb -30 56, -12 68, 14 64, 42 50 | hairs 28 2.6 80 12 50 | fur 16 5 60 9
  limb -24 24, 24 24 | fur 8 4 -60 | etch limb -18 52, 8 50, 30 42 | etch slits 13 6 -60
  rag: limb -6 66 1.2, -6 92 | oval -6 94 5 6 | thorns 6 5 70 | thorns 6 5 -70 | glow arc -6 95 4 0 40 140 | glow hairs 11 1.1 -90 | twin 20 -5 18 80, 36 -12 38 62
  head: at -26 44 | tip -74 50 | shape -24 62, -42 52, -54 38, -68 30; -65 19; -48 20, -24 24, | shape -34 56; -30 74; -22 58; | eye -45 42 2.6 35
    limb -52 24 3.6, -66 28 3.2, -75 38 2, -73 54 0 | limb -48 28 2.4, -58 38 1.8, -57 50 0 | windUp -8 | strike 18
    jaw: limb -36 24 6, -58 17 2 | fur 8 4 130 3 | windUp -10 | strike -12
  tail: chain 43 46 1.6, 54 50 1.2, 58 42 1, 55 34 0.8 | hairs 8 2.4 40
  fore: chain -14 32 9, -9 17 5, -15 6 3, -18 1 2.4 | twin 13
  hind: chain 32 34 11, 27 19 5.4, 37 10 3, 34 1 2.4 | twin 11`,
  },
  "hive-keeper": {
    plan: "robed",
    glow: "#ffc23d",
    bones: `
skirt: at 4 0 | shape -8 70; 14 70; 24 36, 32 2; -20 2; -16 36, | limb -20 4, 32 4 | beads 3.4 6.5 | cut limb -15 12, 27 12 | cut beads 2.2 7
  cut limb -11 19, 24 19 | cut beads 2.2 7 | cut limb -8 26, 20 26 | cut beads 1.6 7
body: at 3 60 | shape -12 92, 6 97, 17 86, 13 56; -8 56; | etch limb -7 66 0.6, 12 66
  head: at -4 94 | limb -22 101 4.4, 14 101 | limb -22 109 4.4, 14 109 | limb -19 117 4.2, 11 117 | limb -15 124 4, 7 124 | limb -9 130 3.4, 1 130 | arc -4 135 3 0.8
    glow vase -15 111, -11 108, -10 101; -15 101 | aura -15 106 18 | limb -25 99, 16 99 | rags 11 5 | etch limb -8 105 0.5, 18 105 | etch limb -24 113 0.5, 16 113 | etch limb -20 121 0.5, 12 121
    halo: at -4 116 | spin 70 | arc -4 116 34 0 0 250 | beads 1.8 21 | leaves 5 21 70 | glow beads 0.9 21
  hand: chain 12 88 4, 27 74 3, 24 58 2 | claw 24 58 -100 9
  arm: chain -8 88 4.4, -20 70 4, -38 76 2 | rags 10 4 | oval -39 76 3
    weapon: at -39 76 | tip -58 100 | limb -32 36 1.1, -40 84, -46 108, -56 113, -61 106 0.8
      hang: limb -61 106 0.4, -61 96 | vase -61 97, -58 92, -53 85, -56 79, -61 76 | glow limb -66 85, -55 85 | glow beads 1 3.6 | aura -61 85 14`,
  },
};
