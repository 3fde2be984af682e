import type { Figures } from "../script.ts";

export const figures: Figures = {
  "bog-toad": {
    plan: "beast",
    glow: "#d6ff7a",
    bones: `
body: at 14 36 | shape -34 62, -10 76, 14 74; 34 62, 46 40, 34 24, 4 24, -24 34, | limb -10 75, 14 73, 36 60, 46 40 | beads 3 7 0 2 | thorns 7 7 80 | cut limb -2 62, 18 58, 30 46 | cut beads 3 9 0 1.4 | cut limb -4 52, 14 49 | cut beads 1.4 6
  windUp 14 0 10 -4 8 | strike 2 0 -20 8 | death -4 0 0 -22 -35 10
  rag: strand 12 72 0.9, 14 92, 20 110 0.6 | limb 17 100 2.2, 20 111 | twin 10 -4 14 80, -8 3 -10 62
  sac: at -24 44 | oval -34 34 17 13 | glow limb -46 38, -24 38 | glow slits 13 4.4 -105 13 -75 | aura -34 32 24 | flap 10 2.4 | windUp 0 0 0 0 40 40 | call 0 0 0 0 55 55
  head: at -14 56 | shape -8 74, -34 76, -56 68, -66 56; -42 54, -10 50; | shape -48 72, -44 84, -32 87, -20 74, | limb -46 84 1, -34 88 2, -22 94 0 | eye -37 77 4.6 25 | cut oval -58 61 1.2 | limb -64 56, -30 53 | spikes 6 4.4 -90 3
    tongue: at -30 50 | tip -52 49 | limb -30 50 1.4, -51 49 | oval -52 49 1.2 3.6 | strike -10 0 0 0 0 320
    jaw: shape -12 52; -40 47, -64 46; -54 39, -20 38, | limb -60 42, -46 38 | rags 12 5 | limb -62 45, -40 46 | spikes 5 6 90
  fore: strand -10 42 7, 2 22 4, -16 6 2.6, -20 3 2.6 | claw -19 4 168 14 | thorns 5 8 60 | twin -18 | strike 0 0 -14 20
  hind: strand 30 32 11, 62 40 6.4; 44 7 3.4, 30 2 2 | claw 32 3 168 14 | thorns 6 7 70 | twin -14`,
  },
  "mire-lamprey": {
    plan: "serpent",
    glow: "#b6ff8a",
    bones: `
tail: strand 32 0 7, 42 24 6, 58 30 4.4, 68 14 3, 78 8 0 | hairs 11 2.2 50 6
pool: at 0 0 | limb -28 0 0, 8 0 5, 60 0 0 | hairs 16 7 80
neck: strand 4 0 11, 18 26 11, 20 56 10, 6 82 10, -16 88 11 | hairs 16 2.2 -50 9 | fur 9 4 -45 | cut slits 6 7 85 | aims | strike -38 10
  head: at -16 88 | tip -50 82 | shape -10 99; -28 100, -44 112; -35 96, -35 76, -46 60; -28 72, -10 77; | limb -43 110, -35 96, -35 76, -44 62 | spikes 13 4.6 -85
    limb -44 112 1, -54 113, -58 106 0 | limb -46 60 1, -52 50, -48 40 0 | eye -26 94 2.6 | glow limb -20 86, 2 85 | glow beads 1.4 5.4 | aura -40 86 18 | windUp -24 0 0 0 25 | strike 32 0 0 0 20`,
  },
  "spore-crone": {
    plan: "robed",
    glow: "#d6ff7a",
    bones: `
skirt: at 8 0 | shape 2 54; 24 58; 30 32, 46 4; -14 4; -4 28, | limb -14 8, 46 8 | rags 12 5 | cut limb 16 12 0.8, 14 40 0 | cut leaves 11 7 55 6 | cut leaves 11 7 -55 6
body: at 12 44 | shape -10 70, 6 80, 22 74, 27 56, 24 40, 2 42, 2 56, | limb 12 78, 25 66, 27 48 | fur 9 4 35
  cap: limb 24 62 1.6, 36 64, 41 73 1.2 | shape 31 73; 41 81, 51 70; | twin 2 -14 25 70, 2 -26 30 90
  head: at -8 72 | shape -10 90; -24 88; -26 82; -35 77, -39 70; -27 74; -24 71; -27 68, -32 63; -20 65, -8 72, | eye -22 81 2.4 | limb -14 88, -2 88 | rags 22 3 | windUp 8 | reel -16
    shape -60 86; -44 98, -30 114, -14 124, 4 116, 22 106, 44 102; 16 96, -16 90, | cut oval -28 103 4 3 30, -12 113 5 3.4 10, 8 105 3.4 2.4 -15, -42 94 2, -10 101 2 | limb -58 88, -38 89 | rags 12 4 | limb 14 97, 42 102 | rags 14 4
    glow limb -52 88, -14 92, 38 101 | glow beads 0.9 6
    halo: at -6 100 | bob 4 1.3 | glow oval -48 112 1.2, -30 128 1.6, 10 130 1, 32 120 1.4 | aura -30 128 8, 32 120 8
  arm: strand 2 64 4, -14 44 2.6, -42 48 1.6 | rags 14 4 | claw -41 48 170 7 | windUp 30 -10 | strike 60 -25
    weapon: at -44 48 | tip -62 66 | limb -40 0 1, -45 20 1.4, -42 38, -48 60 1.8, -60 68, -66 60, -60 57 0 | thorns 4 9 60 | strike -25 | windUp -45
      hang: limb -66 60 0.4, -66 48 | glow vase -66 49, -62 45, -61 40; -66 41 | aura -66 44 14`,
  },
};
