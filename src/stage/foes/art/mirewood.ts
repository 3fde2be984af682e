import type { Figures } from "../script.ts";

export const figures: Figures = {
  "bog-toad": {
    plan: "beast",
    glow: "#d6ff7a",
    bones: `
body: at 14 30 | shape -34 58, -10 76, 24 70, 48 42, 46 12, 6 8, -26 18, | limb -10 75, 24 69, 47 42 | beads 3.6 9 0 2.4 | etch limb 0 62, 22 56, 34 42 | etch beads 3 10
  windUp 14 0 10 -4 8 | strike 2 0 -20 12 | death -4 0 0 -8 -45 10
  rag: chain 14 70 0.9, 16 90, 22 108 0.6 | limb 19 98 2.4, 22 110 | twin 10 -4 14 80, -8 3 -10 62
  sac: at -24 36 | oval -34 26 19 15 | glow limb -48 30, -22 30 | glow slits 14 5 -100 | aura -34 24 24 | flap 10 2.4 | windUp 0 0 0 0 35 35 | call 0 0 0 0 50 50
  head: at -14 52 | shape -8 72, -34 74, -54 62, -63 50; -40 47, -10 46; | oval -34 75 9 8, -19 79 7 | eye -35 76 5 10 | cut oval -55 56 1.4 | limb -61 50, -30 47 | spikes 4 5 -90
    tongue: at -30 46 | tip -52 46 | limb -30 46 1.6, -51 46 | oval -52 46 1.2 3.6 | strike -10 0 0 0 0 320
    jaw: shape -12 48; -40 44, -62 46; -52 37, -20 34, | limb -56 42, -34 36 | rags 9 7
  fore: chain -10 36 8, -4 18 5, -20 5 3.4, -24 2 3 | claw -22 3 165 14 | twin -18 | strike 0 0 -14 20
  hind: chain 36 24 14, 14 26 10, 44 6 4.4, 22 2 2.4 | claw 24 3 165 15`,
  },
  "mire-lamprey": {
    plan: "serpent",
    glow: "#b6ff8a",
    bones: `
tail: chain 14 -2 10, 34 18 8, 52 10 6, 66 16 3.4, 70 36 0 | fur 10 3.4 60 | cut beads 1 40
pool: at 0 0 | limb -28 0 0, 8 0 5, 60 0 0 | hairs 16 7 80
neck: chain 4 0 11, 18 26 11, 20 56 10, 6 82 10, -16 88 11 | hairs 16 2.2 -50 9 | fur 9 4 -45 | etch slits 9 7 85 | aims | strike -38 10
  head: at -16 88 | tip -50 82 | shape -10 99; -28 100, -44 112; -35 96, -35 76, -46 60; -28 72, -10 77; | limb -43 110, -35 96, -35 76, -44 62 | spikes 13 4.6 -85
    limb -44 112 1, -54 113, -58 106 0 | limb -46 60 1, -52 50, -48 40 0 | eye -26 94 2.6 | glow limb -20 86, 2 85 | glow beads 1.4 5.4 | aura -40 86 18 | windUp -24 0 0 0 25 | strike 32 0 0 0 20`,
  },
  "spore-crone": {
    plan: "robed",
    glow: "#d6ff7a",
    bones: `
skirt: at 8 0 | shape -6 52; 24 56; 32 28, 40 6; -12 6; | limb -12 10, 40 10 | rags 12 5 | limb 34 20 1.4, 46 26, 48 34 | vase 48 40, 54 37, 56 32; 48 33
body: at 10 44 | shape -14 70, 4 84, 24 76, 29 54, 20 38, -6 42, | limb 14 80, 27 66, 29 48 | fur 8 5 40
  head: at -10 72 | shape -6 86; -22 86; -24 80; -36 70; -25 73; -24 69; -29 62; -16 64, -6 72, | eye -20 79 2.4 | limb -12 84, 0 84 | rags 26 3 | windUp 8 | reel -16
    shape -58 80; -46 100, -22 115, 8 118, 32 108, 46 96; 20 92, -14 86, | cut oval -30 100 5 3.4 30, -8 107 6 4 10, 16 104 4.4 3 -15, -44 90 2.4 | limb -55 82, -34 85 | rags 12 5 | limb 16 93, 44 97 | rags 13 5
    glow limb -52 83, -14 88, 40 96 | glow beads 0.9 6
    halo: at -6 100 | bob 4 1.3 | glow oval -48 114 1.2, -24 128 1.6, 10 132 1, 36 122 1.4 | aura -24 128 8, 36 122 8
  arm: chain -2 66 4.4, -14 48 3, -36 52 1.8 | rags 12 4 | claw -35 52 170 7 | windUp 70 10
    weapon: at -38 52 | tip -48 66 | limb -36 0 1, -40 20 1.4, -36 38, -40 60 1.8, -50 66, -54 58, -48 56 0 | thorns 4 9 60
      hang: limb -54 58 0.4, -54 48 | glow vase -54 49, -50 45, -49 40; -54 41 | aura -54 44 14`,
  },
};
