import type { Figures } from "../script.ts";

export const figures: Figures = {
  "cinder-phoenix": {
    plan: "flyer",
    glow: "#ffb030",
    bones: `
body: at -4 130 | shape -28 156, -10 162, 8 138, 16 108, -4 110, -26 132, | glow limb -24 148, -14 126, 4 114 | glow slits 13 6 50 | aura -8 134 34 | bob 6 2.2 | windUp 20 0 14 24 | strike 24 0 -24 | death -60 0 0 -106
  wing: limb -2 150 8, 40 160 7, 74 188 5, 84 222 3, 70 246 0 | flames 40 9 -95 40 -30 | plumes 36 7 -70 | cut limb 34 144, 80 172, 96 212 | cut slits 18 8 -65 | twin -4 4 -40 90 | flap 8 3.4 | sway 8 3.4 | windUp -26 | strike -6
    fire: at 66 186 | from 1 | glow limb 30 160, 74 190, 82 232 | glow slits 32 9 -70 | aura 76 196 50
  neck: strand -20 152 9, -42 168 5.4, -48 192 4.4, -62 202 5 | fur 12 5 -40 | strike -40
    head: at -62 202 | shape -56 206, -68 210, -78 204; -90 201, -97 190; -86 195; -60 194, | eye -72 203 2.8 | limb -70 208, -56 206 | curls 56 4 80 40 30
      jaw: limb -68 196 2.6, -88 190 0
      fire: at -64 208 | from 2 | glow arc -64 202 12 0 0 150 | glow flames 30 5 -90 | aura -64 216 40
  tail: strand 12 114 4, 30 82 2, 22 46 1.6, -10 28, -42 38 | hairs 6 3.4 40 20 | hairs 6 3.4 -40 20 | oval -46 42 11 7 -40 | glow oval -46 42 4.6 2.6 -40 | twin 0 0 -48 92, 2 4 -92 80 | sway 3 1.6 | windUp 0 -15 | strike -60 | death -20 -60
  blaze: at 4 160 | from 2 | glow arc 4 160 98 0.7 | glow hairs 20 12 -90 | aura -4 136 80 | spin 5
  hand: strand -6 116 6, -26 104 2.6, -24 88 1.8 | tip -32 78 | claw -24 88 215 18 | twin 8 0 -20 | strike 40`,
  },
};
