import type { Figures } from "../script.ts";

export const figures: Figures = {
  leviathan: {
    plan: "serpent",
    glow: "#6fe8ff",
    bones: `
sea: at 10 0 | limb -96 0 2, -20 6 10, 60 6 10, 124 0 2 | curls 46 19 115 | fur 14 7 130
tail: strand -30 0 13, -58 24 9, -66 48 5, -64 62 4 | spikes 10 8 60 | far | windUp 10 20 | strike 30 10 | death -40
  fluke: shape -64 56; -84 66, -98 92; -78 82, -64 76; -50 84, -30 90; -42 66, | cut limb -84 76, -64 66, -42 76 | cut beads 1.6 6 | limb -96 86, -76 62 | rags 14 5 | sway 6 1.5
neck: strand 14 -4 34, 36 60 32, 42 130 30, 16 186 28 | hairs 34 6 -65 | fur 20 9 -55 | cut slits 20 13 80 | aims | sway 1.2 1.1 | windUp 12 16 | strike -18 -34 24 | reel -8 -14 | death -60 -14
  fin: at 14 96 | limb 16 108, 8 86 | plumes 54 4.4 -70 40 -30 | sway 8 1.7
  lights: at 42 120 | from 1 | glow limb 42 30, 56 90, 52 150, 28 196 | glow beads 3 13
  head: at 12 186 | tip -104 168 | shape 36 200, 8 228, -40 228, -84 206, -108 182; -100 174; -50 182, 0 160, | limb -100 176, -50 183, -12 168 | spikes 22 8 -90 8 | eye -34 204 5.4 | cut limb -90 192, -60 196, -20 186 | cut beads 1.4 7
    limb -84 206, -40 228, 8 228 | thorns 12 10 60 | limb -76 208 4, -96 230 2.4, -104 256 0 | windUp -14 | strike 26 | death 40
    crest: at -10 226 | from 2 | limb -44 226, 0 230, 34 204 | spikes 46 10 65 | glow hairs 40 10 65 | eye -52 202 3.4, -66 197 2.6
    jaw: shape 10 176; -30 150, -70 138, -102 146; -84 124, -34 124, 14 150, | limb -100 145, -68 138, -24 152 | spikes 22 8 90 9 | limb -88 128, -34 126 | rags 30 7 | windUp -18 | strike -4`,
  },
};
