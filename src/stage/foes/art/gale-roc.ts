import type { Figures } from "../script.ts";

export const figures: Figures = {
  "gale-roc": {
    plan: "flyer",
    glow: "#ffe08a",
    size: 0.94,
    bones: `
body: at 4 116 | shape -24 160, 0 164, 22 132, 32 92, 10 80, -18 108, | limb -26 150, -18 108, 6 82 | fur 14 5 -35 | etch limb -14 146, -4 110, 14 92 | cut slits 12 8 40 | bob 6 2 | windUp 24 0 20 30 | strike 22 0 -24 | death -60 0 0 -92
  wing: limb 6 150 10, 40 184 8, 54 226 6, 86 250 3 | plumes 44 7 -115 62 -30 | plumes 24 5 -90 | cut limb 34 160, 58 190, 70 226 | cut slits 18 8 -70 | twin -14 6 22 -92 100 | flap 8 2.6 | sway 7 2.6 | windUp -34 | strike -12 | death 70 0 0 0 -40
    storm: at 60 200 | from 2 | glow limb 70 196 1.6; 96 176; 84 164; 118 132; 106 126; 124 92 0 | flap 6 8
    spark: at 54 226 | from 1 | limb 24 160, 50 190, 62 228, 90 248 | glow slits 26 9 -105 44 -35
  head: at -14 156 | shape -6 158, -26 174, -48 180, -64 172; -78 168, -85 156, -80 143; -75 155; -54 154, -28 136, | eye -57 168 3.6 | limb -52 177, -26 172, -8 162 | plumes 26 5 35 20 | strike -30
    jaw: limb -50 152 4, -73 148 1
    bolt: at -34 178 | from 2 | glow limb -40 180 1.4; -42 204; -30 206; -34 240 0 | glow limb -24 176 1.4; -12 206; -2 202; 4 236 0 | aura -20 210 40 | flap 8 9
  tail: at 24 96 | arc 24 96 8 4 -75 5 | plumes 62 1.5 -90 | cut arc 24 96 50 0 -75 5 | cut beads 2 9.6 | strike -50
  hand: strand 2 100 12, -20 74 6, -12 52 3.4, -28 38 3 | tip -40 28 | fur 10 5 40 1 | claw -28 38 205 26 | twin 12 -2 -24 | windUp 10 -40 | strike 30 20`,
  },
};
