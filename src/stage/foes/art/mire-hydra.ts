import type { Figures } from "../script.ts";

export const figures: Figures = {
  "mire-hydra": {
    plan: "serpent",
    glow: "#c8ff5a",
    bones: `
mound: at 24 0 | shape -40 0; -22 40, 20 62, 66 48, 96 0; | limb 20 60, 66 47, 94 4 | spikes 18 9 70 | etch limb -16 24, 24 38, 70 24 | etch beads 4 12 | limb -70 0 1, 116 0 | hairs 24 7 85 | death 0 0 0 0 -35
tail: chain 84 8 9, 108 26 6, 110 56 3.4, 98 72 0 | spikes 9 7 -60
neck: chain 0 36 15, -8 80 12, -6 120 10, -30 148 9, -54 144 8 | fur 15 6 -55 | etch slits 9 8 90 | aims | strike -28 0
  head: at -54 144 | tip -104 132 | shape -46 152, -66 156, -84 146, -104 138; -100 132; -72 135, -48 134, | limb -100 133, -72 136 | spikes 8 4.6 -90 4 | eye -76 146 3.2 | limb -70 154, -48 152 | spikes 24 6 40
    jaw: limb -56 136 5, -78 124 3, -96 121 1 | spikes 4 5 -90 7 | rags 14 7
neck: chain 26 50 15, 44 104 12, 44 164 10, 22 212 9, -8 220 8 | fur 16 6 -55 | etch slits 9 8 90 | sway 2 1.1 | windUp 10 10 | strike -22 -20 | death -75 -20
  head: at -8 220 | shape 0 229, -20 234, -38 226, -60 220; -56 213; -28 213, -2 210, | limb -56 214, -28 214 | spikes 8 4.6 -90 4 | eye -31 224 3.2 | limb -24 232, -2 229 | spikes 28 6 45
    jaw: limb -10 213 5, -32 202 3, -52 200 1 | spikes 4 5 -90 7 | rags 14 7
neck: chain -10 20 11, -40 40 9, -54 72 7, -74 82 6 | fur 11 6 -55 | sway 3 1.9 | twin 72 18 62 120 | strike -10 | death -30
  head: at -74 82 | shape -68 88, -84 92, -98 84, -114 78; -110 73; -70 74, | limb -110 74, -86 75 | spikes 6 4 -90 | eye -92 83 2.6 | limb -86 90, -68 88 | spikes 16 5 40
    jaw: limb -76 76 4, -92 66 2.4, -106 64 1 | spikes 4 5 -90
neck: chain 16 50 9, 20 110 7, 6 164 6, -24 184 5 | from 1 | glow beads 1.4 10 | fur 10 6 -55 | sway 3 1.7 | far
  head: at -24 184 | shape -18 190, -36 194, -66 182; -42 181; -62 170; -22 177, | eye -42 187 2.6 | limb -38 192, -20 190 | spikes 16 5 40
neck: chain 50 44 9, 78 120 7, 80 200 6, 56 246 5 | from 2 | glow beads 1.4 10 | fur 12 6 -55 | sway 3 1.3 | far | death 70
  head: at 56 246 | shape 62 250, 46 260, 14 256; 36 249; 14 243; 52 238, | eye 38 254 2.6 | limb 44 258, 62 251 | spikes 18 5 40`,
  },
};
