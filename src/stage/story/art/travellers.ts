// The three travellers, for their meetings, the ending and the fights that the wolf joins. Each
// faces left, and goes where `put` says. `more` is further bones on the body, each on a line.

import { smoke } from "./stock.ts";

export const WOLF_GLOW = "#ffe6b0";
export const TINKER_GLOW = "#ff9a5a";
export const CHILD_GLOW = "#bfe8ff";

/** Her head is drawn on a neck at 0 44, and `more` is further clauses for it. */
function wolfHead(put: string, motion: string, more: string): string {
  return `head: at 0 44 | put ${put} | limb 3 40 8, -4 53 7.4 | shape 4 58; 6 71; -2 64; -6 73; -13 63, -19 58.4, -31 54.6; -32 50; -27 46.4; -12 44, 2 45; | limb 4 60, 7 44 | fur 8 3.4 60 | limb -12 46, -4 36 | fur 6 3 -60 | cut limb -29 49 0.3, -17 49.4 0.5 | eye -13 56.6 2.3 5 | sway 4 0.9 | ${motion}${more}`;
}

export function sittingWolf(put: string, more = "", motion = "bob 0.6 2"): string {
  return `body: at 0 0 | put ${put} | limb -14 40 11, 0 28 11, 14 15 12 | fur 9 3.6 45 5 | limb -23 42, -21 24 | fur 8 3 -50 | limb -8 28 5, -8 12 2.8, -8 2 2.4 | limb -8 2 2.4, -16 1.6 1.8 | limb 14 6 6, -2 2 2.2 | limb -18 32 5, -20 14 3, -21 2 2.6 | limb -21 2 2.6, -30 1.6 1.8 | glow limb -19.6 20 0.4, -20.4 11 1.4, -21 2.4 1.3, -28 1.8 0.6 | flap 1.6 3
  ${wolfHead("-18 3", motion, more)}
  tail: strand 22 8 3, 34 5 4.4, 46 7 4, 54 18 0 | fur 6 3.4 -35 | sway 7 3`;
}

/** Her poses serve the fight as well: she crouches to wind up, and strikes at full stretch. */
export function wolf(put: string, more = "", bend = 0): string {
  return `wolf: at 0 0 | put ${put}
 body: at 0 40 | limb -20 42 10, -6 42 11, 12 44 7.4, 26 42 9 | fur 10 3.6 42 5 | limb -24 38 6, -8 35 6, 8 40 4 | fur 7 3.6 -45 3 | bob 0.7 2.4 | windUp -9 0 8 -9 | strike 5 0 0 8 | reel 0 0 0 -26
  shin: at -12 38 | limb -12 38 6, -10 20 3, -12 2 2.2 | limb -12 2 2.2, -20 1.6 1.6 | far | pose stride -26 | windUp 44 | strike 88 | reel 82
  shin: at 22 40 | limb 22 40 8, 16 25 4.2, 28 14 2.3, 26 2 2.2 | limb 26 2 2.2, 19 1.6 1.5 | far | pose stride 22 | windUp 24 | strike -62 | reel 70
  shin: at 27 42 | limb 27 42 9, 24 26 4.6, 37 15 2.5, 37 2 2.3 | limb 37 2 2.3, 29 1.6 1.6 | pose stride -22 | windUp 16 | strike -52 | reel 80
  shin: at -19 38 | limb -19 38 6.4, -19 20 3.2, -22 2 2.5 | limb -22 2 2.5, -31 1.6 1.8 | glow limb -19 22 0.4, -20.4 12 1.4, -22 2.4 1.3, -29 1.8 0.6 | pose stride 26 | windUp 48 | strike 72 | reel 76
  ${wolfHead(`-24 -1 ${bend - 16}`, "windUp -8 | strike -6 | call 62 | reel -16 | pose stride 2", more)}
    jaw: at -12 46 | limb -10 46 2.6, -28 47 1 | spikes 2.6 3.4 -90 | windUp -16 | strike -38 | call -20
  tail: strand 32 46 3, 44 42 4.6, 54 34 4.6, 66 30 0 | fur 7 3.4 35 | windUp -24 | strike -24 | call 12 | pose stride 6`;
}

export const MITTEN =
  " | limb -30 48 0.4, -31 42 | dyed limb -31 41 3, -32 33 4 | dyed limb -32 37 1.6, -38 35";

const TINKER_HEAD = `limb 0 74 4, -1 82 | shape 8 86, 5 96, -5 97, -10 92, -10.6 88.6; -14.6 85; -10 83.6; -9 78, -2 77, 6 80 | oval 12 86 5 | limb 12 96 0.5, 16 77 | limb -9 95 2.4, 0 98.6 2.4, 7 93 | limb -9 96 1, -18 94 0.6 | cut limb -2 90 0.5, 7 90 | glow arc -7 89.6 3.2 0.7 | eye -7 89.6 1.2 0 | limb -9 81.6 0.7, -17 78, -22 79 | limb -22 79 2.4, -22.6 84 2.8 | glow oval -22.6 86.4 1.6 0.7 | sway 4 1.1
    ${smoke(-23, 89)}`;

