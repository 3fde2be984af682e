import type { Figures } from "../script.ts";

export const figures: Figures = {
  scarecrow: {
    plan: "upright",
    glow: "#ffa53d",
    bones: `
body: at 0 58 | limb 0 60 1.8, 0 104 | shape -12 100; 12 100; 9 78, 18 56; -16 56; -8 78, | limb -16 58, 18 58 | rags 18 4.4 | etch shape 0 86; 7 87; 6 79; -1 78; | limb -8 101, 8 101 | hairs 8 1.8 140 8 40 | sway 3 1.3
  head: at -2 102 | oval -5 112 10 9.4 | eye -10 114 2.8 -20, -2 114 2.4 30 | glow limb -13 108 0.5; -10 105; -8 108; -5 105; -3 108; 1 107
    limb -30 116 0, -6 121 2.6, 22 126 0 | shape -16 120; -10 136, -2 148, 16 146; 2 141, 6 123; | limb 4 120, 6 110 | hairs 12 2 50
  hand: strand 8 97 4, 28 98 4, 46 102 2.6 | rags 20 4 90 10 | claw 46 102 0 12 | windUp 40 10
    crow: at 34 102 | limb 22 114 0, 28 115 3, 35 109 4.6, 50 105 0 | limb 34 106 0.6, 34 100 | eye 28 116 1.2 | sway 6 3 | hurt 20 0 6 14 | death 60 0 30 20
  arm: strand -8 97 4, -26 94 4, -44 98 2.6 | rags 20 4 90 10 | hairs 8 9 -30 | windUp 55 0 | strike -5 -5
    weapon: at -44 98 | tip -76 100 | limb -43 90 1.4, -48 108 | shape -47 106; -52 122, -68 124, -78 102; -66 117, -55 116, -50 105; | strike -15 | windUp -30
  leg: strand 0 58 2.4, -1 30 2, 1 4, 1 0 | thorns 5 14 40 | limb -12 0, 14 0 | hairs 11 2.4 120 11 60`,
  },
  "vesper-bat": {
    plan: "flyer",
    glow: "#ff7a9a",
    size: 0.8,
    bones: `
body: at 0 70 | limb -2 74 6, 3 62 4.6, 6 54 1 | fur 4 2.6 40 | fur 4 2.6 -40 | limb 4 56 0.8, 2 48 | claw 2 48 -100 5
  head: at -3 77 | tip -14 76 | shape 2 80, -4 85, -11 82, -16 79; -12 75; -2 73, | shape -10 82; -14 91, -12 100; -6 92, -4 84; | shape -4 84; -1 94, 5 99; 5 89, 1 80; | eye -9 80 1.8 | limb -13 76 0.9, -12 70 0
  wing: shape 2 76; 14 82, 24 98; 40 94, 54 78; 44 79, 40 66; 32 71, 25 60; 16 66, 5 60; | limb 24 97 1, 22 104 0 | twin -4 0 8 -88 95 | flap 30 10 | sway 16 10 | strike -10
    etch limb 24 95 0.5, 40 68 | etch limb 24 95 0.5, 25 62 | etch limb 24 95 0.5, 50 81 | cut oval 32 76 1.4 2.6, 17 72 1.2 2`,
  },
  "grave-hound": {
    plan: "beast",
    glow: "#7dffc8",
    bones: `
body: at 8 62 | limb -32 78 5, -18 68 10, -6 62 15, 18 70 4, 36 68 8 | limb -22 76, -4 77, 18 73, 38 75 | spikes 10 5 70 5 | cut limb -16 71, 12 72 | cut slits 20 4.6 -85 8 -70 | aura -4 62 22
  limb -32 68 2, -25 82 | spikes 6 4 -90
  head: at -32 80 | tip -72 74 | shape -28 86, -40 91, -50 85, -72 77; -70 73; -48 77, -30 74, | shape -40 89; -30 110; -32 86; | shape -35 88; -20 103; -28 82; | limb -69 74, -46 77 | spikes 4 3 -90 | eye -46 84 2.6 | cut oval -60 79 4 0.8 20 | strike -18 | death -25
    jaw: limb -38 76 3.4, -52 71 1.8, -67 68 0.8 | spikes 3 3 -90
  hang: strand -31 68 0.5, -31 58, -31 48 | beads 1.4 3.6 | limb -31 48 1.4, -31 34 | limb -36 43 1.4, -26 43
  tail: strand 42 70 2, 56 62 1.4, 68 66 1, 70 82 0.6 | beads 2 5 0 1 | glow limb 69 80, 71 84 | glow flames 13 2 10 | aura 70 88 12
  fore: strand -14 60 6, -9 36 2.8, -17 9 1.8, -20 2 2, -27 1 0.8 | thorns 6 34 50 | twin 15
  hind: strand 35 66 8, 25 42 3.6, 45 24 1.8, 44 3 1.8, 36 1 0.8 | twin 13`,
  },
};
