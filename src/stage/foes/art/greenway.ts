import type { Figures } from "../script.ts";

export const figures: Figures = {
  "briar-wolf": {
    plan: "beast",
    glow: "#ff6a4a",
    bones: `
body: at 6 48 | limb -30 47 10, -12 49 16, 12 50 10, 32 48 10 | fur 15 4 42 7
  limb -32 44 7, -16 42 11, 6 46 6 | fur 9 4 -45 5 | etch limb -22 54, -12 50, -8 40 | etch slits 11 4 70
  head: at -30 48 | tip -66 42 | shape -27 56; -25 72; -35 60; -39 71; -44 56, -52 50, -66 45; -68 41; -64 39; -46 40, -30 36;
    limb -64 40, -48 41 | spikes 5 3.5 -95 3 | limb -36 56, -32 46, -38 38 | fur 10 4 80 | eye -47 49
    jaw: limb -38 39 5, -50 35 2.6, -62 33 1 | spikes 3 3.5 -90 4 | fur 5 4 140 1
  rag: chain -12 60 1.6, -4 76 1.3, 10 80 1, 17 73 0.7, 11 69 0 | thorns 5 5 60 | leaves 7 11 -60
  rag: chain 14 56 1.3, 24 67 1, 36 69 0.7, 40 76 0 | thorns 4 5 -60 | leaves 6 9 60
  tail: chain 38 52 3, 52 47 5, 66 48 5, 80 60 0 | fur 9 3.5 -35 | thorns 5 6 50
  fore: chain -16 44 9, -10 25 4.4, -20 8 2.5, -24 2 2.6, -31 1 1 | fur 5 4 35 1 | twin 16
  hind: chain 32 47 10, 25 28 5.4, 41 17 2.6, 39 3 2.4, 31 1 1.2 | fur 6 4 35 1 | twin 15`,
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
  hand: chain -2 63 1, -11 58 0.8, -10 49 0 | twin 3 -2 -18, 0 2 25
  wing: shape 0 68; 8 88, 24 100, 42 103; 38 96, 39 90; 34 86, 33 79; 28 77, 25 72; 12 68, | twin -2 0 -32 80
    cut limb 5 73, 13 86, 26 95 | cut slits 7 4 -30 | cut arc 26 87 6 0.7 | glow oval 26 87 3.2 2 40 | aura 26 87 11
    shape 2 67; 20 68, 30 61, 30 52, 38 40, 43 38; 35 38, 24 48, 12 53,
    cut limb 8 63, 24 61, 26 53 | cut beads 1 4.5 0 1.8`,
  },
  "stump-troll": {
    plan: "hulk",
    glow: "#ffb347",
    bones: `
body: at 14 42 | shape -22 92, -6 112, 20 114, 40 94, 42 62, 32 36, 6 32, -12 48, -16 70,
  shape -2 108; 0 128; 5 122; 9 139; 14 126; 19 131; 23 121; 28 126; 33 100; | etch limb 2 116, 30 108 | etch slits 26 6 -75
  limb 28 112 2, 42 122 1.4, 46 136 0 | leaves 9 5 -50 | leaves 8 6 50
  limb 36 100, 43 80, 41 56 | fur 9 5 40 | limb -8 42, 12 36, 38 42 | rags 17 5
  etch limb 4 50, 30 52 | etch curls 34 9 85
  head: at -14 92 | shape -8 104, -24 106, -35 99; -33 95; -42 88, -48 77, -42 77, -34 83; -12 78, | eye -29 94
    shape -14 100; -6 118; -20 104; | limb -32 102, -22 107, -10 106 | hairs 7 3 60
    jaw: limb -16 80 6, -26 74 5, -36 73 3 | rags 17 3.5 90 | limb -35 74 2, -39 79 1.4, -37 86 0
  leg: chain 8 42 12, -4 24 8, 2 6 7, -14 3 3 | twin 30
  hand: chain 28 94 9, 48 68 6, 46 40 6 | limb 41 38, 52 38 | fur 13 4 -100 | far
  arm: chain -4 84 11, -18 56 7, -42 44 6 | oval -45 43 8 7 | fur 7 5 40 | windUp 110 -10
    weapon: at -45 43 | tip -78 96 | limb -36 28 3, -50 52 5, -66 78 9, -76 96 12 | thorns 9 11 70 | twigs 16 17 -60
      limb -86 94, -68 106 | spikes 11 6 85 | etch limb -54 60 0, -64 78 1, -76 100 0 | windUp -40`,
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
  tail: chain -8 40 4, -30 44 4, -42 34 3.4, -52 32 2.4, -58 42 0 | windUp 20 40 | strike 14 20 | reel -10 -50 | death -10 -40
  fore: chain -22 18 4, -36 16 2.6, -34 3 2, -42 0 0.5 | twin 14
  hind: chain 22 18 4, 38 18 2.6, 36 3 2, 43 0 0.5 | twin -14`,
  },
};
