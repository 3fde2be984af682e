import type { Figures } from "../script.ts";

export const figures: Figures = {
  "slag-golem": {
    plan: "hulk",
    glow: "#ffa02e",
    bones: `
body: at 12 50 | shape -30 108; -14 130; 6 124; 22 138; 46 118; 44 84; 28 62; 30 42; -4 42; -6 62; -26 80; | shape 24 132; 30 152; 40 148; 40 118; | limb -10 128, 20 130 | spikes 12 9 80
  glow shape 2 102; 12 94; 6 80; -5 90; | glow limb 8 96 1; 22 106; 26 122 0 | glow limb 6 82 1; 16 72; 12 56 0 | glow limb 10 92 1; 28 88; 38 96 0 | aura 4 92 36
  rag: at 35 150 | glow limb 30 152, 40 149 | glow flames 14 3.4 100 | flap 14 7
  head: at -24 104 | shape -20 120; -38 120; -48 110; -46 104; -22 98; | eye -39 111 3
    jaw: shape -22 102; -47 99; -42 89; -24 90; | glow limb -44 101 0.8, -30 102 | glow rags 9 5
  hand: chain 38 110 13; 58 82 9; 56 56 10 | shape 44 58; 68 60; 72 38; 58 28; 44 38; | far
  arm: chain -14 98 13; -30 70 8; -48 50 11 | tip -66 24 | shape -36 56; -58 64; -76 44; -72 20; -50 12; -34 30; | glow limb -48 54 0; -56 42 1; -50 32; -58 20 0 | glow limb -56 42 1; -70 40 0
    limb -32 72, -58 64 | spikes 9 9 -80 | windUp 150 20 | strike 55 -10
  leg: chain 4 48 11; -8 26 9; -2 8 10; -16 4 5 | twin 34`,
  },
  "forge-imp": {
    plan: "upright",
    glow: "#ffd257",
    bones: `
body: at 2 24 | limb -3 40 5, 0 30 6, 4 24 4.4 | glow oval -1 31 1.4 2.4 | bob 2 5
  head: at -4 42 | shape 2 50, -6 55, -13 50; -21 45; -13 44; -12 38; -2 41, | limb -8 53 2, -11 61 1.4, -6 68 0 | limb -2 52 2, 3 59 1.4, 1 67 0 | shape 0 49; 14 53; 1 44; | eye -9 48 2.2 | glow limb -12 42 0.5, -7 42, -4 45 0
  wing: shape 2 38; 10 44, 16 56; 24 50, 30 40; 23 41, 21 33; 14 37, 4 32; | sway 10 8
  tail: chain 5 24 1.6, 18 16 1.2, 30 20 1, 32 30 0.7 | shape 28 29; 34 38; 36 28;
  arm: chain -5 38 2, -12 28 1.6, -22 31 1.3 | oval -22 31 2
    weapon: at -22 31 | tip -31 58 | limb -18 18 0.9, -30 56 | shape -40 48; -42 59; -23 65; -16 61; -22 54; | glow limb -39 51 0.8, -40 57 | aura -39 54 10 | strike -25
  leg: chain 3 24 3.6, -7 16 2, 2 8 1.2, -2 1, -8 0 0.6 | twin 13`,
  },
  salamander: {
    plan: "beast",
    glow: "#ffc23d",
    bones: `
body: at 6 26 | limb -26 46 6, -16 30 10, 6 24 10, 30 24 7 | flames 26 5 62 14 | glow beads 1.8 9 | windUp 20 0 10 6 | strike 0 0 -20 6
  head: at -26 48 | tip -62 54 | shape -22 54, -34 62, -50 61, -63 55; -58 51; -40 51, -24 42, | eye -43 57 2.6 | arc -30 53 5 0 -30 110 | flames 22 2 -90 | cut oval -57 55 1
    glow limb -56 50 1.2, -68 49, -74 54 0 | aura -62 50 14
    jaw: limb -32 48 4, -46 46 2.6, -58 46 1
  tail: chain 30 24 7, 50 28 5.4, 60 48 4, 50 68 2.6, 36 68 1.6, 36 58 0 | flames 15 5 -55 | glow beads 1.4 9 0 0.6 | windUp 10 25
  fore: chain -16 30 5, -10 15 3.4, -24 4 2.2, -27 2 | claw -25 3 168 10 | twin 14
  hind: chain 26 24 6, 16 13 3.8, 32 4 2.2, 28 2 | claw 30 3 168 10 | twin 14`,
  },
};
