import type { Figures } from "../script.ts";

export const figures: Figures = {
  "moth-queen": {
    plan: "flyer",
    glow: "#ffc8f0",
    bones: `
body: at 0 140 | shape -14 184, 0 190, 10 180, 5 156, 8 140; -6 140; -5 158, -15 172, | arc -3 184 7 0 -40 220 | fur 15 2.4 -90 | bob 6 1.8 | windUp -14 0 14 22 | strike 18 0 -24 | death -70 0 0 -118
  tail: strand 1 144 7, 8 112 17, 12 78 13, 2 46 0 | fur 11 5 35 | fur 11 5 -35 | cut slits 10 11 60 | cut slits 10 11 -60 | glow beads 1.6 11 | sway 2 1.6 | tip 2 50 | windUp -20 -30 | strike 20 45
  wing: shape 6 176; 26 226, 70 258, 122 264; 112 242, 116 222; 104 212, 102 192; 88 186, 78 170; 40 166, | twin -14 0 0 -88 100 | flap 5 3 | sway 5 3 | windUp -24 | strike 16 | death 60 0 0 0 -40 -30
    cut limb 18 184, 40 218, 70 244 | cut slits 20 7 -35 | cut limb 108 252, 104 222, 92 198, 72 178 | cut beads 3 9 0 2 | cut arc 76 214 15 1.2 | glow oval 76 214 3 9 -30
    stare: at 76 214 | from 1 | glow arc 76 214 10 0.8 | glow hairs 12 5 -90 | aura 76 214 42
    veil: shape 8 168; 52 164, 82 142, 78 112, 70 84, 88 46; 62 70, 50 102, 24 128, | cut limb 20 158, 50 140, 62 104 | cut slits 17 7 35 | cut slits 13 7 -35 | until 2
    veil: at 10 166 | from 2 | limb 10 166, 50 160, 78 168 | rags 90 6 90 50 | glow hairs 70 9 -85 40
  head: at -4 190 | limb -4 188 3, -7 200 | shape 2 210, -8 218, -16 212, -17 207; -21 202; -17 200; -15 193; -4 198, | eye -12 208 3 | limb -14 214, 2 213 | spikes 13 3.6 95 | near
    limb -12 216 1, -24 240, -44 252 0 | hairs 11 2.6 -55 4 | hairs 9 2.6 55 3 | limb -4 216 1, 0 244, 14 262 0 | hairs 11 2.6 -55 4 | hairs 9 2.6 55 3
  arm: strand -10 178 3, -28 154 2.2, -56 154 1.5 | claw -56 154 170 16 | twin 4 -14 -26 90`,
  },
};
