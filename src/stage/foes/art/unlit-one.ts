import type { Figures } from "../script.ts";

export const figures: Figures = {
  "unlit-one": {
    plan: "floater",
    glow: "#e9c8ff",
    bones: `
body: at 10 120 | shape -32 186; -10 180, 10 186, 30 180, 54 188; 34 162, 22 128, 28 100; -6 100; -2 128, -14 162, | cut oval 10 160 1.4, 2 148 1, 18 142 1.6, 8 128 1, 22 168 1 | bob 5 1.1 | windUp 14 0 12 12
  tail: chain 11 110 17, 14 72 22, 26 42 18, 52 22 8, 84 24 0 | flames 36 7 -25 | flames 30 9 25 | cut slits 22 13 6 | glow beads 1 17 | windUp 0 -15 | strike -10 -10 | sway 3 1.4 | death 0 -10
  head: at 8 190 | oval 6 226 27 | glow arc 6 226 27.6 1 | glow oval -15 245 3.4 | aura -15 245 30 | bob 2 1.5
    halo: arc 6 226 29 | flames 20 6 -90 | spin 6 | far
    halo: arc 6 226 30 | glow hairs 30 9 -90 | spin -5 | from 1
    stare: at 6 226 | from 2 | eye 4 226 13 90
  arm: chain -24 180 5, -44 140 3.2, -80 132 2 | tip -106 128 | claw -80 132 172 30 | rags 54 6 90 14 | windUp 100 20 | strike 45 -30
  hand: chain 46 180 5, 70 144 3.2, 100 152 2 | claw 100 152 20 26 | rags 54 6 90 14
  hand: chain -10 170 4, -52 190 2.6, -70 224 1.6 | claw -70 224 110 20 | from 2 | twin 40 0 0 -100 | windUp 20 | strike -40`,
  },
};
