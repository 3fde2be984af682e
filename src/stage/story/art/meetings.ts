import { flame, lamp, motes, smoke, turf, water } from "./stock.ts";
import type { TaleArts } from "./tale-art.ts";
import {
  child,
  CHILD_GLOW,
  crate,
  HOOK,
  MITTEN,
  seatedChild,
  seatedTinker,
  sittingWolf,
  tinker,
  TINKER_GLOW,
  wolf,
  WOLF_GLOW,
} from "./travellers.ts";

function cub(put: string): string {
  return `cub: at 0 0 | put ${put} | oval 2 7 7 8 | limb -3 6 2, -4 1 | limb 8 3 1.6, 14 8 0
  head: at -1 12 | oval -2 18 6 5.4 | limb -5 17 3, -12 16 1.2 | shape -6 21; -6 29; -1 23; 3 28; 4 19; | glow oval -4.4 19 1 | sway 14 3`;
}

function wheel(x: number, y: number, speed: number): string {
  return `wheel: at ${x} ${y} | arc ${x} ${y} 19 2.2 | hairs 19 13.2 90 | oval ${x} ${y} 4 | spin ${speed}`;
}

function deadLamp(x: number, y: number, drop: number): string {
  const top = y - drop;
  return `hang: limb ${x} ${y} 0.5, ${x} ${top} | vase ${x} ${top + 1}, ${x + 6} ${top - 5}; ${x + 4.6} ${top - 6}; ${x + 5.4} ${top - 18}; ${x} ${top - 19} | cut vase ${x} ${top - 7}; ${x + 2.8} ${top - 7}; ${x + 3.4} ${top - 16}; ${x} ${top - 16}`;
}

