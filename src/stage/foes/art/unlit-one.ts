import type { Figures } from "../script.ts";

export const figures: Figures = {
  "unlit-one": {
    plan: "floater",
    glow: "#e9c8ff",
    bones: `
body: at 10 120 | shape -44 200; -20 184, 10 184, 36 184, 64 202; 38 164, 20 132, 26 104; -4 104; 0 132, -18 164, | cut limb 10 176 1, 10 124 0 | cut curls 24 13 60 10 | cut curls 24 13 -60 10 | bob 5 1.1 | windUp 14 0 12 12
  rag: at 10 128 | shape 0 132; 20 132; 38 90, 64 52, 96 36; 30 40, -34 38; -14 80, | limb -34 41, 30 43, 94 38 | rags 30 7 | sway 2 1.2 | strike -10 | death 0 0 0 0 -40
    limb 6 110, -12 50 | glow beads 1 13 | limb 18 104, 58 48 | glow beads 1.3 15 | cut limb 12 112, 20 48 | cut beads 2 13 0 7
  head: at 8 190 | oval 6 226 27 | glow arc 6 226 27.6 1 | glow oval -15 245 3.4 | aura -15 245 30 | bob 2 1.5
    halo: arc 6 226 29 | flames 20 6 -90 | spin 6 | far
    halo: arc 6 226 30 | glow hairs 30 9 -90 | spin -5 | from 1
    stare: at 6 226 | from 2 | eye 4 226 13 90
  arm: strand -22 178 6, -44 140 3.4, -80 132 2 | tip -106 128 | claw -80 132 172 30 | rags 70 5 90 20 | windUp 70 0 | strike 45 -30
  hand: strand 42 178 6, 68 144 3.4, 98 152 2 | claw 98 152 20 26 | rags 70 5 90 20
  hand: strand -10 170 4, -56 186 2.6, -74 220 1.6 | claw -74 220 110 22 | rags 24 6 | from 2 | twin 40 0 0 -100 | windUp 0 | strike -40`,
  },
};
