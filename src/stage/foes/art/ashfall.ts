import type { Figures } from "../script.ts";

export const figures: Figures = {
  "cinder-knight": {
    plan: "upright",
    glow: "#ff8a3d",
    bones: `
body: at 8 58 | shape -10 98, 8 104, 22 94, 15 70, 23 48; -4 48; 0 70, | oval 16 96 11 7 -25 | limb 10 102, 26 94 | spikes 10 5 80 | glow limb 6 90 0.7; 10 82; 5 76; 9 68 0
  rag: at 18 94 | shape 16 98; 30 80, 38 54, 52 30; 22 32; | limb 22 34, 52 32 | rags 18 5 | cut oval 36 44 2 4, 30 56 1.4 3
  head: at 2 102 | shape 10 102; 11 120, 2 127; -8 120; -13 110; -8 102; | glow limb -10 114 0.9, 0 115 | aura -6 114 14 | limb 2 126 1.6, 12 134 3, 26 130 0 | flames 16 3 40
  arm: chain 14 94 5, 32 86 4, 34 104 3.4 | oval 34 105 4 | far | windUp 0 30 | strike -75 -50 | call 0 | hurt 10 | reel 50 40 | death 60 60
    weapon: at 34 105 | limb 38 98 1.4, 32 110 | limb 23 106 1.2, 39 116 | shape 28 109; 8 146; 7 156; 14 149; 35 113; | glow limb 30 114 0.5, 12 148 0 | windUp 40 | strike 30 | call 20
  shield: at -16 70 | tip -42 62 | near | vase -24 116, -16 107, -6 106; -6 40, -12 18, -24 6 | limb -41 64 4, -54 64 0 | etch vase -24 104, -11 99; -11 40, -16 23, -24 15
    glow limb -24 94 0.8, -24 34 0 | glow twigs 11 15 50 | glow twigs 11 15 -50 | aura -24 68 22 | windUp -6 0 14 10 | strike 22 0 -14 8 | call -9 0 -8 | reel 10 0 0 4 | death 10
  leg: chain 4 54 8, -8 30 5.4, -2 8 4, -16 1 1.4 | oval -9 30 6
  leg: chain 14 54 8, 22 30 5.4, 34 8 4, 24 1 2 | spikes 8 24 70`,
  },
  "ash-vulture": {
    plan: "upright",
    glow: "#ff9a5a",
    bones: `
body: at 8 40 | shape -14 68, 4 82, 24 70, 32 42, 16 28, -8 40, | arc -12 70 7 0 20 280 | fur 14 2.6 -80 | windUp 14 0 8 4 | strike -14 0 -14 4 | death -60 0 0 -24
  wing: limb 4 70 7, 10 104 5, 24 116 4, 44 100 2 | shape 4 70; 10 104, 24 114, 44 100; 34 66, | limb 22 110, 44 100 | plumes 62 4.4 -62 66 -40 | limb 12 110 2, 6 122 0
    cut limb 20 96, 42 90 | cut slits 24 6 -62 | twin -8 0 -24 86 | windUp -35 0 0 0 10 15 | call -50 | strike -20
  tail: limb 24 36 4, 34 28 | plumes 26 3 -30 26 15
  neck: chain -12 70 4, -26 76 2.8, -36 66 2.6, -46 68 3 | hairs 4 3 -80 | aims | windUp 45 20 | strike 10 15
    head: at -46 68 | tip -70 62 | shape -42 72, -52 77, -62 73, -70 69, -70 58; -65 65; -46 63, | eye -54 71 2.2 | windUp -50 | strike -10
      jaw: limb -50 65 2, -64 61 0.6 | rags 7 5
  leg: chain 6 38 8, 12 20 2.6, 2 4 2, -2 2 | claw 2 4 170 14 | twin 14`,
  },
  "urn-bearer": {
    plan: "upright",
    glow: "#ff9a5a",
    bones: `
body: at 8 44 | shape -18 66, 0 76, 18 64, 19 40; -2 38; -6 52, | limb -4 42, 20 42 | rags 20 4 | windUp 14 0 6 -6 | strike -30 0 -10 -4
  urn: at 8 72 | tip 8 134 | vase 8 70; 18 70; 17 76, 33 96, 32 112, 18 122, 17 130, 24 136; 8 136 | limb 30 112 1.4, 42 122, 36 133, 20 128 | limb -14 112 1.4, -26 122, -20 133, -4 128
    cut limb -12 108, 30 108 | cut beads 1.8 6 | glow limb -13 98 0.7; -6 90; 1 98; 8 90; 15 98; 22 90; 29 98 | sway 2 1.2 | windUp 20 0 0 8 | strike -55 0 -8 4 | call -14 0 0 10 | reel 16 | death -20
    rag: at 8 136 | glow limb -2 137, 18 137 | glow flames 17 4 90 | aura 8 142 26 | flap 12 6 | call 0 0 0 0 90
  head: at -14 66 | shape -10 74, -24 77, -34 68, -36 56; -29 59, -24 50; -12 58, | eye -28 65 2.2 | limb -26 54, -14 58 | rags 13 3.4
  hand: chain -8 68 3.4, -28 82 2.4, -16 98 1.6 | claw -16 98 60 8 | windUp 15 | call 0 | strike -10
  hand: chain 14 64 3.4, 38 70 2.4, 34 92 1.6 | claw 34 92 100 8 | windUp 10 | call 0
  leg: chain 4 42 5, -12 26 3, -6 5 2, -17 1 1 | twin 28`,
  },
};