/** The travellers' meetings, five to each. */
export const meetings: TaleArts = {
  "snared-wolf": {
    glow: WOLF_GLOW,
    changedBy: ["free"],
    bones: `
${turf(-62, 72)}
sapling: limb 64 0 3, 68 44 2.4, 58 88 1.6, 36 106 1, 22 100 0.5 | leaves 12 11 -50 | leaves 10 14 50 | sway 1.2 2 | phase 14
wire: limb 24 101 0.7, 26 16 | glow limb 24.4 80 0, 25 60 0.5, 25.4 40 0 | glow arc 26 12 4.6 0.7 | until 1
${wolf("-14 0 0 108", "", -10)}`,
  },
  "wolf-at-fire": {
    glow: "#ffb45a",
    bones: `
${turf(-72, 76)}
logs: limb -64 3 3, -32 10 | limb -32 3 3, -64 10 | aura -48 20 50
${flame("-48 9 0 150 170")}
${motes(-48, 44, 4, 50)}
hare: limb -12 5 4.4, 4 5 5.4 | oval -17 4 4.4 3.4 | limb -16 7 1.4, -8 15 2, -4 17 0 | limb -18 7 1.4, -15 16 1.8, -12 20 0 | limb 6 3 2, 16 1.4 1
${sittingWolf("34 0 0 95 112")}`,
  },
  "wolf-and-trapper": {
    glow: WOLF_GLOW,
    bones: `
pit: shape -78 0; -70 9, -62 7; -60 0; | shape -18 0; -14 12, 4 16, 62 16, 78 0; | limb -14 11, 4 16, 62 16, 76 3 | fur 7 5 70 | limb -70 6 1, -76 26 0 | limb -62 1 2, -16 1
hat: at -40 0 | oval -42 14 9 14 | limb -58 23 0.6, -42 25 2, -26 23 0.6 | shape -50 24; -48 39; -36 39; -34 24; | glow limb -49 28 0.6, -35 28 | glow oval -45.4 18 1.6, -38.6 18 1.6, -42 10 1.6 2.2 | bob 2 3
hand: strand -56 0 3.4, -68 24 2.6, -66 46 2 | claw -66 46 90 11 | sway 10 5
hand: strand -30 0 3.4, -22 10 2.6, -16 18 2 | claw -16 18 0 9 | sway -4 4
${wolf("26 15 0 92", "", -8)}`,
  },
  "wolf-in-flood": {
    glow: WOLF_GLOW,
    dye: "#4f93a8",
    bones: `
rock: shape -76 0; -72 16, -56 24, -32 22, -20 0;
${cub("-62 21 0 -100")}
${cub("-46 23 0 -112")}
${cub("-31 19 0 -88")}
bank: shape 2 0; 8 16, 34 18, 70 17, 82 0; | limb 8 15, 34 18, 70 17, 80 4 | fur 7 5 70
${wolf("34 17 0 82", "", 6)}
wave: at -30 0 | dyed limb -80 3 3, -30 4 4, 14 3 3 | dyed curls 15 13 70 | bob 1.4 3 | flap 16 2.3
${water(-80, 20)}`,
  },
  "wolf-with-mitten": {
    glow: WOLF_GLOW,
    dye: "#e0452f",
    bones: `
${turf(-64, 72)}
${sittingWolf("8 0 0 128", `${MITTEN} | glow limb -32 52 0.5, -22 54 0.3`)}
prints: glow oval -66 3 2.6 1, -56 6 2.6 1, -46 3 2.6 1
${motes(-54, 12, -6, 30)}`,
  },
  tinker: {
    glow: TINKER_GLOW,
    bones: `
mud: shape -70 0; -40 6, 14 17, 44 13, 74 0; | beads 1.6 15
cart: at 20 10 | put -4 0 7 | shape -26 28; 62 28; 66 42; -30 42; | cut limb -22 35, 60 35 | cut beads 1.4 7 | limb -28 32 1.8, -68 20 1.4 | limb 62 42 1.2, 62 102, 42 110 | sway 0.8 2.6
  ${wheel(26, 14, 0)}
  hang: limb 44 109 0.5, 44 102 | limb 44 102 1, 44 97 | oval 44 93 5
${crate("42 41 7 130")}
${seatedTinker(
  "-4 26",
  `
  arm: strand -2 52 5, -18 42 3.6, -22 56 3`,
)}`,
  },
  "tinker-stall": {
    glow: TINKER_GLOW,
    bones: `
cart: shape -4 22; 76 22; 78 38; -6 38; | cut limb 0 30, 74 30 | cut beads 1.4 7 | limb -2 38 1.4, -2 108 | limb 74 38 1.4, 74 108 | shape -14 104; 10 114, 36 130; 62 114, 84 104; | limb -12 105, 82 105 | beads 4 8 | limb 2 22 1.6, 0 0
  ${wheel(46, 20, 0)}
  ${deadLamp(10, 102, 8)}
  ${deadLamp(24, 102, 26)}
  ${deadLamp(50, 102, 20)}
  ${deadLamp(64, 102, 6)}
  ${lamp(37, 100)}
${crate("16 38 0 70")}
${tinker(
  "-42 0",
  `
  arm: strand 8 68 5, 24 62 3.6, 32 76 3 | oval 33 78 3.8 | sway 7 2`,
)}`,
  },
  "tinker-wreck": {
    glow: TINKER_GLOW,
    bones: `
${turf(-70, 78)}
cart: at 40 0 | shape 4 0; 18 44; 78 22; 72 0; | cut limb 20 34, 72 16 | cut beads 1.4 7 | limb 18 42 1.8, -2 92 1.4 | limb 46 30 2, 52 54
${wheel(52, 56, 150)}
pan: limb -70 2 1, -58 4 | oval -53 5 6 4
${tinker(
  "-18 0",
  `
  arm: strand -6 68 5, -20 46 3.6, -42 44 3 | sway 0 0`,
)}
${crate("-54 47")}
${smoke(70, 30)}`,
  },
  "tinker-letter": {
    glow: "#ff7040",
    dye: "#f4ead8",
    bones: `
cave: shape 4 0; 12 50, 22 92, 46 124, 66 112, 80 60, 82 0; | thorns 8 14 70 | cut vase 48 0; 70 0; 68 44, 48 76 | limb 32 58, 48 76, 64 58 | spikes 13 7 -90
heat: at 48 0 | aura 48 24 46, 48 16 26 | flap 10 2
${motes(48, 16, 0, 44)}
${crate("-22 0 0 140 92")}
${seatedTinker(
  "-26 0",
  `
  arm: strand -4 52 5, -18 40 3.6, -32 46 3 | sway 2 1
    letter: at -32 46 | shape -48 44; -45 66; -29 63; -32 41; | dyed shape -46.6 45; -44 64.6; -30.4 62; -33 42.4; | sway 4 4`,
)}`,
  },
  "tinker-hook": {
    glow: TINKER_GLOW,
    bones: `
${turf(-76, 76)}
hook: at 0 0 | put 66 0 | ${HOOK} | glow limb -27 114 0.4, -28 104 0.6, -33 101, -37 106 0.3 | aura -31 105 18
anvil: shape -52 0; -46 12, -47 22; -58 24, -70 31; -22 31; -22 25; -33 22, -34 12, -27 0; | glow limb -50 33 1.2, -34 33 | aura -42 33 20
${motes(-42, 38, -14, 26)}
box: shape 38 0; 38 18; 60 18; 60 0; | limb 38 18 1.4, 30 36
${tinker(
  "6 0",
  `
  arm: strand -6 68 5, -24 58 3.6, -38 66 3 | limb -36 60 1.2, -46 82 | shape -55 82; -51 73; -36 81; -40 90; | sway 13 4.6`,
)}`,
  },
  "lost-child": {
    glow: CHILD_GLOW,
    bones: `
${turf(-44, 44)}
${child(
  "0 0",
  `
  arm: strand -2 44 2.2, -12 37 1.7, -22 41 1.4 | oval -23 41.6 2.2 | sway 6 1.4
  hand: strand 4 44 2.2, 11 36 1.7, 13 27 1.4`,
)}
${motes(0, 50, 6, 50)}`,
  },
  "child-milestone": {
    glow: CHILD_GLOW,
    bones: `
${turf(-50, 56)}
stone: vase 12 0; 33 0; 33 36, 27 47, 12 50 | cut limb 6 34 1, 6 16 | cut limb 12 34 1, 17 16; 22 34 | cut limb 2 9 0.5, 24 9 | limb 34 2, 35 30 | leaves 8 6 -60
${seatedChild(
  "8 23 0 120",
  `
  hand: strand 4 44 2.2, 12 35 1.7, 14 24 1.4`,
)}
moth: at -26 104 | glow oval -34 108 2.6 1.3 40, -30 108 2.6 1.3 -40 | spin 70 | bob 5 2`,
  },
  "child-doorstep": {
    glow: CHILD_GLOW,
    dye: "#ff7a3c",
    bones: `
${turf(-70, 76)}
ruin: limb 20 0 3.4, 20 100 | limb 62 0 3.4, 61 100 | limb 12 100 3, 70 100 | limb 10 100 2.4; 41 126; 54 116 0 | arc 41 78 20 1.2 0 180 | limb -62 0 3, -50 52 2.4, -47 62 0 | limb -72 22 0, -40 34 2 | limb 80 0 2.6, 70 50 0 | shape -26 0; -26 11; -14 11; -14 24; 66 24; 66 0; | cut limb -12 11 0.5, 64 11 | dyed oval 61 74 1.2 3, 52 117 2 1, -50 50 1 2.6
${smoke(62, 106)}
${smoke(-48, 62)}
${seatedChild(
  "-2 0 0 112",
  `
  arm: strand -1 44 2.2, -11 33 1.7, -9 48 1.4`,
)}`,
  },
  "child-dark": {
    glow: CHILD_GLOW,
    bones: `
wood: shape -2 0; 4 40, -4 80, 10 116, 44 130, 76 112, 82 60, 80 0; | twigs 18 11 70 | leaves 9 6 50 | cut limb 14 2 0, 17 40 1.4, 14 72 1, 34 100 0 | cut limb 70 2 0, 66 40 1.4, 70 72 1, 48 102 0 | etch limb 26 4 0, 27 44 1, 41 74 0 | etch limb 58 4 0, 56 44 1, 42 74 0
eyes: at 42 44 | glow oval 37 44 1.5 0.8, 45 44 1.5 0.8 | drift 0 1 4 | twin 12 -20 0 70, -10 40 0 60
${turf(-72, 20)}
${child(
  "-44 0 0 -112",
  `
  arm: strand 0 44 2.2, -9 36 1.7, -9 48 1.4 | sway 2 14`,
)}`,
  },
  "child-turn": {
    glow: CHILD_GLOW,
    dye: "#ffd76a",
    bones: `
${turf(-50, 50)}
${child(
  "16 0",
  `
  hand: strand 4 44 2.2, 13 38 1.7, 8 31 1.4
  arm: strand -2 45 2.2, -15 52 1.7, -24 70 1.4 | oval -24.6 71 2.2
    hang: limb -25 71 0.3, -31 58 | limb -25 71 0.3, -21 58 | limb -32 57 1, -20 57 | limb -31 56 0.7, -33 52, -32.6 42; -19.4 42; -19 52, -21 56 | glow limb -30 53 0.3, -30 45 0.5 | aura -26 49 16`,
)}
${motes(-18, 56, -8, 40)}`,
  },
};
