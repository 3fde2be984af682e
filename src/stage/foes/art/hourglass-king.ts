import type { Figures } from "../script.ts";

export const figures: Figures = {
  "hourglass-king": {
    plan: "upright",
    glow: "#ffcf5a",
    bones: `
body: at 14 92 | limb -18 178 4, 46 178 | limb -14 96 4, 42 96 | limb -13 176 1.6, -11 98 | beads 3 13 | limb 41 176 1.6, 39 98 | beads 3 13
  limb -7 176 1.3, -5 156, 11 137, -5 118, -7 98 | limb 35 176 1.3, 33 156, 17 137, 33 118, 35 98 | glow limb 14 140 0.6, 14 102 | aura 14 134 46
  shape -34 176; -44 202; -22 190, 14 194, 50 190, 72 202; 62 176; | cut limb -26 183, 56 183 | cut beads 2 8
  shape -12 96; 40 96; 50 56; 14 44; -22 56; | cut limb -8 90, 36 90 | cut slits 34 7 -105 34 -75 | strike -16 0 10 -12 | death 82 0 -50 -58
  sand: at 14 140 | glow vase 14 164; 32 164; 29 155, 14 140 | phase 0 0 0 0 -45 -35
  sand: at 14 101 | glow vase 14 109, 24 104, 33 101; 14 101 | phase 0 0 0 0 110
  rag: at 54 182 | until 2 | shape 46 184; 64 184; 76 130, 84 70, 104 16; 56 14; 54 100, | limb 56 16, 104 18 | rags 18 6 | cut limb 66 160, 70 90, 80 30 | cut slits 12 9 40 | cut slits 12 9 -40 | sway 1.5 1.4
  head: at 10 194 | shape 22 192; 24 222; -4 226; -6 218; -12 208; -6 206; -6 198; | limb -3 200 4, -9 184 3, -16 176 0 | eye -1 216 3.2
    shape -8 222; -14 254; -4 238; 0 264; 8 240; 16 268; 20 240; 32 256; 26 220; | cut limb -4 229, 24 228 | cut beads 1.8 6
    halo: arc 10 226 42 0.8 | spikes 12 11 -90 | glow beads 1.6 22 | from 1 | spin 10 | far
  hand: strand 58 180 6, 78 144 4, 66 112 3 | claw 66 112 -120 13 | from 2 | glow rags 26 6
  arm: strand -26 180 6, -40 144 4.4, -68 138 3 | oval -69 138 5 | beads 6 30 | windUp 90 10 | strike -10 -10
    weapon: at -69 138 | tip -92 236 | limb -54 70 0.8, -69 138 2.2, -85 204 | beads 3.6 34 | arc -89 220 15 2 130 440 | spikes 12 7 -90 | glow oval -89 220 5 | aura -89 220 24 | strike -50
  leg: strand 2 88 9, -16 50 5.4, -10 8 3.6, -32 1 1.4 | spikes 12 46 -40
  leg: strand 26 88 9, 32 48 5.4, 48 8 3.6, 28 1 1.4`,
  },
};
