import { flame, lamp, person, smoke, turf } from "./stock.ts";
import type { TaleArts } from "./tale-art.ts";

function bearer(put: string): string {
  return person(
    put,
    "coat",
    ["brim"],
    `
  arm: strand 2 72 4, -14 68 3, -8 84 2.4 | sway 1 2`,
  );
}

function letter(put: string): string {
  return `letter: at 0 0 | put ${put} | shape -11 0; -11 15; 11 15; 11 0; | dyed shape -9.6 1.4; -9.6 12; 0 5.4; 9.6 12; 9.6 1.4; | dyed shape -8.6 13.6; 8.6 13.6; 0 7.4;`;
}

function zeds(x: number, y: number): string {
  return `zed: glow limb ${x} ${y + 7} 0.7; ${x + 6} ${y + 7}; ${x} ${y}; ${x + 6} ${y} | drift -14 30 3.6 | twin 0 0 0 70, 0 0 0 130`;
}

/** Those who are met on the road. */
export const strangers: TaleArts = {
  "short-funeral": {
    glow: "#e8dcff",
    dye: "#f4ead8",
    bones: `
${turf(-72, 74)}
${bearer("-46 0 0 84")}
${bearer("-22 0 0 78")}
${bearer("14 0 0 68")}
coffin: at -40 84 | put 0 0 19 | shape -58 82; -58 98; -30 106; 72 98; 72 84; -30 78; | glow limb -40 92 1, -8 92 | glow limb -30 99 1, -30 85 | cut limb -2 91, 66 91 | cut beads 1.2 9 | sway 2.6 1.8
  wreath: at 20 102 | arc 20 108 6 1.4 | leaves 5 3.6 -60 | dyed oval 15 112 2.2, 24 113 2.2, 26 105 2
petal: dyed oval 50 60 2 1.2 30 | drift 10 -56 3.4 | sway 50 3 | twin -12 6`,
  },
  "lit-window": {
    glow: "#ffc46a",
    dye: "#ffcf7a",
    bones: `
${turf(-70, 70)}
house: shape -46 0; -44 62; 46 62; 48 0; | cut shape -32 20; -32 54; 8 54; 8 20; | shape -62 56; -34 80, 0 116; 34 80, 64 56; | limb -60 58, 62 58 | rags 7 3 | cut limb -30 70, 30 70 | cut slits 16 6 80 16 100 | shape 24 80; 25 112; 38 112; 38 70; | cut limb 20 2 0.6; 20 38, 29 45, 38 38; 38 2 | glow oval 24 22 1.2 | limb -38 17 2, 14 17 | aura -12 38 44
  dyed shape -32 20; -32 54; -13 54; -13 50; -17 48, -19 43; -22 41; -18 39; -16 36; -23 30, -25 20; | dyed shape -11 54; 8 54; 8 20; 2 20; 0 31, -7 36; -5 42; -1 45, -3 50; -8 49; -11 50;
wife: at -12 20 | shape -26 20; -24 30, -16 36; -19 39; -23 41; -18 49, -12 51, -7 50; -2 51, 0 44; -4 42; -6 36; 1 31, 3 20;
${smoke(31, 114)}
fence: limb -70 14 1, -46 14 | hairs 13 7 90 | hairs 14 7 -90`,
  },
  "lone-gate": {
    glow: "#ffd76a",
    bones: `
${turf(-72, 76)}
posts: limb -4 0 5, -4 92 | limb 66 0 5, 66 92 | oval -4 102 6.4, 66 102 6.4 | limb -12 94 2, 4 94 | limb 58 94 2, 74 94 | arc 31 88 32 1.4 10 170 | curls 9 10 -70
gate: at 62 0 | limb 2 8 1.4, 60 8 | hairs 88 8.4 90 | limb 2 8, 60 8 | spikes 80 8.4 90 | limb 2 70 1.4, 60 70 | limb 2 38 1.4, 60 38 | glow vase 31 47; 36 47; 36 38; 31 38 | glow arc 31 48 3 0.7 0 180 | aura 31 44 14
${person(
  "-38 0",
  "stooped",
  ["helm", "beard"],
  `
  arm: strand -6 62 4, -16 48 3, -28 54 2.4 | sway 2 0.9
    pike: at -28 54 | limb -26 0 1.1, -31 112 | limb -31 110 2.6, -32 130 0 | shape -31 108; -42 112; -44 102, -41 94; -30 100;`,
)}`,
  },
  "ghost-wedding": {
    glow: "#cfeaff",
    dye: "#e9f4ff",
    bones: `
${turf(-68, 68)}
arch: limb -54 0 2, -56 70, -38 114, 0 130, 38 114, 56 70, 54 0 | thorns 7 7 70 | leaves 9 10 -60 | curls 12 19 60 | oval -54 84 4.4, -24 124 5, 22 125 4.4, 52 88 5
${person(
  "-22 8 0 -92",
  "gown",
  ["veil"],
  `
  arm: strand -2 72 3, -12 56 2.4, -24 58 2 | glow oval -24 62 2.4, -27 58 2, -21 59 2
  mist: at 0 40 | aura 0 44 48 | bob 3 1.4`,
)}
${person(
  "24 8 0 96",
  "coat",
  ["brim"],
  `
  arm: strand -2 72 3.4, -12 54 2.6, -24 55 2 | glow oval -6 66 2
  mist: at 0 40 | aura 0 44 48 | bob 3 1.7`,
)}
petal: dyed oval 0 118 2 1.2 30 | drift -10 -100 5 | sway 50 3 | twin -30 -6, 34 -8`,
  },
  washerwoman: {
    glow: "#bfe8ff",
    dye: "#d8402e",
    bones: `
ford: at -30 0 | glow limb -76 2 0, -50 3 1.2, -20 2 0 | glow limb -60 7 0, -36 7 0.9, -6 6 0 | limb -80 1 0, -44 2 2.4, -4 1 0 | limb -70 2, -60 2 | hairs 26 3 80 | flap 12 2
bank: shape -8 0; 0 10, 50 12, 80 0; | limb 58 8, 78 2 | hairs 50 3.4 100 30 80
${person(
  "22 9 0 112",
  "kneeling",
  ["hood"],
  `
  arm: strand -4 48 4, -20 36 3, -38 44 2.4 | oval -39 44 3.2 | sway 11 2.4
    hang: at -39 44 | dyed limb -39 43 2.6, -43 26 4.4, -42 8 4, -56 -1 3, -78 2 0 | sway 4 2.4`,
)}
drip: dyed oval -16 40 1 1.6 | drift 0 -36 1.1
basket: shape 48 10; 44 28; 68 28; 64 10; | cut limb 48 20, 66 20 | cut beads 1 4 | dyed limb 47 29 2, 56 32 3, 68 28 2.4, 71 18 0`,
  },
  "snail-pilgrim": {
    glow: "#ffc46a",
    bones: `
${turf(-66, 76)}
trail: glow limb 44 2 1, 80 2 0
body: at 10 0 | limb 54 2 1, 20 7 7, -20 9 9, -36 26 8, -40 44 7 | cut limb -45 41 0.4, -40 38, -35 40 | flap 3 1.6
  rag: strand -43 48 1.4, -50 60 1, -54 70 | oval -54 72 3.4 | glow oval -55 72 1.6 | sway 8 1.4
  rag: strand -37 49 1.4, -37 62 1, -40 74 | oval -40 76 3.4 | glow oval -41 76 1.6 | sway -8 1.1
shell: at 12 12 | oval 12 40 31 30 | cut limb 36 24 0.4, 36 50 1, 14 64 1.2, -10 48, -6 26, 14 22, 24 38, 14 50, 3 42, 10 34, 14 39 0.4 | limb 20 68 1, 16 104, 2 116, -12 112 0.7 | sway 2 1.6
  ${lamp(-12, 112)}`,
  },
  "shadow-buyer": {
    glow: "#c9a8ff",
    bones: `
${turf(-76, 78)}
line: limb 76 0 1.4, 76 122 | limb 76 116 0.5, 40 108, -6 118 | limb -6 0 1.4, -6 122
shade: at 14 112 | limb 14 116 1, 14 108 | oval 14 102 6 | shape 8 96; 20 96; 28 70; 22 78; 23 40; 15 64; 6 36; 6 78; -1 68; | etch oval 14 70 60 | etch oval 14 70 60 | sway 6 1.9
shade: at 40 108 | limb 40 112 1, 40 104 | oval 40 99 5 | shape 36 94; 44 94; 54 52; 28 50; | limb 29 52, 53 53 | rags 10 4 | etch oval 40 70 60 | etch oval 40 70 60 | sway 7 2.2
shade: at 62 112 | limb 62 116 1, 62 108 | oval 62 104 4.4 | shape 58 100; 66 100; 71 84; 67 87; 67 66; 62 80; 57 66; 57 87; 53 84; | etch oval 62 80 60 | etch oval 62 80 60 | sway 9 2.6
${person(
  "-30 0 0 72 122",
  "coat",
  ["brim"],
  `
  arm: strand -2 72 4, -16 52 3, -32 54 2.4`,
)}
blade: at -58 72 | limb -50 62 1.4, -58 72 2.4, -80 102 0 | arc -48 58 4 1 | glow limb -60 77 0.4, -76 98 0.3 | sway 10 5
blade: at -58 72 | limb -56 60 1.4, -58 72 2.4, -62 110 0 | arc -57 56 4 1 | sway -10 5`,
  },
  "death-asleep": {
    glow: "#d8ffe8",
    dye: "#dfb45a",
    bones: `
${turf(-76, 78)}
rick: shape 14 0; 18 52, 32 84, 50 96, 66 82, 78 46, 80 0; | hairs 9 3 40 | limb 50 90 1.2, 51 112 | dyed limb 34 82, 50 90, 64 80 | dyed fur 26 3.4 -135 26 -45 | dyed limb 27 58, 50 62, 72 56 | dyed fur 28 3.6 -105 28 -65 | dyed limb 28 30, 50 32, 76 28 | dyed fur 26 3.6 -95 26 -75
body: at 0 0 | shape -10 54, 10 60, 24 30, 20 0; -46 0; -40 14, -26 30, -14 26; | limb -44 6 1.6, -58 4 1.2 | limb -58 3 1.4, -62 16 1 | flap 4 1.3
  head: at 0 54 | put 0 -2 8 125 | shape -18 74; -6 84, 10 80, 22 64; 10 54; -10 52; | glow limb -15 69 1.6, -10 73 2.4, -2 71 2 | glow limb -9.4 71 1.1, -9 63 | glow limb -15 69 1, -15 64, -9 62.6 1.3, -3 64 1, -2 71 | glow limb -13 61, -5 61 | glow hairs 5 2.2 -90 | sway 4 1.3
scythe: limb -50 0 1.4, -34 116 | limb -42 62 1, -52 66 | shape -33 118; -54 122, -72 112, -82 92; -68 106, -52 111, -35 109; | glow limb -79 96 0, -68 107 0.5, -52 112, -38 110 0
${zeds(-12, 88)}`,
  },
  "small-god": {
    glow: "#ffe27a",
    bones: `
${turf(-56, 58)}
weeds: limb 38 0 1, 44 50 0.8, 36 92 0.6 | leaves 18 20 -50 | arc 36 98 2 0 | hairs 13 0.7 -90 | limb -42 0 1, -48 40, -40 66 0.5 | leaves 14 11 50 | leaves 14 13 -50 | sway 2 1.4
shrine: shape -2 0; -2 6; 30 6; 30 0; | limb 3 6 1.8, 3 32 | limb 25 6 1.8, 25 32 | shape -8 30; 6 36, 14 48; 22 36, 36 30; | limb 14 46 1, 14 54 | aura 14 18 20
${flame("14 7 0 50")}
god: at -18 0 | put -2 0 0 150 | vase -18 0; -12 0; -15 12; -18 14 | oval -18 17 3.6 | limb -20 11 1, -27 15, -28 22 0.8 | limb -16 11 1, -9 15, -8 22 0.8 | glow oval -19.4 17.4 0.6, -16.6 17.4 0.6 | bob 1.6 5
  halo: at -18 19 | glow arc -18 19 13 0 | glow hairs 9 6.8 -90 | spin 30`,
  },
  "homeward-walker": {
    glow: "#c8d4e8",
    dye: "#9c4a44",
    bones: `
${turf(-60, 64)}
${person(
  "4 0 0 122",
  "stooped",
  ["hood"],
  `
  pack: at 16 60 | shape 6 70, 22 80, 36 66, 36 38; 16 36; | oval 22 83 12 6 -20 | cut limb 20 66 0.5, 34 58 | cut limb 21 48 0.5, 35 46 | bob 1 1.8
  rag: at -12 60 | dyed limb -19 59 2.2, -8 62 2.6, -10 46 2.4, -7 30 0
  arm: strand -6 58 4, -18 42 3, -32 38 2.4 | limb -36 0 1.1, -31 72
    hang: limb -31 68 0.5, -44 66, -44 58 | vase -44 59, -38 53; -39.4 52; -38.6 40; -44 39 | cut vase -44 51; -41.2 51; -40.6 42; -44 42`,
)}
${smoke(-50, 76)}`,
  },
  "first-robbery": {
    glow: "#ffd76a",
    bones: `
${turf(-70, 78)}
${person(
  "50 0 0 96",
  "gown",
  ["bun"],
  `
  arm: strand -2 72 3.4, -16 66 2.6, -20 82 2.2 | claw -20 82 90 7 | sway 12 4`,
)}
bush: at 50 0 | shape 20 0; 20 34, 36 54, 60 56, 78 36, 78 0; | leaves 9 4 60 | cut limb 28 22, 48 38, 72 26 | cut leaves 7 8 50 | near | sway 1.6 5
${person(
  "-10 0 0 72 58",
  "coat",
  ["brim"],
  `
  rag: strand 6 90 2, 16 92 2, 26 86 0 | sway 10 5`,
)}
bow: at -12 38 | limb -4 34 3, -30 38 2.2, -64 41 1.4 | limb -44 66 0.6, -54 54 1.8, -56 40 2.2, -52 26 1.8, -40 15 0.6 | limb -44 66 0.35; -26 39; -40 15 | glow shape -76 42; -65 46; -64 37; | sway 3 17`,
  },
  "old-mimic": {
    glow: "#ffd257",
    dye: "#d8607a",
    bones: `
${turf(-68, 66)}
body: at 0 0 | shape -36 44; 40 44; 36 8; -32 8; | limb -26 10 4, -38 8 3, -40 1 2 | limb 30 10 4, 44 8 3, 46 1 2 | cut limb -20 40 0.7, -19 11 | cut limb 24 40 0.7, 23 11 | cut limb 30 34 0.4; 34 26; 29 20 | glow vase 2 34, 4.6 31, 3 29; 4 23; 2 23 | shape -30 43; -27 52; -23 43; | limb 52 0 1.2, 54 44, 48 50, 43 45 | flap 3 1.5
  lid: at 38 44 | shape 39 43; 44 62, 28 80, -8 90, -28 86, -36 68; | eye -18 78 3.4 -22, -2 74 3 14 | limb -26 86, -12 90 | hairs 10 2 110 | cut limb 20 52 0.7, 26 76 | cut limb 6 86 0.5; 10 78; 6 72 | sway 5 1.5
  tail: at -10 46 | dyed limb 8 48 2, -24 48 4.4, -42 42 6, -47 22 6, -48 12 3 | sway 2 1.5
drip: glow oval -48 10 1 1.5 | drift 0 -9 1.4`,
  },
  "long-game": {
    glow: "#fff0c8",
    dye: "#f0dfb4",
    bones: `
${turf(-66, 66)}
stump: shape -44 0; -28 10, -26 38; 26 38; 28 10, 46 0; | cut limb -20 32, 22 32 | cut slits 24 7 -90 | limb 27 22 2, 38 26 | shape 30 26; 38 33, 48 25; | shape -50 38; -50 50; 50 50; 50 38; | dyed shape -48 40; -48 48; -36 48; -36 40; | dyed shape -24 40; -24 48; -12 48; -12 40; | dyed shape 0 40; 0 48; 12 48; 12 40; | dyed shape 24 40; 24 48; 36 48; 36 40;
king: vase 34 50; 44 50; 42 55; 38 60, 38 80; 42 82; 38 84; 42 96; 34 98 | limb 34 98 1.3, 34 108 | limb 29 104 1.3, 39 104
pawn: vase 12 50; 19 50; 15 56, 14 65; 12 66 | oval 12 69 4.6
rook: vase -38 50; -28 50; -31.6 57, -31.6 71; -28.4 73; -28.4 82.6; -38 82.6 | dyed vase -38 51.4; -30.4 51.4; -33 57, -33 72; -30 74; -30 81; -38 81
knight: at -14 56 | limb -22 60 1.4; -6 60; -9 68, -10 76; 0 74; 1 79; -10 90; -12 95; -15 90; -22 80, -20 68, -22 60 | dyed shape -22 60; -6 60; -9 68, -10 76; 0 74; 1 79; -10 90; -12 95; -15 90; -22 80, -20 68, | bob 5 1.3 | sway 6 0.9
web: limb 42 94 0.25, 56 70, 50 50 | limb 40 80 0.25, 50 78 | limb 39 66 0.25, 47 68, 56 70 | limb 42 94 0.25, 46 50`,
  },
  "early-echo": {
    glow: "#c9e8ff",
    bones: `
cave: shape 78 0; 80 70; 66 118; 40 126; 8 112; -30 108; -52 92; -34 88; -24 72; -14 86; -4 78; 6 84; 26 62, 34 26, 24 0; | limb -52 92, -30 108, 8 112, 40 126, 66 118 | fur 7 5 70 | cut limb 56 92 0.5; 64 70; 58 48 | cut limb 10 100 0.5; 30 104; 40 92 | shape 4 0; 12 22; 20 0; | eye 52 40 2.4 -20, 64 40 2.4 20
${turf(-66, 78)}
ring: at 26 46 | arc 26 46 9 1.3 120 240 | arc 26 46 16 1.3 130 230 | arc 26 46 23 1.3 138 222 | drift -76 0 2.4 | twin 0 0 0 120`,
  },
  "dead-letters": {
    glow: "#fff0c8",
    dye: "#f4ead8",
    bones: `
${turf(-62, 62)}
box: at 4 0 | put 0 0 4 | limb 4 0 4, 4 52 | vase 4 50; 30 50; 30 92; 36 93; 22 106, 4 112 | glow limb -14 84 1.4, 20 84 | cut arc 4 66 7 0.6 | dyed shape -18 84; -34 76; -28 64; -10 74; | dyed shape -4 85; -8 70; 10 68; 14 85; | limb 6 4, 9 44 | leaves 8 7 -60
${letter("-46 0 -6")}
${letter("-24 4 -38")}
${letter("30 0 10")}
${letter("-36 56 0")} | drift -22 -52 4 | sway 30 2 | twin 44 66`,
  },
};
