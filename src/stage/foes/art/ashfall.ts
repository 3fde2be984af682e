import type { Figures } from "../script.ts";

export const figures: Figures = {
  "cinder-knight": {
    plan: "upright",
    glow: "#ff8a3d",
    bones: `
body: at 8 58 | shape -10 98, 8 102, 20 94, 14 70, 23 48; -4 48; 0 70, | shape 4 102; 20 104, 32 88; 14 90; | glow limb 6 90 0.7; 10 82; 5 76; 9 68 0
  rag: at 18 90 | shape 18 92; 30 80, 40 54, 58 30; 26 32; 24 60, | limb 26 34, 58 32 | rags 18 5 | cut oval 40 42 2 4, 32 56 1.4 3, 34 38 1.2 2 | far
  head: at 2 102 | limb 3 100 4, 1 110 | shape 9 107; 10 122, 1 129; -8 122; -16 113; -7 106; | glow limb -11 117 0.8, 0 118 | aura -6 117 14 | limb 1 128 1.4, 6 138 2, 20 138 0 | glow flames 14 3 -60
  arm: strand 16 94 5, 38 84 3.6, 44 104 3 | oval 44 105 4 | spikes 8 22 -80 | windUp -5 10 | strike -70 -30 | call 0 | hurt 10 | reel 50 40 | death 20 60
    weapon: at 44 105 | limb 44 96 1.4, 44 110 | limb 34 113 0.6, 44 110 1.6, 54 113 0.6 | vase 44 110; 47 110; 47 150; 44 160 | glow limb 44 114 0.6, 44 150 0 | windUp 30 | strike 30 | call 0
  shield: at -16 70 | tip -46 62 | near | vase -26 120, -19 109, -7 110; -9 90, -8 40, -14 18, -26 4 | limb -42 64 4, -56 64 0 | cut limb -39 102, -38 40, -26 14 | cut beads 1.2 6 | cut limb -13 102, -14 40, -24 16 | cut beads 1.2 6
    glow vase -26 100, -23 86, -19 74, -26 64 | cut limb -26 60 0.8, -26 26 0 | cut curls 15 11 50 | cut curls 15 11 -50 | aura -26 78 24 | windUp -6 0 14 10 | strike 22 0 -18 8 | call -9 0 -8 | reel 10 0 0 4 | death 4
  leg: strand 4 54 8, -8 30 5, -2 8 4, -18 1 1.2 | oval -9 30 6
  leg: strand 14 54 8, 22 30 5, 36 8 3.6, 22 1 1.4 | oval 21 30 5.6`,
  },
  "ash-vulture": {
    plan: "upright",
    glow: "#ff9a5a",
    bones: `
body: at 8 44 | shape -16 70, 0 80, 16 68, 24 44, 12 34, -8 46, | arc -14 72 6 0 20 300 | fur 15 2.2 -80 | limb -14 58, 6 36 | fur 9 4 -30 | windUp 14 0 8 0 | strike -14 0 -14 4 | death -60 0 0 -28
  wing: limb 4 70 6, 6 98 4, 18 118 3.6; 44 112 2.4, 58 100 1 | limb 8 80, 18 116; 44 112, 58 100 | plumes 26 5.4 -140 46 -20 | limb 16 116 2, 10 128 0
    cut limb 22 102, 54 92 | cut slits 22 6 -62 | twin -12 0 6 -66 92 | windUp -30 0 0 0 15 20 | call -40 | strike 14
  tail: arc 18 40 4 2 -70 -10 | plumes 28 1.2 -90
  neck: strand -14 72 3.6, -28 74 2.4, -38 60 2.2, -50 62 2.8 | hairs 4 3 -80 | aims | windUp 25 20 | strike 10 15
    head: at -50 62 | tip -74 56 | shape -46 66, -56 71, -66 67, -74 63, -74 52; -69 59; -50 57, | eye -58 65 2.2 | windUp -50 | strike -10
      jaw: limb -54 59 2, -68 55 0.6 | rags 7 5
  leg: strand 8 42 7, 14 22 2.2, 2 5 1.8, -2 3 | claw 2 5 170 14 | fur 8 3 30 0 | twin 16`,
  },
  "urn-bearer": {
    plan: "upright",
    glow: "#ff9a5a",
    bones: `
body: at 10 44 | shape -18 64, 0 74, 16 64, 20 42; 2 40; -4 54, | limb 0 44, 22 44 | rags 24 3.4 | cut limb -8 66, 10 62 | cut slits 10 4 -80 | windUp 14 0 6 -6 | strike -24 0 -10 -4
  weapon: at 6 72 | tip 6 134 | vase 6 70; 16 70; 12 76, 30 96, 30 112, 16 122, 15 130, 22 136; 6 136 | limb 28 112 1.2, 40 122, 35 133, 24 130, 28 124 0 | limb -16 112 1.2, -28 122, -23 133, -12 130, -16 124 0
    cut limb -14 110, 28 110 | cut beads 1.6 5.2 | cut arc 6 82 2 0 20 160 | cut plumes 16 1 -90 | glow limb -16 104 0.6, 28 104 | sway 2 1.2 | windUp 16 0 0 6 | strike -48 0 -4 2 | call -14 0 0 6 | hurt 8 | reel 16 | death 10
    fire: at 6 136 | glow limb -4 137, 16 137 | glow flames 16 4 90 | aura 6 142 26 | flap 12 6 | call 0 0 0 0 90
  head: at -14 64 | limb -14 64 2.6, -26 64 | shape -20 70, -30 76, -40 70, -42 62; -46 56; -40 56; -38 49; -26 56, | eye -36 65 2.2 | limb -38 52, -26 57 | rags 18 2.6
  grip: strand -8 66 3.4, -32 84 2; -16 98 1.5 | claw -16 98 60 8 | rags 9 5
  grip: strand 12 64 3.4, 42 72 2; 29 94 1.5 | claw 29 94 110 8 | rags 12 5
  leg: strand 6 42 5, -14 28 2.6, -8 5 1.8, -20 1 1 | twin 32`,
  },
};
