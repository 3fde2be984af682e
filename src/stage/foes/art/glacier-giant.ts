import type { Figures } from "../script.ts";

export const figures: Figures = {
  "glacier-giant": {
    plan: "hulk",
    glow: "#8fe6ff",
    bones: `
body: at 20 88 | shape -34 176; -22 208; -6 220; 0 216; 16 268; 30 238; 44 254; 60 214; 78 192; 66 144; 44 112; 52 80; -4 80; 2 112; -24 140; | strike -20 0 0 -14 | limb -4 84, 52 84 | spikes 38 7 -90 18
  etch shape 16 264; 4 228; 14 236; 20 222; 28 238; | etch shape 44 251; 36 234; 46 238; 55 224; | limb -22 206, -2 220 | spikes 20 5 50 | limb 60 212, 78 192 | spikes 18 5 140
  cut shape -8 190; 8 182; -14 166; | cut shape 44 196; 58 180; 38 178; | cut shape 46 146; 34 122; 32 136; | cut shape 2 138; 10 120; -10 144;
  heart: glow arc 20 162 3 1 | glow hairs 20 3.14 -90 | glow arc 20 162 13 | glow plumes 7 13.6 -60 | aura 20 162 44 | phase 0 0 0 0 22 22 | at 20 162
  crack: at 18 160 | from 1 | glow limb 34 178 1.2; 40 196; 32 222 0 | glow twigs 14 12 60 | glow limb 20 140 1.2; 28 122; 20 96 0 | glow twigs 14 12 60 | limb -20 214, 20 240, 74 198 | glow hairs 36 10 100 36 70
  ice: at 66 200 | until 2 | shape 60 206; 94 236; 82 204; 114 206; 88 184; 70 170; | cut shape 72 204; 84 220; 78 200;
  head: at -28 186 | limb -24 184 10, -44 190 | shape -30 206, -48 220, -66 214; -72 204; -68 200; -80 186; -69 184; -68 178; -36 176; | eye -62 201 3.6 | limb -68 211, -36 214 | spikes 30 6 105 16 70
    jaw: shape -38 180; -68 175; -64 168; -38 170; | limb -66 172, -40 172 | spikes 60 4.4 -95 26
  hand: strand 68 180 16; 102 134 8; 96 88 12 | claw 96 82 -100 34 | spikes 24 10 50 | far
  arm: strand -12 160 16; -32 106 8; -70 70 15 | tip -94 40 | claw -72 66 215 46 | limb -32 104, -66 62 | spikes 30 7 50 16 | cut shape -50 90; -72 76; -64 68; | windUp 140 5 | strike 35 -5
  leg: strand 6 84 15; -14 48 8; -6 12 13; -28 4 5 | limb -14 46 7, -26 66 0
  leg: strand 42 84 15; 52 46 8; 68 12 13; 46 4 5 | limb 54 44 6, 72 56 0`,
  },
};
