import type { Figures } from "../script.ts";

export const figures: Figures = {
  "cinder-phoenix": {
    plan: "flyer",
    glow: "#ffb030",
    bones: `
body: at -4 130 | shape -26 156, -8 162, 12 136, 18 108, -4 110, -24 132, | glow limb -22 148, -12 126, 6 114 | glow slits 13 6 50 | aura -8 134 34 | bob 6 2.2 | death -60 0 0 -112
  wing: limb -2 150 8, 34 164 7, 66 196 5.4, 70 238 3, 56 262 0 | flames 42 6 -95 50 -30 | plumes 28 6 -75 | cut limb 30 152, 70 182, 82 226 | cut slits 16 8 -65 | twin -10 4 -48 88 | flap 8 3.4 | sway 8 3.4 | windUp -16 | strike 30
    fire: at 66 196 | from 1 | glow limb 30 164, 66 196, 70 244 | glow flames 34 9 -70 | aura 70 206 50
  neck: chain -18 152 9, -36 172 5.4, -38 196 4.4, -50 206 5 | fur 12 5 -40 | strike -35
    head: at -50 206 | tip -84 196 | shape -44 210, -56 214, -66 208; -78 205, -85 194; -74 199; -48 198, | eye -60 207 2.8 | limb -58 212, -44 210 | curls 44 4 75 36 30 | strike 30
      jaw: limb -56 200 2.6, -76 194 0
      fire: at -52 212 | from 2 | glow arc -52 206 12 0 0 150 | glow flames 30 5 -90 | aura -52 220 40
  tail: chain 12 114 5, 40 84 3, 44 48 2.4, 14 24 2, -18 36 1.6 | flames 20 6 35 | flames 18 6 -35 | oval -22 40 10 6 -45 | glow oval -22 40 4.6 2.4 -45 | twin 0 0 -32 95, 2 4 -68 75 | sway 3 1.6 | windUp 0 -15 | death -20 -60
  hand: chain -6 116 6, -22 100 2.6, -18 84 1.8 | claw -18 84 220 15 | twin 8 0 -20`,
  },
};
