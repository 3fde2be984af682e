import type { Figures } from "../script.ts";

export const figures: Figures = {
  "slag-golem": {
    plan: "hulk",
    glow: "#ffa02e",
    bones: `
body: at 12 50 | shape -28 106; -16 126; 6 122; 22 134; 44 116; 42 88; 22 66; 30 44; -4 44; 2 66; -22 82; | shape 24 128; 28 148; 25 152; 41 150; 38 146; 39 114; | limb -16 124, 22 128 | spikes 16 8 95 8
  glow arc 6 96 9 1.2 | glow oval 6 96 5 | glow twigs 19 9.4 -90 | aura 6 96 40 | limb -22 84, 0 68 | glow rags 16 7 | limb 24 68, 42 88 | rags 14 6
  fire: at 33 150 | glow limb 27 152, 40 150 | glow flames 16 3.4 90 | flap 14 7
  head: at -24 104 | shape -22 116; -30 132; -34 119; -44 118; -54 108; -51 103; -24 99; | eye -44 111 3
    jaw: shape -24 101; -52 97; -46 88; -26 92; | limb -50 96, -30 99 | spikes 5 5 90 | glow rags 14 7
  hand: strand 40 110 11; 62 84 5; 60 58 9 | shape 30 122; 52 128; 62 108; 46 98; | claw 60 54 -100 26 | glow limb 62 80 0; 58 68 1; 63 56 0 | far
  arm: strand -14 96 11; -30 68 5; -50 52 10 | tip -68 24 | shape -38 56; -58 66; -78 46; -74 22; -52 14; -36 30; | glow limb -48 56 0; -58 42 1; -52 32; -60 20 0 | glow twigs 11 9 -70 | limb -74 24, -50 15 | rags 13 6
    limb -58 64, -78 46, -74 22 | spikes 9 9 -90 | windUp 140 10 | strike 55 -10
  leg: strand 4 48 9; -10 28 5; -2 8 10; -18 3 4 | spikes 9 12 -100 | twin 36`,
  },
  "forge-imp": {
    plan: "upright",
    glow: "#ffd257",
    bones: `
body: at 2 24 | limb -3 40 5, 0 30 6, 4 24 4.4 | glow oval -1 31 1.4 2.4 | bob 2 5
  head: at -4 42 | shape 2 50, -6 55, -13 50; -21 45; -13 44; -12 38; -2 41, | limb -8 53 2, -11 61 1.4, -6 68 0 | limb -2 52 2, 3 59 1.4, 1 67 0 | shape 0 49; 14 53; 1 44; | eye -9 48 2.2 | glow limb -12 42 0.5, -7 42, -4 45 0
  wing: shape 2 38; 10 44, 16 56; 24 50, 30 40; 23 41, 21 33; 14 37, 4 32; | sway 10 8
  tail: strand 5 24 1.6, 18 16 1.2, 30 20 1, 32 30 0.7 | shape 28 29; 34 38; 36 28;
  arm: strand -5 38 2, -12 28 1.6, -22 31 1.3 | oval -22 31 2
    weapon: at -22 31 | tip -31 58 | limb -18 18 0.9, -30 56 | shape -40 48; -42 59; -23 65; -16 61; -22 54; | glow limb -39 51 0.8, -40 57 | aura -39 54 10 | strike -25
  leg: strand 3 24 3.6, -7 16 2, 2 8 1.2, -2 1, -8 0 0.6 | twin 13`,
  },
  salamander: {
    plan: "beast",
    glow: "#ffc23d",
    bones: `
body: at 6 26 | limb -26 46 6, -16 30 10, 6 24 10, 30 24 7 | flames 26 5 62 14 | glow beads 1.8 9 | windUp 20 0 10 6 | strike 0 0 -20 6
  head: at -26 48 | tip -62 54 | shape -22 54, -34 62, -50 61, -63 55; -58 51; -40 51, -24 42, | eye -43 57 2.6 | arc -30 53 5 0 -30 110 | flames 22 2 -90 | cut oval -57 55 1
    glow limb -56 50 1.2, -68 49, -74 54 0 | aura -62 50 14
    jaw: limb -32 48 4, -46 46 2.6, -58 46 1
  tail: strand 30 24 7, 50 28 5.4, 60 48 4, 50 68 2.6, 36 68 1.6, 36 58 0 | flames 15 5 -55 | glow beads 1.4 9 0 0.6 | windUp 10 25
  fore: strand -16 30 5, -10 15 3.4, -24 4 2.2, -27 2 | claw -25 3 168 10 | twin 14
  hind: strand 26 24 6, 16 13 3.8, 32 4 2.2, 28 2 | claw 30 3 168 10 | twin 14`,
  },
};
