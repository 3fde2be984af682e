import type { Figures } from "../script.ts";

export const figures: Figures = {
  "mire-hydra": {
    plan: "serpent",
    glow: "#c8ff5a",
    bones: `
mound: at 24 0 | shape -34 0; -18 34, 20 54, 62 42, 90 0; | limb 20 52, 62 41, 88 4 | spikes 18 8 70 | cut limb -8 18, 26 30, 68 16 | cut beads 3.4 11 | cut limb 4 12, 28 18, 56 10 | cut beads 2 10 | limb -70 0 1, 116 0 | hairs 24 7 85 | death 0 0 0 0 -35
  limb -8 26 11, -34 24 6, -46 6 4 | claw -46 6 172 20
tail: strand 80 8 9, 106 26 6, 110 56 3.4, 96 72 1.6, 90 60 0 | spikes 9 7 -60
neck: strand 0 30 15, -4 72 12, -6 112 10, -30 140 9, -54 136 8 | fur 15 6 -55 | cut slits 7 9 90 | aims | strike -28 0 | death -40 -20
  head: at -54 136 | tip -104 124 | shape -46 144, -66 148, -84 138, -104 130; -100 124; -72 127, -48 126, | limb -100 125, -72 128 | spikes 8 4.6 -90 4 | eye -76 138 3.2 | limb -70 146, -48 144 | spikes 24 6 40
    jaw: limb -56 128 5, -78 116 3, -96 113 1 | spikes 4 5 -90 7 | rags 14 7
neck: strand 30 44 15, 56 100 12, 54 166 10, 28 216 9, -4 224 8 | fur 16 6 -55 | cut slits 7 9 90 | sway 2 1.1 | windUp 10 10 | strike -22 -20 | death -65 -30
  head: at -4 224 | shape 4 233, -16 238, -34 230, -56 224; -52 217; -24 217, 2 214, | limb -52 218, -24 218 | spikes 8 4.6 -90 4 | eye -27 228 3.2 | limb -20 236, 2 233 | spikes 28 6 45
    jaw: limb -6 217 5, -28 206 3, -48 204 1 | spikes 4 5 -90 7 | rags 14 7
neck: strand -10 24 11, -40 46 9, -54 72 7, -74 82 6 | from 1 | fur 11 6 -55 | glow beads 1.4 9 | sway 3 1.9 | strike -10 | death -30
  head: at -74 82 | shape -68 88, -84 92, -98 84, -114 78; -110 73; -70 74, | limb -110 74, -86 75 | spikes 6 4 -90 | eye -92 83 2.6 | limb -86 90, -68 88 | spikes 16 5 40
    jaw: limb -76 76 4, -92 66 2.4, -106 64 1 | spikes 4 5 -90
neck: strand 18 44 10, 28 108 8, 14 162 7, -24 180 6 | from 2 | glow beads 1.4 9 | fur 11 6 -55 | sway 3 1.7
  head: at -24 180 | shape -18 186, -34 191, -50 184, -70 180; -66 175; -20 172, | limb -66 176, -40 175 | spikes 6 4 -90 | eye -44 182 2.6 | limb -38 189, -18 186 | spikes 16 5 40
    jaw: limb -26 175 4, -44 165 2.4, -62 163 1 | spikes 4 5 -90`,
  },
};
