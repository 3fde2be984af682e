import type { Table } from "../../sim/types/index.ts";

/** What a land gives to a hero who keeps it. The bones are written as in docs/figures.md. */
export interface Mantle {
  /** Grows from the shoulders, which are at 14 176. It leaves the sky clear behind the head. */
  readonly back: string;
  /** Rings the head, whose middle is at 2 208. */
  readonly crown: string;
}

/** By biome. Each has a part that appears `from` the second phase. */
export const MANTLES: Table<Mantle> = {
  greenway: {
    back: `
bough: limb 26 170 8, 52 196 5.5, 58 230 3.6, 48 268 0 | leaves 15 7 -55 | sway 1.5 1.2 | twin 2 -10 52 66
  limb 50 194 4, 82 204 3, 104 232 1.8, 104 256 0 | leaves 15 6 -60 | leaves 12 9 60 | limb 57 224 3, 76 240 1.8, 78 266 0 | leaves 13 7 55 | leaves 13 7 -55
  limb 78 202 2.6, 102 194 1.6, 122 204 0 | leaves 12 7 60 | limb 84 200, 118 198 | rags 34 7
  hang: limb 96 194 0.5, 96 150 | leaves 9 6 40 | leaves 9 6 -40
  bud: at 60 220 | from 1 | eye 48 270 3.4 90, 78 268 3.4 90, 104 258 3.4 90, 123 205 3 30`,
    crown: `
halo: arc 2 208 30 1.2 10 170 | leaves 13 6 -70 | glow beads 1.3 12`,
  },
  bloomvale: {
    back: `
petal: at 22 172 | shape 20 170; 34 214, 62 254, 92 268; 96 232, 72 194, | cut limb 34 190 0.5, 62 226 1, 86 258 0 | cut leaves 17 8 42 9 | cut leaves 17 8 -42 9
  sway 2 1.3 | twin 0 0 34 96, 0 -4 68 88, 0 -8 102 78, -2 4 -27 84
stamen: at 22 176 | from 1 | glow arc 22 176 96 0 -40 150 | glow beads 2.6 21 | glow arc 22 176 108 0 -34 140 | glow beads 1.4 23 | sway 3 1`,
    crown: `
halo: arc 2 208 29 0.9 | thorns 7 7 -90 | glow beads 1.7 22 | spin 5`,
  },
  sunsands: {
    back: `
wing: at 30 176 | shape 28 166; 36 186, 70 196, 112 206; 108 190; 70 178, | cut limb 46 184, 102 196 | cut beads 2.2 8 | limb 40 176, 110 194 | plumes 26 7.5 -86 44 -76
  sway 1.5 1.1 | twin 0 -2 -34 92`,
    crown: `
halo: arc 2 210 36 1.4 | arc 2 210 46 3.6 | cut beads 1.7 7 | arc 2 210 48 0 | spikes 24 19 -90 | hairs 13 6.3 -90 | spin 3
halo: glow arc 2 210 40.5 0.7 | glow arc 2 210 56 0 | glow hairs 26 19.5 -90 | from 1 | spin -4`,
  },
  mirewood: {
    back: `
stalk: limb 30 168 9, 56 196 5, 62 236 5.5 | limb 50 214, 70 212 | rags 9 3 | sway 1.5 1.1 | twin 8 -14 46 66, 6 -26 84 48
  shape 14 240; 30 264, 62 274, 94 260, 110 234; 62 234, | cut oval 44 256 6 4 25, 68 263 5 3.4, 86 248 6 4 -30, 62 247 3.4 2.6, 29 246 3 2 | limb 18 240, 62 235, 106 235 | rags 20 5 | glow limb 30 235, 96 231 | glow beads 1.3 9
  spore: at 62 236 | from 1 | bob 4 2 | glow arc 62 240 56 0 10 170 | glow beads 2 15 | aura 62 226 44`,
    crown: `
halo: arc 2 208 28 0.8 20 160 | curls 20 11 -80`,
  },
  frostmarch: {
    back: `
shard: at 24 170 | shape 18 170; 44 232; 78 280; 72 222; 38 164; | cut limb 32 180 0, 56 226 1.2; 74 268 0 | cut hairs 13 11 42 | cut hairs 12 11 -42
  twin 2 0 24 92, 4 -2 48 82, 4 -6 74 68, 2 -12 102 52, 0 4 -19 86
rime: at 24 170 | from 1 | glow limb 56 226 1.2; 76 272 0 | glow limb 74 206 1.2; 108 240 0 | glow limb 80 182 1.2; 120 196 0 | aura 70 214 50`,
    crown: `
halo: arc 2 208 28 1 30 150 | spikes 20 9 -90 | glow beads 1.3 9`,
  },
  skyreach: {
    back: `
wing: at 28 176 | limb 28 176 9, 54 204 9, 58 240 6, 82 272 2 | plumes 46 6 -112 62 -50 | limb 30 176, 54 204, 58 240, 82 272 | plumes 24 4 -100
  cut limb 44 184, 66 204, 70 236, 86 260 | cut slits 18 7 -100 14 -60 | sway 3 1.5 | windUp -12 | strike 18 | twin 2 -8 50 84
  quill: at 58 220 | from 1 | glow limb 70 180, 92 206, 96 236, 108 262 | glow slits 26 9 -104 26 -50`,
    crown: `
halo: arc 2 208 30 0.9 | glow arc 2 208 33 0.6 30 150 | bob 1.5 2`,
  },
  stormcoast: {
    back: `
mast: limb 30 160 4, 68 276 2 | limb 22 262 1.4, 64 254 2.4, 118 236 1.2 | limb 22 262 0.4, 68 276, 118 236 | sway 1.2 1.2
  rag: at 64 252 | shape 44 256; 114 236; 122 206, 112 176; 84 186, 52 196; 56 226, | limb 54 196, 84 187, 112 177 | rags 24 6 | cut arc 86 218 12 1.2 | cut spikes 9 9.4 -90 | cut oval 86 218 4 | cut limb 54 247, 110 231 | cut beads 1.4 7 | sway 2 1.8 | strike -6 | windUp 3 | call -5 | hurt 4
  fire: at 68 276 | from 1 | glow limb 68 278 1.6; 52 258; 58 250; 34 232; 40 226; 24 212 0 | glow twigs 15 13 60 | eye 68 278 3.4 90, 119 238 3 90, 21 264 3 90 | flap 3 19
tentacle: limb 30 140 7, 64 112 5.4, 100 112 4, 116 136 2.6, 106 150 1.4, 99 142 0 | cut beads 1.7 8 0 0.4 | sway 5 1.6 | twin -2 -14 34 86`,
    crown: `
halo: arc 2 208 27 1 35 145 | twigs 17 9 -90`,
  },
  duskvale: {
    back: `
wing: at 28 176 | shape 26 164; 30 186; 52 214, 60 262; 92 256, 128 228; 112 222, 110 208, 124 184; 104 186, 96 176, 98 150; 82 166, 68 164, 58 146; 46 162, | limb 59 256 3, 56 270 1.6, 48 276 0
  cut limb 66 252 0, 90 244 1.2, 114 229 0 | cut limb 65 246 0, 90 218 1.3, 110 192 0 | cut limb 63 240 0, 78 204 1.3, 90 168 0 | cut limb 59 228 0, 60 194 1.2, 59 162 0 | cut limb 78 242, 102 216 | cut beads 1 8 0 3 | cut limb 72 226, 94 190 | cut beads 1 8 0 3 | cut limb 66 210, 72 174 | cut beads 1 8 0 3
  sway 2.5 1.4 | windUp -12 | strike 18 | twin 0 -12 58 76
  vein: at 60 250 | from 1 | glow limb 66 252 0, 90 244 1, 114 229 0 | glow limb 65 246 0, 90 218 1, 110 192 0 | glow limb 63 240 0, 78 204 1, 90 168 0 | aura 80 216 44`,
    crown: `
halo: limb -22 258 0, -22 240 2.4, 2 232 4.4, 24 240 2.4, 24 258 0 | glow oval 1 248 2.6 | aura 1 248 16 | bob 1.5 1.6`,
  },
  gloomfen: {
    back: `
reed: limb 26 164 2.4, 46 220 1.4, 50 280 0.5 | limb 49 244 3.6, 50 266 | limb 30 176, 44 214 | plumes 50 44 -16 | sway 2.5 1.4 | twin 2 0 15 92, 4 0 31 98, 4 -2 50 80, 4 -6 72 70, 0 0 -11 88
rod: limb 32 170 2, 74 226 1.4, 102 240 1, 116 228 0.6 | sway 2 1.1
  hang: limb 116 228 0.4, 116 210 | arc 116 202 8 1 | glow oval 116 202 4 | aura 116 202 28
wisp: at 14 200 | from 1 | bob 6 1.7 | eye -50 236 4 90, 74 262 4.4 90, 104 170 4 90, -34 264 3 90`,
    crown: `
halo: arc 2 208 28 0.8 15 165 | hairs 13 4 -90 | glow beads 1.2 12`,
  },
  ashfall: {
    back: `
pole: limb 30 160 2.2, 54 268 1.6 | limb 54 264 3, 57 282 0 | limb 46 262 1.4, 92 254 | sway 1.2 1.2 | twin 6 -8 33 86
  rag: at 70 258 | shape 56 260; 90 254; 86 222, 84 190; 72 202; 50 190; 54 226, | limb 51 193, 72 202, 84 192 | rags 20 5 | cut limb 72 248 1, 69 212 0 | cut curls 17 12 60 | cut curls 17 12 -60 | sway 2.5 1.9 | strike -8 | windUp 4 | call -6 | hurt 5
    ember: at 68 194 | from 1 | glow limb 50 186, 70 196, 84 186 | glow flames 26 7 85 | aura 68 200 30 | flap 8 7`,
    crown: `
halo: limb -24 204 1.6, -22 232, 2 258; 26 232, 28 204 | spikes 7 8 80 | glow oval 2 246 1.8 3`,
  },
  emberdeep: {
    back: `
cog: arc 62 196 44 4.6 | cut beads 1.8 9 | arc 62 196 50 0 | beads 5 17.4 | arc 62 196 9 3 | arc 62 196 11 0 | hairs 34 8.6 -90 | arc 62 196 28 1.2 | spin 9
flue: limb 34 180 6; 42 250 5 | limb 33 252 2.6, 52 250 | spikes 9 5 90 | glow limb 40 226, 42 244 | glow beads 1.6 7 | twin 22 -4 20 92
  fire: at 42 254 | glow limb 36 256, 49 255 | glow flames 14 4 85 | aura 42 260 20 | flap 8 7 | phase 0 0 0 0 80 10
heart: at 62 196 | from 1 | glow arc 62 196 36 0.9 | glow flames 12 9 -90 | aura 62 196 50 | spin -12`,
    crown: `
halo: arc 2 208 28 1.6 35 145 | flames 15 7 -90`,
  },
  voidreach: {
    back: `
ring: arc 16 196 72 4.4 -30 40 | cut beads 1.8 8 | arc 16 196 72 4.4 52 128 | cut beads 1.8 8 | arc 16 196 72 4.4 140 200 | cut beads 1.8 8 | arc 16 196 72 4.4 214 318 | cut beads 1.8 8 | arc 16 196 75 0 | spikes 13 29.4 -90 | arc 16 196 63 0.6 | spin 4
stone: at 96 220 | shape 100 262; 112 236; 102 208; 90 234; | eye 101 235 4.4 90 | bob 5 1.3 | twin 12 -70 8 70
stare: at 16 196 | from 1 | eye 66 248 6 -45, -36 246 6 45, 88 176 6 80, 16 270 6 0 | sway 4 0.8`,
    crown: `
halo: glow arc 2 208 30 0.6 | arc 2 208 32 0.8 | spin -6`,
  },
};
