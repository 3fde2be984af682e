import type { Figures } from "../script.ts";

export const figures: Figures = {
  "glass-scorpion": {
    plan: "crawler",
    glow: "#6ff2e0",
    bones: `
body: at 4 22 | shape -34 24; -24 34; -12 32; -8 39; 3 33; 9 40; 17 32; 24 37; 36 24; 20 13; -22 14; | cut shape -12 27; -5 31; -3 21; | cut shape 2 28; 10 32; 10 20; | cut shape 15 27; 23 29; 20 20; | eye -27 26 2.4, -21 29 1.6
  windUp 8 0 10 0 | strike -10 0 -16 4
  sting: strand 30 24 6, 50 40 4.6, 54 66 4, 40 90 3.6, 14 98 3 | beads 7 13 0 5 | spikes 11 13 -70 | cut beads 2.6 13 0 1.6 | aims
    sway 2.5 2 | windUp 4 26 | strike -52 20 | call 0 -15 | hurt 14 | reel 25 -20 | death 50 -70
    barb: at 14 98 | tip -20 76 | shape 14 101; 0 105; -12 97, -20 76; -8 89, 4 90; | glow shape 6 99; 0 101; -7 94; 2 93; | aura 0 96 16 | strike 30
  arm: strand -24 22 3.6, -38 14 3, -48 26 3.4 | twin 6 8 34 85
    shape -44 24; -48 38; -62 44; -80 36; -64 36; -57 30; | cut shape -51 31; -52 36; -59 39;
    jaw: shape -47 26; -60 28; -76 28; -62 19; -50 19;
  leg: strand -8 20 3, -24 14 2.2; -30 0 0 | twin 14
  leg: strand 6 20 3, 20 12 2.2; 20 0 0 | twin -10
  leg: strand 20 20 3, 42 16 2.2; 50 0 0 | twin -10`,
  },
  "gilt-scarab": {
    plan: "flyer",
    glow: "#ffd24a",
    size: 0.8,
    bones: `
body: at 0 54 | oval 8 50 16 10 -25, -8 58 9 8 | glow limb 0 56, 18 48 | glow slits 8 4 -80
  head: at -12 58 | tip -34 66 | oval -18 57 6 5 | limb -20 57 3.4, -30 62 2.4, -34 72 1.6, -29 82 0 | thorns 5 8 60 | limb -10 64 3, -16 73 1.6, -23 76 0 | eye -19 57 2
    halo: arc -22 88 5 0.6 | hairs 4 2.6 -90 | glow oval -22 88 3 | aura -22 88 13 | bob 1.5 3
  case: shape -4 63; 2 76, 16 83, 30 80; 14 69, | sway 3 9 | windUp -20 | death 45 | cut limb 3 70, 14 77, 25 79 | cut beads 1 4
  wing: limb 0 60 0, 22 66 6, 44 64 0 | cut limb 8 62, 38 65 | cut slits 9 4 -25 | cut slits 8 4 25 | twin 0 0 22 85 | sway 12 22
  hand: strand -6 52 1.6, -16 45 1.4; -13 35 0 | thorns 3 3 -60 | twin 8 -6 -25, 17 -9 -55`,
  },
  "dune-seer": {
    plan: "robed",
    glow: "#ffb347",
    bones: `
skirt: at 4 0 | shape -6 72; 10 72; 14 40, 28 14, 56 2; -18 0; -8 30, | etch limb -2 62, 10 62 | etch slits 52 5 -92 54 -72 | cut limb -12 6, 36 6 | cut spikes 7 6 90
body: at 2 62 | shape -12 98, 2 102, 12 96, 7 76, 11 58; -7 58; -6 76, | glow arc -2 100 10 0 200 330 | glow beads 0.8 3.4
  head: at -2 102 | shape 4 100; 9 114, 10 128, 18 142; 0 134, -10 122, -13 113; -16 108; -13 106; -12 94; | eye -9 114 2.4 15 | limb -13 120, -15 108 | beads 1 3.4
    rag: strand 8 126 3, 22 112 6, 38 110 7, 52 96 5, 70 98 0 | cut beads 1.4 6 | sway 6 2.4
  hand: strand 8 95 3, 20 78 2.4, 34 82 1.6 | claw 34 82 30 9 | rags 14 4
  arm: strand -8 95 3, -18 76 2.6, -34 82 1.8 | oval -35 82 2.8 | rags 16 4 | windUp 80 0
    weapon: at -35 82 | tip -39 132 | limb -32 6 1, -38 116 1.3 | arc -39 132 17 1.6 190 350 | windUp -50
      halo: arc -39 132 11 1 | spikes 10 5.7 -90 | glow oval -39 132 6 | aura -39 132 30 | spin 18`,
  },
};
