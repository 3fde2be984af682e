import type { Figures } from "../script.ts";

export const figures: Figures = {
  "orchid-mantis": {
    plan: "upright",
    glow: "#ff8fc8",
    bones: `
body: at 10 46 | limb 10 46 5, -2 68 2.2, -8 94 3.4 | thorns 4 5 -60 | death -70 0 0 -38
  tail: strand 10 46 4, 30 42 6, 46 52 5, 50 70 2 | beads 6.4 9 0 3 | cut beads 2 9 0 1 | windUp -20 -30 | strike 10 25 | death 70 30
    bloom: arc 50 78 3 | plumes 23 3.8 -90 | cut slits 17 3.8 -90 | glow oval 50 78 3 | aura 50 78 16 | windUp 0 0 0 0 25 25
  wing: limb 2 62 0, 14 76 5, 20 100 0 | cut limb 6 67 0, 14 77 1.6, 18 92 0 | windUp -10 0 0 0 25 25
  head: at -9 96 | shape -6 94; -2 106; -13 105, -25 106; -21 91; | eye -19 101 3 50
    limb -15 105 0.7, -20 122, -34 129, -39 123, -34 120 0 | limb -11 105 0.7, -9 124, -18 137 0
  arm: strand -7 86 2.4, -17 66 2, -38 82 3.6 | spikes 6 3.4 80 | twin 2 -2 30 | windUp 50 -10 | strike 55 -20 | death 40
    weapon: at -38 82 | tip -46 50 | shape -35 85; -46 82, -52 66, -45 46; -46 64, -38 77; | limb -41 77, -46 66, -46 55 | spikes 4 3 70 | windUp 70 | strike 30 | call 20
  leg: strand 8 46 2.2, -16 38 1.4; -14 5 0.9, -22 0 0.5 | thorns 5 9 50 | twin 14
  leg: strand 12 44 2.2, 34 28 1.4; 40 4 0.9, 48 0 0.5 | thorns 5 9 50 | twin -14`,
  },
  "thistle-boar": {
    plan: "beast",
    glow: "#f08cff",
    bones: `
body: at 8 40 | shape -34 50, -14 70, 14 66, 42 52, 44 30, 16 22, -22 22, | limb -30 56, -12 68, 14 64, 42 50 | hairs 28 2.6 80 12 50 | fur 16 5 60 9
  limb -24 24, 24 24 | fur 8 4 -60 | cut limb -14 44 0.6, 8 48, 32 40 0 | cut leaves 9 7 45 | cut leaves 9 7 -45
  rag: limb -6 66 1.2, -6 92 | oval -6 94 5 6 | thorns 6 5 70 | thorns 6 5 -70 | glow arc -6 95 4 0 40 140 | glow hairs 11 1.1 -90 | twin 20 -5 18 80, 36 -12 38 62
  head: at -26 44 | tip -74 50 | shape -24 62, -42 52, -54 38, -68 30; -65 19; -48 20, -24 24, | shape -34 56; -30 74; -22 58; | eye -45 42 2.6 35
    limb -52 24 3.6, -66 28 3.2, -75 38 2, -73 54 0 | limb -48 28 2.4, -58 38 1.8, -57 50 0 | windUp -8 | strike 18
    jaw: limb -36 24 6, -58 17 2 | fur 8 4 130 3 | windUp -10 | strike -12
  tail: strand 43 46 1.6, 54 50 1.2, 58 42 1, 55 34 0.8 | hairs 8 2.4 40
  fore: strand -14 32 9, -9 17 5, -15 6 3, -18 1 2.4 | twin 13
  hind: strand 32 34 11, 27 19 5.4, 37 10 3, 34 1 2.4 | twin 11`,
  },
  "hive-keeper": {
    plan: "robed",
    glow: "#ffc23d",
    bones: `
skirt: at 4 0 | shape -5 70; 12 70; 26 44, 30 18, 42 0; -24 0; -18 22, -16 48, | cut limb -17 8, 31 8 | cut beads 2.6 6.8 | cut limb -13 14, 25 14 | cut beads 2.6 6.8
  cut limb -10 20, 22 20 | cut beads 2.2 6.8 | cut limb -6 26, 20 26 | cut beads 1.6 6.8 | etch limb -4 62, 14 62 | etch slits 30 4.4 -105 30 -72
body: at 3 60 | shape -14 92, 4 97, 18 91, 10 72, 13 58; -7 58; -5 72, | limb 10 68, 14 66 | plumes 16 2 20 20 -40
  head: at -2 94 | limb -20 103 3.6, 16 103 | limb -21 110, 17 110 | limb -19 117 3.6, 15 117 | limb -15 123 3.4, 11 123 | limb -9 129 3, 5 129 | arc -2 134 3 0.8 | limb -2 94 3, -2 104
    limb -21 110 3.6, 17 110 | glow vase -12 112, -8 109, -7 102; -12 102 | aura -12 106 18 | limb -23 101, 20 101 | glow rags 10 6 | etch limb -4 106 0.5, 20 106 | etch limb -24 114 0.5, 20 114 | etch limb -20 120 0.5, 16 120
    halo: at -2 116 | spin 70 | arc -2 116 34 0 0 250 | beads 1.8 21 | leaves 6 21 120 | leaves 6 21 -120 | glow beads 0.9 21
  hand: strand 14 90 3.4, 28 74 2.4, 42 82 1.6 | claw 42 82 30 9 | rags 14 4
  arm: strand -10 89 3.6, -22 72 3, -42 76 1.8 | rags 14 4 | oval -43 76 3 | windUp 55 0
    weapon: at -43 76 | tip -62 100 | limb -38 2 1.1, -44 84, -50 112, -60 118, -66 110 0.8 | windUp -25 | strike -45
      hang: limb -66 110 0.4, -66 96 | vase -66 97, -63 92, -58 85, -61 79, -66 76 | glow limb -71 85, -60 85 | glow beads 1 3.6 | aura -66 85 14 | limb -70 92, -64 94 | curls 20 7 130`,
  },
};
