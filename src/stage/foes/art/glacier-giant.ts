import type { Figures } from "../script.ts";

export const figures: Figures = {
  "glacier-giant": {
    plan: "hulk",
    glow: "#8fe6ff",
    bones: `
body: at 20 88 | shape -40 180; -22 214; 0 226; 14 268; 30 240; 44 256; 62 214; 82 190; 70 140; 50 110; 54 78; -6 78; -4 112; -28 140; | limb -6 82, 54 82 | spikes 34 8 -90 18
  etch shape 14 262; 6 230; 16 236; 22 224; 27 240; | etch shape 44 250; 38 230; 48 234; 56 222; | limb 62 212, 82 190 | twigs 16 6 70 | death -62 0 20 -56
  heart: at 18 160 | glow shape 18 176; 28 160; 18 140; 8 160; | aura 18 160 40 | phase 0 0 0 0 25 25
  crack: at 18 160 | from 1 | glow limb 24 168 1.4; 44 180; 48 204 0 | glow limb 10 164 1.4; -8 172; -16 194 0 | glow limb 20 144 1.4; 32 126; 24 100 0
  ice: at 66 200 | until 2 | shape 56 210; 88 240; 82 206; 112 212; 90 184; 70 170; | cut shape 72 208; 82 226; 78 204;
  ice: at 30 210 | from 2 | limb -20 214, 20 236, 74 198 | glow slits 40 15 100 40 70
  head: at -28 188 | shape -16 210; -44 218; -60 204; -57 198; -66 184; -56 182; -20 174; | eye -50 199 3.6 | limb -56 208, -24 214 | spikes 20 8 100
    jaw: shape -22 180; -57 180; -54 170; -24 168; | limb -56 174, -24 172 | spikes 52 6 -92 26
  hand: chain 70 180 17; 100 132 12; 96 84 14 | claw 96 76 -100 32 | spikes 18 14 60 | far
  arm: chain -16 166 18; -44 116 12; -72 72 17 | tip -88 36 | shape -56 78; -88 84; -104 52; -92 26; -64 26; -52 48; | spikes 24 13 -110 | cut shape -82 68; -90 52; -80 38; -76 54; | windUp 150 15 | strike 35 -5
  leg: chain 4 84 17; -14 46 13; -6 12 14; -26 6 7 | spikes 14 16 -120
  leg: chain 42 84 17; 50 46 13; 64 12 14; 46 6 7 | spikes 14 16 120`,
  },
};
