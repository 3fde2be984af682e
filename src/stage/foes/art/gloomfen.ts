import type { Figures } from "../script.ts";

export const figures: Figures = {
  "false-lantern": {
    plan: "floater",
    glow: "#ffc46a",
    bones: `
body: at 10 56 | tip -40 60 | shape -38 66; -26 86, 2 94, 30 80, 46 58, 30 36, 4 30, 0 48; -18 60, | limb -37 66, -18 60, -2 50 | spikes 15 5 -80 7 | eye -14 76 3.6 30
  limb 0 93, 30 79, 44 60 | hairs 20 4 60 | fur 12 5 55 | glow limb 6 70, 24 62, 40 58 | glow beads 1 6 | limb 8 32, 32 38 | rags 16 5 | strike -6 0 -16 | death 165 0 0 -22
  jaw: shape 6 48; -16 38, -44 46; -34 30, -12 22, 12 30, | limb -43 45, -18 38, 0 45 | spikes 20 5.4 100 7 | limb -34 31, -10 24 | rags 12 6
  tail: strand 42 58 7, 54 56 3.4, 62 58 2 | limb 58 50, 61 66 | plumes 22 3 -125 22 -55 | sway 9 3
  lure: strand -12 90 2, -18 114 1.3, -42 126 1, -62 114 0.7 | sway 3 1.7 | windUp 20 25 | strike 35 20 | call -8 | reel -10 -20 | death 40
    hang: limb -62 114 0.5, -62 106 | vase -62 108, -55 101; -57 100; -56 87; -62 85 | glow vase -62 99; -59 99; -58 89; -62 89 | aura -62 94 34`,
  },
  "stilt-heron": {
    plan: "upright",
    glow: "#8affe0",
    bones: `
body: at 10 88 | shape -10 96, 4 106, 26 100, 46 78; 22 80, 0 82, | limb -6 90, 20 82 | rags 16 3.4 | windUp 14 0 10 -12 | strike -22 0 -14 -18 | death -10 0 0 -76
  wing: limb 2 98 4, 22 96 3, 36 86 1 | plumes 16 4 -50 28 -5 | windUp -70 | call -80 | strike -40 | death 10
  neck: strand -4 96 6, -16 108 3.4, -4 124 2.6, -6 140 2.6, -16 145 3 | hairs 10 5 140 | aims | strike -42 10 | death -70 -10
    head: at -16 145 | tip -66 134 | limb -14 145 4, -26 144 3.4, -66 134 0 | eye -23 145 2 | limb -16 148 1, 2 154 0.8, 20 146 0 | limb -14 147 0.8, 2 148, 14 138 0 | windUp -50 | strike 52 | death 70
      jaw: limb -24 142 2, -60 132 0 | windUp -10 | strike -6
  leg: strand 8 86 3.4, 16 48 1.5, 4 3 1.1, -10 0 0.5 | oval 16 48 2.4 | limb 4 2 1, 12 0 0
  shank: strand 14 84 3, 34 62 1.5; 12 52 1 | claw 12 52 240 11 | far | sway 3 1 | strike -50 -70 | death -70`,
  },
  "reed-piper": {
    plan: "upright",
    glow: "#8affe0",
    bones: `
body: at 8 50 | shape -6 82, 4 88, 12 80, 9 62, 15 46; 2 46; 1 62, | limb 0 52, 16 52 | hairs 22 1.6 -105 22 -60 | limb 4 86, 12 78, 11 62 | hairs 26 1.8 70 22 30
  rag: strand 10 72 0.9, 22 102, 26 126 0.5 | limb 25 114 2.2, 26 128 | hairs 26 22 -20 | twin 2 -2 18 90, 2 -4 38 74
  head: at -2 86 | limb 0 84 2.2, -6 94 | shape 0 102, -8 104, -14 98; -21 92; -14 92; -15 83; -4 90, | eye -10 97 2.2 | shape -36 100; -16 106, -6 122; 2 108, 18 106; -6 102, | limb -34 101, -22 102 | rags 8 3.4 | limb 4 105, 17 106 | rags 12 3.4 | cut limb -20 104, 6 106 | cut beads 0.9 4 | call 14
    weapon: at -14 89 | tip -66 70 | limb -14 89 1, -56 72 1.5, -66 69 1.8 | shape -58 73; -66 74, -72 80; -76 58; -68 66, -58 70; | windUp 30 | strike 25 | call 10 | hurt 0 | death -60
      halo: at -70 74 | bob 4 2.2 | glow oval -76 88 2, -66 100 1.5, -76 110 1.1 | aura -76 88 10, -66 100 8
  grip: strand -3 78 2.4, -20 58 1.8, -42 74 1.3 | claw -42 73 100 9
  grip: strand 0 78 2.4, -12 66 1.8, -27 80 1.3 | claw -27 80 100 8 | far
  leg: strand 8 48 6, -10 34 2.6, 6 17 1.5, 0 2, -12 0 0.6 | fur 7 4 50 0 | twin 24`,
  },
};
