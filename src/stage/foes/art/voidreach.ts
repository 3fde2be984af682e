import type { Figures } from "../script.ts";

export const figures: Figures = {
  "star-eater": {
    plan: "floater",
    glow: "#9ff4ff",
    bones: `
body: at 8 82 | tip -40 80 | shape -52 92; -36 110, -8 118, 20 108, 32 88, 22 68, 4 72, 0 88, -18 98, | limb -48 94, -18 99, 0 88 | spikes 15 4.6 -90 5 | eye -14 109 3, 0 105 2.4, 10 98 1.8
  limb -30 113, -8 118, 20 108, 32 88 | curls 26 9 70 | cut oval 20 86 1.4, 24 96 1, 14 78 2, -28 106 1 | strike -6 0 -16 | death -15 0 0 -56
  jaw: shape 14 74; -4 68, -22 58, -46 66; -30 50, -6 52, | limb -44 65, -22 58, -2 68 | spikes 15 4.6 90 5 | limb -34 53, -4 53 | rags 16 6 | strike -14
  halo: arc -24 79 1.6 | glow hairs 11 1.25 -90 | glow oval -24 79 2.6 | aura -24 79 26 | spin 40
  tail: strand 24 84 12, 44 62 9, 38 34 6, 14 24 3.4, 2 34 1.6, 10 40 0 | glow beads 1 8 | fur 16 6 35 8 | sway 5 1.6 | windUp -20 -20 | strike -30 -50 | death -50 -70
  rag: strand 28 92 3, 52 92 2, 62 74 1.4, 72 72 0 | twin 0 4 -35 90 | sway 9 2`,
  },
  "hollow-twin": {
    plan: "upright",
    glow: "#c58aff",
    bones: `
body: at 2 46 | limb 2 45 7, 0 56 6.4, -4 70 8.6 | shape -4 78; 10 72, 22 56, 42 44; 20 38, -6 40; | limb -6 42, 20 40, 40 45 | rags 15 5
  cut oval -2 62 5 | glow arc -2 62 5 0.5 | aura -2 62 18 | cut limb 6 58, 34 46 | cut beads 1 5 0 2.6 | oval 48 50 1.8, 56 44 1.2, 44 60 1, 54 58 0.8
  head: at -6 76 | shape 14 103; 2 98, -10 99, -19 94, -24 86; -17 86; -17 80, -12 75; 0 75; 4 88, | eye -14 85 2.2
  scarf: strand -10 77 2.4, 10 80 3, 26 75 3, 42 83 2.2, 62 79 0 | fur 9 6 20 | sway 9 4 | windUp -20 | twin 0 -1 20 70
  hang: limb -8 50 0.5, -13 44 | vase -13 46, -9 42; -8 32; -13 32 | cut oval -13 37 2 3
  arm: strand -7 70 4.4, -17 58 3.4, -31 65 2.6
    weapon: at -31 65 | tip -52 120 | limb -29 58 1.5, -33 71 | limb -26 73 1.2, -40 68 | shape -30 72; -46 114; -52 122; -51 112; -36 70; | glow limb -36 72 0.5, -51 114 0
  leg: strand -1 45 7, -17 29 4.6, -16 7 2.8, -28 1 1.4
  leg: strand 4 45 7, 12 24 4.6, 27 8 2.8, 19 1 1.6`,
  },
  watcher: {
    plan: "floater",
    glow: "#e79bff",
    bones: `
body: at 0 88 | tip -26 88 | shape -28 88; -14 103, 6 105, 26 88; 8 72, -14 73, | limb -26 90, -14 103, 6 105, 24 90 | hairs 11 4 100 | aura -4 88 34
  glow arc -5 88 9 1.2 | glow oval -6 88 2 7 | strike -8 0 -18 | death -20 0 0 -70
  halo: arc 0 88 36 1.6 | spikes 12 18.8 -90 | beads 4 37.7 | glow beads 1.6 37.7 | spin 14 | windUp 60 0 0 0 25 25 | call 0 0 0 0 20 20 | death 0 0 0 0 -50 -50
  halo: arc 0 88 29 0.7 0 300 | curls 10 12 90 | spin -22 | windUp -90 0 0 0 15 15 | death 0 0 0 0 -50 -50
  tail: strand 0 74 3, -2 52 2, 4 34 1.3, -2 18 0 | beads 2.6 12 0 1.4 | twin -10 2 14 75, 10 2 -16 80`,
  },
};
