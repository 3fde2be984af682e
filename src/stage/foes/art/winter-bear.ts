import type { Figures } from "../script.ts";

export const figures: Figures = {
  "winter-bear": {
    plan: "beast",
    glow: "#8fe6ff",
    bones: `
body: at 44 76 | shape -46 140, -14 168, 26 156, 74 126, 96 88, 76 54, 16 60, -34 76, | limb -34 80, 14 64, 66 58 | rags 24 5 | limb 60 134, 94 96, 90 66 | fur 13 6 35
  limb -34 150, -4 164, 40 148, 88 104 | spikes 30 7 85 24 55 | shape -24 160; -28 212; -10 172; -2 248; 12 174; 36 232; 34 164; 74 204; 54 146; 104 164; 72 122; 20 140; | cut shape -3 178; -1 218; 5 178; | cut shape 24 172; 33 206; 29 168; | cut shape 46 158; 62 182; 51 152;
  cut limb -16 138, 24 130, 70 104 | cut slits 30 9 -55 18 | cut limb -6 108, 26 100, 56 84 | cut slits 18 9 -55 10 | windUp 36 0 6 0 | strike -4 0 -26 0 | call 28 | death -8 0 0 -48 -12
  ice: at 20 156 | from 1 | limb -34 150, 0 166, 44 150, 86 112 | spikes 66 17 112 44 70 | far | glow limb -8 130 0.9; 6 114; 0 100; 14 84 0 | glow limb 6 114 0.9; 28 108; 38 92 0
  ice: at 20 156 | from 2 | limb -20 176, 14 186, 50 170, 80 140 | glow hairs 64 9 100 44 76 | aura 20 190 70
  head: at -40 124 | shape -34 146, -58 154, -78 146, -86 132, -110 122; -108 109; -80 106, -40 96, | oval -50 155 7 8 | eye -78 132 4 | limb -106 110, -78 107 | spikes 10 5.4 -90 4 | limb -40 136, -46 104, -62 100 | fur 18 5 70 | windUp -24 | strike -14
    jaw: limb -60 104 10, -84 94 5.4, -102 92 3 | spikes 5 6 -90 9 | limb -96 90, -58 96 | spikes 14 5 -90 26
  fore: strand -20 100 22, -12 52 15, -36 14 11, -48 7 8 | tip -66 8 | fur 14 6 40 | claw -52 8 172 20 | twin 36 | windUp 0 0 -54 128 | strike 0 0 -66 56 | call 0 0 -34 76
  hind: strand 66 80 25, 52 42 16, 76 13 10, 56 7 7 | fur 12 6 40 | claw 52 7 172 15 | twin 24`,
  },
};
