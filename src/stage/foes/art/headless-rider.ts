import type { Figures } from "../script.ts";

export const figures: Figures = {
  "headless-rider": {
    plan: "beast",
    glow: "#ff8a3d",
    bones: `
body: at 40 92 | limb -22 100 23, 18 96 20, 54 100 22 | shape -12 112; 46 114; 52 58; -16 58; | limb -16 60, 52 60 | rags 20 6 | cut limb -11 66, 48 66 | cut beads 2.2 7.4 | cut arc 18 90 3 | cut plumes 12 3.1 -90 | windUp 28 0 6 0 | strike -5 0 -24 -6 | call 22 | death -2 0 0 -66
  neck: strand -22 106 19, -42 138 12, -58 156 8 | flames 28 5 -70 | strike 10 | death -50 -10 | windUp -6 -12
    head: at -58 156 | shape -50 162, -64 166, -78 152, -96 128; -93 120; -84 120, -70 134, -52 140, | shape -62 164; -60 182; -53 162; | eye -72 148 3.4 50 | cut oval -90 127 2 1 50 | windUp -10
      jaw: limb -64 138 5, -80 118 2.4 | windUp -14
  rider: at 14 116 | shape -2 112; 6 140, -8 168; -16 182; 2 184; -2 202; 10 189; 22 189; 36 204; 30 184; 44 180; 32 166, 24 140, 36 112; | limb 8 176, 12 140 | glow beads 1.2 8 | glow limb 7 190, 24 190 | glow flames 16 4 90 | aura 15 196 26 | sway 2 1.4 | windUp -16 | strike -38 | reel -24 | hurt 16 | death 60
    fire: at 15 190 | from 1 | glow limb 5 190, 26 190 | glow flames 40 5 80 | flap 10 7 | phase 0 0 0 0 14 10
    rag: shape 28 178; 60 172, 88 178, 112 170; 96 146, 66 134, 26 146; | limb 50 138, 90 146, 108 170 | fur 26 7 -50 | cut limb 52 154, 98 162 | cut slits 14 11 -30 | sway 5 3
    hand: strand 26 176 5, 50 194 3.6, 60 218 2.6 | windUp -10 | strike 20 | call -20
      fire: at 60 242 | from 2 | glow limb 50 242, 70 242 | glow flames 24 4 80 | flap 10 7
      skull: at 60 218 | oval 60 232 14 12 | limb 60 242 2, 64 251 1 | eye 53 235 3 -25, 64 235 3 25 | glow limb 50 228 0.8; 54 224; 58 228; 62 224; 68 229
    arm: strand -2 174 5.4, -22 164 4, -40 180 3 | oval -41 181 4 | windUp 45 0 | strike -5 -40 | death -130 | call 40
      weapon: at -41 181 | tip -84 256 | arc -39 178 7 1 150 330 | shape -38 184; -50 218, -66 242, -86 258; -70 236, -56 212, -45 181; | strike -30 | windUp 10 | call -20
        edge: at -44 184 | from 2 | glow limb -45 184 0.8, -56 212, -70 236, -86 258 | glow flames 14 6 -40
  tail: strand 72 108 5, 92 100 7, 98 72 6, 108 44 0 | flames 22 5 25
  fore: strand -28 90 12, -32 50 5.4, -30 12 3.4, -35 3 5 | fur 9 5 25 | windUp 0 0 -46 76 | strike 0 0 -44 14 | call 0 0 -36 56
  fore: strand -26 90 11, -62 72 5, -52 40 3.2, -45 33 4.6 | far | windUp 0 0 -30 70 | strike 0 0 -44 0
  hind: strand 56 96 19, 44 60 9, 68 40 4.4, 64 11 3.4, 60 3 5 | twin 22`,
  },
};