export function tinker(put: string, more = ""): string {
  return `body: at 0 0 | put ${put} | shape -8 76, 10 77, 21 62, 22 42, 25 16; -23 16; -22 38, -17 52, -19 64, | cut limb -18 49 0.7, 20 47 | cut limb -19 21, 22 21 | cut beads 1.3 5 | cut limb -12 42 0.6; -12 31; 0 31; 0 42 | limb 20 48 1.6, 29 54 0 | limb 20 47 1.6, 30 42 0 | flap 0.8 1.8 | pose stride 2
  shin: at -7 24 | limb -7 24 5, -8 3 4 | limb -7 3 3.4, -18 2.6 2.8 | pose stride 30
  shin: at 10 24 | limb 10 24 5, 11 3 4 | limb 12 3 3.4, 1 2.6 2.8 | pose stride -30
  head: at 0 76 | put -1 -2 | ${TINKER_HEAD}${more}`;
}

/** On a seat 20 high. */
export function seatedTinker(put: string, more = ""): string {
  return `body: at 0 0 | put ${put} | shape -8 60, 10 61, 21 46, 22 20; -14 20; -16 36, -18 48, | limb 4 28 8, -22 28 7 | limb -24 26 5.4, -24 3 4 | limb -23 3 3.4, -34 2.6 2.8 | limb -12 24 5, -10 3 4 | limb -9 3 3.4, -19 2.6 2.8 | cut limb -12 37 0.7, 20 35 | limb 20 36 1.6, 29 42 0 | flap 0.8 1.8
  head: at 0 76 | put -1 -18 | ${TINKER_HEAD}${more}`;
}

const CHILD_HEAD = `limb 0 46 2, 0 52 | shape 8 56, 5 65, -4 66, -8.6 61, -8.8 57.4; -11 55; -8.6 53.6; -7 50.4, -1 49.6, 6 51 | limb -8 63 2, 0 66.4 2, 7 61 2.4 | eye -4.6 58 1.5 0 | sway 5 1.2 | pose reach 20
    rag: strand 6 59 2.2, 11 51 2, 12 42 1.6, 15 35 0.6 | beads 2.3 4 | sway 6 1.8`;

export function child(put: string, more = ""): string {
  return `body: at 0 0 | put ${put} | shape -4 48, 5 48, 8 38, 15 17; -13 17; -7 38, | limb -13 18, 15 18 | beads 1.8 3.4 | cut limb -10 21, 13 21 | cut beads 0.9 3.4 | cut limb -4 41, 5 41 | cut slits 16 3.6 -102 16 -74 | aura 0 34 30 | flap 1 2.2 | pose stride 3
  shin: at -4 22 | limb -4 22 1.6, -4 10 | shape -9 12; 1 12; 0 0; -17 0; -16 4, -8 6; | pose stride 32
  shin: at 6 22 | limb 6 22 1.6, 7 10 | shape 2 12; 12 12; 12 0; -4 0; -3 4, 3 6; | pose stride -32
  head: at 0 48 | ${CHILD_HEAD}${more}`;
}

/** On a seat 22 high, from which her boots swing. */
export function seatedChild(put: string, more = ""): string {
  const boot = "limb -15 24 1.6, -16 14 | shape -21 15; -11 15; -12 3; -29 3; -28 7, -20 9;";
  return `body: at 0 0 | put ${put} | shape -4 48, 5 48, 9 38, 11 22; -18 21; -17 28, -7 31; -7 39, | cut limb -14 24, 9 25 | cut beads 0.9 3.4 | cut limb -3 42, 6 42 | cut slits 11 3.6 -95 | aura 0 36 30 | flap 1 2.2
  shin: at -15 24 | ${boot} | sway 16 2.6
  shin: at -15 24 | ${boot} | put 0 0 26 | sway -16 2.6
  head: at 0 48 | ${CHILD_HEAD}${more}`;
}

/** Maud's crate, with its foot at 0 0. */
export function crate(put: string): string {
  return `crate: at 0 0 | put ${put} | shape -12 0; -12 22; 12 22; 12 0; | glow arc 0 11 6.6 0.7 | aura 0 11 16 | bob 0.5 22
  tick: at 0 11 | glow limb 0 11 0.7, 0 16.4 | spin 180`;
}

/** The tall iron crook that she makes, with its foot at 0 0. */
export const HOOK =
  "limb 0 0 1.8, 0 100 1.6, -4 116 1.5, -16 122, -27 114 1.3, -28 104 1.1, -33 101, -37 106 0.7 | limb 0 84 1, -10 96, -14 108, -8 111, -6 106 0.4 | oval 0 62 3 4.6, 0 24 2.6 3.6";
