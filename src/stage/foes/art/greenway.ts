import type { Figures } from "../script.ts";

export const figures: Figures = {
  "briar-wolf": {
    plan: "beast",
    glow: "#ff7a52",
    bones: `
body: at 6 48 | limb -30 47 10, -12 49 16, 12 50 10, 32 48 10 | fur 21 3.6 48 7
  limb -32 44 7, -16 42 11, 6 46 6 | fur 9 4 -45 5 | cut limb -22 56, -12 52, -8 42 | cut slits 11 4.4 70
  head: at -30 48 | tip -66 42 | shape -25 57; -21 76; -33 62; -36 77; -44 60, -52 53, -67 48; -70 44; -66 40; -46 42, -28 36;
    limb -66 41, -48 43 | spikes 6.4 4 -95 3 | limb -36 56, -32 46, -38 38 | fur 10 4 80 | eye -47 52 3.2
    jaw: limb -38 39 5, -50 33 2.6, -63 30 1 | spikes 3 4 -90 6 | fur 5 4 140 1
  rag: strand -12 60 1.6, -4 76 1.3, 10 80 1, 17 73 0.7, 11 69 0 | thorns 5 5 60 | leaves 7 11 -60
  rag: strand 14 56 1.3, 24 67 1, 36 69 0.7, 40 76 0 | thorns 4 5 -60 | leaves 6 9 60
  tail: strand 38 52 3, 52 47 5, 64 48 5, 76 60 0 | fur 9 3.5 -35 | thorns 5 6 50
  fore: strand -16 44 9, -12 25 4.4, -25 8 2.5, -29 2 2.6, -37 1 1 | fur 5 4 35 1 | twin 20
  hind: strand 32 47 10, 27 27 5.4, 46 17 2.6, 48 3 2.4, 40 1 1.2 | fur 6 4 35 1 | twin -16`,
  },
  "dusk-moth": {
    plan: "flyer",
    glow: "#ffd76a",
    size: 0.85,
    bones: `
body: at 0 66 | limb -7 69 4, 0 66 5.5, 6 56 4.4, 4 44 0 | fur 4 2.4 50 | fur 4 2.4 -50 | etch slits 4 4 90
  head: at -7 69 | tip -14 68 | oval -10 70 4 | eye -11 70 2.2
    limb -11 73 0.6, -16 82, -26 85 0 | hairs 5 1.6 -55 2 | hairs 4 1.6 55 2
    limb -9 73 0.6, -10 84, -17 92 0 | hairs 5 1.6 -55 2 | hairs 4 1.6 55 2
  hand: strand -2 63 1, -11 58 0.8, -10 49 0 | twin 3 -2 -18, 0 2 25
  wing: shape 0 68; 8 88, 24 100, 42 103; 38 96, 39 90; 34 86, 33 79; 28 77, 25 72; 12 68, | twin -2 0 -32 80
    cut limb 5 73, 13 86, 26 95 | cut slits 7 4 -30 | cut arc 26 87 6 0.7 | glow oval 26 87 3.2 2 40 | aura 26 87 11
    shape 2 67; 20 68, 30 61, 30 52, 38 40, 43 38; 35 38, 24 48, 12 53,
    cut limb 8 63, 24 61, 26 53 | cut beads 1 4.5 0 1.8`,
  },
  "stump-troll": {
    plan: "hulk",
    glow: "#ffb347",
    bones: `
body: at 14 44 | shape -20 92, -4 110, 20 112, 36 94, 34 66, 28 40, 6 38, -4 52, -10 72,
  shape 0 106; 1 126; 6 120; 10 139; 14 125; 19 131; 23 120; 28 126; 33 98; | cut limb 3 118, 30 112 | cut slits 20 5.4 -82
  limb 28 110 2, 42 120 1.4, 46 136 0 | leaves 9 5 -50 | leaves 8 6 50 | limb 2 44, 14 40, 32 44 | rags 20 4
  cut arc 14 72 9 0.6 -40 250 | cut arc 14 72 5 0.6 100 400 | cut oval 14 72 1.4
  head: at -14 92 | shape -10 104, -28 108, -41 101; -38 96; -48 89, -54 77, -47 77, -40 83; -14 80, | eye -34 95
    shape -18 100; -10 120; -24 106; | limb -38 104, -28 108, -16 106 | hairs 8 2.4 60
    jaw: limb -18 82 5, -30 74 4.4, -42 71 3 | rags 20 3 | limb -41 72 2, -46 75 1.4, -45 82 0 | limb -32 76 2, -36 80 1.4, -35 88 0
  leg: strand 10 44 10, -6 26 6, 2 6 5.4, -16 2 3 | fur 7 5 30 | twin 32
  hand: strand 28 96 9, 56 74 5, 56 42 5.4 | claw 56 40 -100 18 | fur 10 4 45
  arm: strand 0 80 9, -20 48 5.4, -50 42 5.4 | oval -53 42 7 6 | rags 12 4 | windUp 115 -10
    weapon: at -53 42 | tip -84 96 | limb -46 26 2.6, -58 52 4.4, -73 78 8, -82 96 11 | thorns 9 11 70 | twigs 16 17 -60
      limb -92 94, -74 106 | spikes 12 5 85 | cut limb -62 60 0, -72 78 1, -82 100 0 | cut oval -70 84 1.4 3 25 | windUp -40`,
  },
  mimic: {
    plan: "crawler",
    glow: "#ffd257",
    bones: `
body: at 0 22 | shape -30 40; 30 40; 27 14; -27 14; | limb -29 39, 24 39 | spikes 11 6 92 4
  etch limb -18 38 1, -17 16 | etch limb 18 38 1, 17 16 | etch limb -25 19, 25 19 | etch beads 1 5
  glow vase 0 33, 2.6 30, 1 28; 2 23; 0 23 | aura 0 46 26 | arc 33 28 5 1
  lid: at 29 40 | tip -28 60 | sway 4 2.4 | windUp 36 | strike 10 | call 28 | hurt 16 | reel -10 | death -18
    shape 30 39; 34 54, 22 68, -6 77, -22 74, -28 60; | limb -27 61, 22 43 | spikes 13 6 -80 4
    etch limb -14 58 1, -8 75 | etch limb 18 46 1, 23 65 | eye -14 66 4, -1 63 3, 9 59 2
    limb -22 74, -6 77, 22 68, 33 54 | thorns 6 9 60
  tail: strand -8 40 4, -30 44 4, -42 34 3.4, -52 32 2.4, -58 42 0 | windUp 20 40 | strike 14 20 | reel -10 -50 | death -10 -40
  fore: strand -22 18 4, -36 16 2.6, -34 3 2, -42 0 0.5 | twin 14
  hind: strand 22 18 4, 38 18 2.6, 36 3 2, 43 0 0.5 | twin -14`,
  },
};
