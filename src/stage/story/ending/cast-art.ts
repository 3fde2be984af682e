// The figures of the ending. They are drawn at `LARGE` times their size, to stay sharp close to.

import type { FoeArt } from "../../foes/script.ts";
import { smoke } from "../art/stock.ts";
import {
  child,
  CHILD_GLOW,
  HOOK,
  MITTEN,
  tinker,
  TINKER_GLOW,
  wolf,
  WOLF_GLOW,
} from "../art/travellers.ts";

export const LARGE = 1.6;
const WARM = "#ffd9a0";
const RED = "#e0452f";

function figure(glow: string, bones: string): FoeArt {
  return { plan: "still", size: LARGE, glow, dye: RED, bones };
}

/** His pack moves as his body does, until he lies down and it is left standing behind his head. */
const BEARING = "pose kneel -5 0 4 -60 | pose offer -13 | pose lift 7 0 0 2 | pose bow -4";

export const CAST_ART = {
  walker: figure(
    WARM,
    `
pack: at 24 124 | shape 30 216; 38 244; 46 236; 54 262; 62 236; 72 246; 76 214; 84 206; 76 168; 34 164; | glow vase 54 232, 57 228; 57 220; 54 220 | glow vase 66 200, 69 196; 69 188; 66 188 | cut vase 48 204, 54 196, 54 176; 48 176 | cut limb 36 212, 74 210 | cut beads 1.1 5 | bob 0.8 1.1 | ${BEARING} | pose sleep 2 0 116 -166
  hang: limb 80 204 0.5, 92 204, 92 184 | vase 92 186, 97 180, 96 168; 92 168
body: at 24 124 | shape -10 204, 12 220, 34 208, 34 168, 40 118; 8 118; 10 160, | limb 6 124, 42 124 | rags 44 5 | cut limb 10 130, 40 130 | cut beads 1.8 6 | bob 0.8 1.1 | ${BEARING} | pose sleep 86 0 -6 -106
  rag: at 44 168 | shape 36 170; 66 168; 80 120, 110 66; 52 78; 48 120, | limb 52 80, 110 68 | rags 36 6 | cut limb 54 156 0.8, 66 116, 82 82 | cut curls 18 14 60 26 | cut curls 16 14 -60 26 | sway 2 1.4 | pose kneel -8 | pose sleep 30
  head: at 2 214 | shape 26 264; 8 256, -10 256, -26 246, -34 234; -22 235; -23 230; -28 223.6; -22.6 222.6; -14 210; 8 212; 12 236, | limb -22 222, -8 212 | rags 36 2.2 90 22 | cut limb -24 237 0.3, -6 240 0.6, 8 236 0.2 | sway 1.4 0.9 | pose bow -20 | pose lift 14 | pose offer -4 | pose sleep -14
    lid: at -17 232 | eye -17 232 3 4 | pose sleep 0 0 0 0 -92 -30 | pose bow 0 0 0 0 -35
  hang: at -2 204 | glow limb -3 204 0.25, -4 176 | dyed limb -4 175 2.8, -4 171 2.8 | dyed limb -4 169 3.2, -4.4 162 4 | dyed limb -5 167 1.6, -10.6 164 | glow limb -6.6 172 0.3, -1.4 172 | sway 5 1.5 | pose sleep 0 0 -4 -20 -45
  hand: strand 14 196 6.4, 12 156 4.4, -14 140 3 | claw -14 140 200 11 | rags 22 5 | far | pose sleep -10 30
  arm: strand 0 200 7, -38 205 4.6, -80 238 3 | tip -83 240 | oval -82 240 5.4 4.4 | limb 0 198, -38 203, -60 218 | rags 36 5 90 10 | sway 0.5 9 | pose kneel 10 | pose offer -22 -14 | pose lower -98 -16 | pose lift 26 -6
  leg: strand 16 122 10, -10 68 5, -4 10 3.6, -28 1 2 | limb -9 50 6.4, -4 10 4 | fur 9 8 130 | pose kneel 0 0 -26 | pose sleep 0 0 -66
  leg: strand 34 122 10, 42 66 5, 74 14 3.6, 54 1 2 | limb 52 50 6.4, 74 14 4 | fur 9 8 130 | pose kneel 0 0 22 -6 | pose sleep 0 0 -166 -4`,
  ),
  /** It hangs from the top of its ring, at 0 70. Its `tip` is its flame. */
  lantern: figure(
    WARM,
    `
hang: at 0 70 | tip 0 27 | arc 0 65 4.6 1.1 | vase 0 62, 6 54, 18 46; 14 44; 16 12; 10 6; 0 2 | cut shape -10 41; 10 41; 11 15; -11 15; | cut limb -9 48, 10 48 | cut beads 1 4.4 | cut limb -9 10, 10 10 | cut beads 0.9 4.4 | sway 3 1.7
  fire: at 0 17 | glow shape 0 17, -6 22, -5 29, 0 40; 3 31, 6 23 | aura 0 27 34 | flap 5 8 | sway 3 5`,
  ),
  wolf: figure(WOLF_GLOW, wolf("0 0", MITTEN, 10)),
  tinker: figure(
    TINKER_GLOW,
    tinker(
      "0 0",
      `
  arm: strand -4 68 5, -20 52 3.6, -34 58 3 | oval -35 58 3.8 | pose lower -60 -30`,
    ),
  ),
  /** Its `tip` is where the lantern hangs. */
  hook: figure(
    WARM,
    `hook: at 0 0 | tip -32.6 102 | ${HOOK}
  cog: at 0 44 | arc 0 44 4.4 1.1 | spikes 3 3.5 -90 | glow oval 0 44 1 | spin 40
  cog: at 7.6 51.6 | arc 7.6 51.6 2.6 0.9 | spikes 2.6 3.2 -90 | spin -66`,
  ),
  child: figure(
    CHILD_GLOW,
    child(
      "0 0",
      `
  arm: strand -1 44 2.2, -7 33 1.7, -13 23 1.4 | tip -14 22 | oval -13.6 22 2.2 | pose reach 112 | pose stride -6
  hand: strand 4 44 2.2, 12 36 1.7, 20 34 1.4
    hang: limb 20 34 0.3, 17 27 | limb 20 34 0.3, 23 27 | limb 16.4 27 0.7, 23.6 27 | limb 17 26.6 0.5, 15.6 24, 16 17; 24 17; 24.4 24, 23 26.6
      fire: at 20 18 | from 1 | glow oval 20 21 1.8 2.8 | aura 20 21 22 | flap 10 9`,
    ),
  ),
  boy: figure(
    WARM,
    `
body: at 0 0 | shape -4 38, 5 38, 9 28, 11 13; -10 13; -7 28, | cut limb -4 33, -6 16 | cut beads 0.8 5 | limb -5 38 2.2, 6 38 | flap 1.2 2.4 | pose stride 4
  shin: at -3 16 | limb -3 16 2.4, -3 2 2 | limb -2 2 2.2, -9 1.8 1.8 | pose stride -34
  shin: at 4 16 | limb 4 16 2.4, 5 2 2 | limb 6 2 2.2, -1 1.8 1.8 | pose stride 34
  head: at 0 38 | shape 8 45, 5 53, -4 54, -8.6 49, -8.8 46; -10.6 44; -8.6 42.6; -7 40, -1 39, 6 40 | eye -4.6 46.4 1.5 0 | shape -11 49; -6 57, 4 58, 17 64; 9 53; 8 46; 0 51, | sway 5 1.3
  arm: strand -1 34 2.4, -7 26 2, -14 24 1.6 | tip -16 24 | dyed oval -16 24 3.4 2.8, -15 27 1.4 | pose reach 50`,
  ),
  /** Its roof has been mended, and someone is waiting at the door. */
  house: figure(
    "#ffc46a",
    `
house: shape -64 0; -62 84; 62 84; 64 0; | shape -84 76; -44 108, -4 152; 40 108, 82 76; | limb -82 78, 80 78 | rags 9 3 | cut limb -44 94, 42 94 | cut slits 22 7 78 22 102 | shape -48 100; -47 146; -31 146; -31 110;
  glow shape -44 32; -44 46; -31 46; -31 32; | glow shape -28 32; -28 46; -15 46; -15 32; | glow shape -44 49; -44 62; -31 62; -31 49; | glow shape -28 49; -28 62; -15 62; -15 49; | aura -30 46 44
  glow shape 14 1; 14 56, 30 70, 46 56; 46 1; | aura 32 30 60 | limb -64 16 1.2, -108 16 | hairs 15 8 90 | hairs 17 8 -90
${smoke(-39, 148)}`,
  ),
  mother: figure(
    WARM,
    `
body: at 0 0 | shape -5 78, 7 78, 11 64, 7 51, 17 28, 25 0; -21 0; -15 28, -6 51, -10 65, | cut limb -15 7, 20 7 | cut beads 1.5 5.4 | limb -10 62, 12 60 | rags 9 2.6 | flap 0.8 1.8 | pose reach -2
  head: at 0 78 | limb 0 75 3, -1 84 | shape 7 88, 4 97, -5 98, -9 93, -9.6 89.6; -13 86; -9.4 84.6; -8 80, -2 79.6, 5 82 | oval 9 95 5 | eye -5.4 90.4 1.5 -6 | pose reach -12
  arm: strand -1 72 3.4, -6 54 2.6, -14 38 2.2 | claw -14 38 240 6 | twin 4 0 -16 | pose reach 38 8`,
  ),
} satisfies Record<string, FoeArt>;
