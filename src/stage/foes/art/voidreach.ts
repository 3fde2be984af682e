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
  tail: chain 24 84 12, 44 62 9, 38 34 6, 14 24 3.4, 2 34 1.6, 10 40 0 | glow beads 1 8 | fur 16 6 35 8 | sway 5 1.6 | windUp -20 -20 | strike -30 -50 | death -50 -70
  rag: chain 28 92 3, 52 92 2, 62 74 1.4, 72 72 0 | twin 0 4 -35 90 | sway 9 2`,
  },
  "hollow-twin": {
    plan: "upright",
    glow: "#c58aff",
    bones: `
body: at 2 46 | limb 2 45 7, 0 56 6, -4 70 8.6 | cut oval -2 63 4.4 | glow arc -2 63 4.6 0.5 | aura -2 63 16
  rag: at 0 76 | shape 0 78; 12 70, 24 56, 46 46; 12 40; 8 60, | limb 12 42, 28 44, 44 47 | rags 18 5 | oval 54 54 1.6, 60 46 1, 48 62 1, 56 36 1.4
  head: at -6 76 | shape 12 94; 0 96, -10 98, -18 94, -22 87; -16 86; -16 80, -12 75; -1 75; 2 86, | limb -12 97, 10 94 | flames 13 4 60 | eye -14 86 2.2
  scarf: chain -8 77 2.4, 12 81 2.6, 28 75 2.6, 44 83 2, 62 78 0 | glow limb -8 77 1.4, -2 78 | sway 9 4 | windUp -20 | death 60
  hang: limb -8 50 0.5, -12 44 | vase -12 46, -8 42; -7 32; -12 32
  arm: chain -7 70 4.4, -17 58 3.4, -31 65 2.6
    weapon: at -31 65 | tip -52 120 | limb -29 58 1.5, -33 71 | limb -26 73 1.2, -40 68 | shape -30 72; -40 96; -37 98; -46 114; -52 122; -51 112; -36 70;
  leg: chain -1 45 7, -17 29 5, -16 7 3, -28 1 1.4
  leg: chain 4 45 7, 12 24 5, 27 8 3, 19 1 1.6`,
  },
  watcher: {
    plan: "floater",
    glow: "#e79bff",
    bones: `
body: at 0 88 | tip -26 88 | shape -28 88; -14 103, 6 105, 26 88; 8 72, -14 73, | limb -26 90, -14 103, 6 105, 24 90 | hairs 11 4 100 | aura -4 88 34
  glow arc -5 88 9 1.2 | glow oval -6 88 2 7 | strike -8 0 -18 | death -20 0 0 -70
  halo: arc 0 88 36 1.6 | spikes 12 18.8 -90 | beads 4 37.7 | glow beads 1.6 37.7 | spin 14 | windUp 60 0 0 0 25 25 | call 0 0 0 0 20 20 | death 0 0 0 0 -50 -50
  halo: arc 0 88 29 0.7 0 300 | curls 10 12 90 | spin -22 | windUp -90 0 0 0 15 15 | death 0 0 0 0 -50 -50
  tail: chain 0 74 3, -2 52 2, 4 34 1.3, -2 18 0 | beads 2.6 12 0 1.4 | twin -10 2 14 75, 10 2 -16 80`,
  },
};
