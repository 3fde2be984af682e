import type { Figures } from "../script.ts";

export const figures: Figures = {
  "false-lantern": {
    plan: "floater",
    glow: "#ffc46a",
    bones: `
body: at 10 56 | tip -40 60 | shape -38 66; -26 86, 2 94, 30 80, 46 58, 30 36, 4 30, 0 48; -18 60, | limb -37 66, -18 60, -2 50 | spikes 15 5 -80 7 | eye -14 76 3.6 30
  limb 0 93, 30 79, 44 60 | hairs 20 4 60 | fur 12 5 55 | glow limb 6 70, 24 62, 40 58 | glow beads 1 6 | limb 8 32, 32 38 | rags 16 5 | strike -6 0 -16
  jaw: shape 6 48; -16 38, -44 46; -34 30, -12 22, 12 30, | limb -43 45, -18 38, 0 45 | spikes 20 5.4 100 7 | limb -34 31, -10 24 | rags 12 6
  tail: chain 42 58 7, 54 56 3.4, 62 58 2 | limb 58 50, 61 66 | plumes 22 3 -125 22 -55 | sway 9 3
  lure: chain -12 90 2, -18 114 1.3, -42 126 1, -62 114 0.7 | sway 3 1.7 | windUp 20 25 | strike 35 20 | call -8 | reel -10 -20 | death 40
    hang: limb -62 114 0.5, -62 106 | vase -62 108, -55 101; -57 100; -56 87; -62 85 | glow vase -62 99; -59 99; -58 89; -62 89 | aura -62 94 34`,
  },
  "stilt-heron": {
    plan: "upright",
    glow: "#8affe0",
    bones: `
body: at 10 88 | shape -10 96, 4 106, 26 100, 46 78; 22 80, 0 82, | limb -6 90, 20 82 | rags 16 3.4 | windUp 14 0 10 -12 | strike -22 0 -14 -18 | death -10 0 0 -76
  wing: limb 2 98 4, 22 96 3, 36 86 1 | plumes 16 4 -50 28 -5 | windUp -70 | call -80 | strike -40 | death 10
  neck: chain -4 96 6, -16 108 3.4, -4 124 2.6, -6 140 2.6, -16 145 3 | hairs 10 5 140 | aims | strike -42 10 | death -70 -10
    head: at -16 145 | tip -66 134 | limb -14 145 4, -26 144 3.4, -66 134 0 | eye -23 145 2 | limb -16 148 1, 2 154 0.8, 20 146 0 | limb -14 147 0.8, 2 148, 14 138 0 | windUp -50 | strike 52 | death 70
      jaw: limb -24 142 2, -60 132 0 | windUp -10 | strike -6
  leg: chain 8 86 3.4, 16 48 1.5, 4 3 1.1, -10 0 0.5 | oval 16 48 2.4 | limb 4 2 1, 12 0 0
  shank: chain 14 84 3, 34 62 1.5; 12 52 1 | claw 12 52 240 11 | far | sway 3 1 | strike -50 -70 | death -70`,
  },
  "reed-piper": {
    plan: "upright",
    glow: "#8affe0",
    bones: `
body: at 6 48 | shape -8 82, 4 88, 13 78, 10 60, 15 44; 0 44; -4 62, | limb -1 48, 16 48 | rags 15 3 | limb 4 84, 13 76, 13 58 | leaves 20 3.4 55
  rag: chain 10 72 0.9, 20 104, 22 128 0.6 | limb 21 118 2.6, 22 134 | leaves 22 20 -20 | twin 2 -2 18 86, 2 -4 38 70
  head: at -2 86 | shape 2 98, -8 102, -14 96; -19 91; -14 90; -13 82; -4 86, | eye -10 95 2.2 | shape -34 96; -16 104, -4 118; 4 106, 20 102; | limb -32 97, -18 99 | rags 8 3.4 | limb 2 101, 19 102 | rags 12 3.4 | call 14
    weapon: at -14 88 | tip -62 66 | limb -14 88 1.2, -54 70 1.8, -62 66 4.4 | cut limb -30 81, -54 70 | cut beads 0.8 5 | windUp 30 | strike 25 | call 10 | hurt 0
      halo: at -64 70 | bob 4 2.2 | glow oval -68 80 2, -60 94 1.5, -72 104 1.1 | aura -68 80 10, -60 94 8
  grip: chain -4 78 2.6, -18 62 2, -38 74 1.4 | claw -38 73 110 8
  grip: chain 0 78 2.6, -8 64 2, -25 79 1.4 | claw -25 79 110 7 | far
  leg: chain 6 48 6, -10 32 3, 4 16 1.6, -2 2, -12 0 0.6 | fur 6 4 50 2 | twin 22`,
  },
};
