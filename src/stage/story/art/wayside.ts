import { crow, flame, motes, notes, person, skull, smoke, tree, turf, water } from "./stock.ts";
import type { TaleArts } from "./tale-art.ts";

function gambler(put: string, arm: string): string {
  return `bones: at 0 0 | put ${put} | limb 2 8 2, 7 26 1.6, 0 46 1.6 | oval 0 33 9 10 | cut limb -8 26, -6 42 | cut slits 13 4 -90 | oval 2 7 7 5 | limb 0 7 2, -17 22 1.6 | limb -17 22 1.8, -22 2 1.4 | limb -22 1.4 1.4, -30 1
  head: at 0 46 | ${skull(-3, 56)} | sway 8 1.9
  arm: strand ${arm} | sway 9 3.2`;
}

function toadstool(put: string): string {
  return `cap: at 0 0 | put ${put} | limb 0 0 5, 2 14 3, 0 28 3 | dyed shape -19 25; -13 38, 0 44, 13 38, 19 25; 0 28, | glow oval -8 33 2.2, 2 38 1.8, 10 31 2 | sway 6 3.4 | flap 6 6.8`;
}

/** Things left by the road. */
export const wayside: TaleArts = {
  "old-well": {
    glow: "#8fe6ff",
    bones: `
${turf(-58, 58)}
well: shape -34 0; -33 34; -38 35; -38 42; 38 42; 38 35; 33 34; 34 0; | cut limb -31 23 0.6, 31 23 | cut limb -31 11 0.6, 31 11 | cut limb -28 23, 32 23 | cut hairs 10 15 90 | cut limb -36 11, 30 11 | cut hairs 11 16 90
  limb -29 40 2.4, -29 100 | limb 29 40 2.4, 29 100 | shape -50 92; -22 108, 0 128; 22 108, 50 92; 0 101, | limb -48 93, 0 101, 48 93 | spikes 5 6 -90 | cut limb -20 104, 0 110, 20 104 | cut beads 1.4 6
  limb -33 84 1.8, 40 84 | limb -9 84 4.4, 9 84 | glow limb -22 43 0, 0 44 1.4, 22 43 0 | aura 0 48 34
  crank: at 40 84 | limb 40 84 1.4, 40 72; 50 72 1.8 | sway 12 1.3
  hang: limb 0 82 0.8, 0 68 | arc 0 61 8 0.7 0 180 | shape -9 62; 9 62; 7 48; -7 48; | cut limb -8 57 0.4, 8 57 | sway 9 1.8
${motes(-4, 48, 0, 28)}`,
  },
  "dark-lantern": {
    glow: "#ffc46a",
    dye: "#c9402e",
    changedBy: ["light"],
    bones: `
ditch: shape -66 0; -40 8, -8 10, 20 24, 48 22, 70 0; | limb -60 3, -8 10, 20 24, 48 22, 68 3 | fur 8 5 70 | limb 44 20, 62 10 | hairs 44 4 110 26 80
  limb 22 18 7, 14 42 4.6, 2 68 3 | limb 20 24, 11 50 | rags 14 4 | oval 0 72 5 4.4 | limb 0 74 1.8, -9 78 1.6, -14 72 1.2 | limb 2 75 1.6, -5 83 1.4, -12 82 1
  hang: at -12 76 | arc -12 70 6 1 | vase -12 66, -6 60, 3 54; 0 53; 2 24; 5 21; -12 19 | cut shape -21 50; -13 50; -13 26; -23 26; | cut shape -11 50; -3 50; -1 26; -11 26; | sway 5 1.5
    ember: at -12 27 | glow oval -12 29 2.2 1.6 | aura -12 30 12 | flap 25 3 | phase 0 0 0 0 330 190
rag: at 30 24 | dyed limb 26 23 2.6, 40 30 3, 54 26 2, 68 32 0
${smoke(-12, 84)} | until 1`,
  },
  "dice-game": {
    glow: "#b8ffb0",
    bones: `
${turf(-74, 74)}
${gambler("52 0 0 110", "-2 40 1.6, -14 28 1.3, -28 36 1.1 | claw -28 36 150 8")}
${gambler("-52 0 0 -100", "-2 40 1.6, -16 36 1.3, -22 52 1.1 | oval -23 58 4 6")}
stump: shape -17 0; -12 8, -13 22; 13 22; 12 8, 18 0; | cut limb -8 18, 10 18 | cut slits 14 5 -90
third: at 0 22 | limb 0 22 1.6, 0 62 | oval 0 50 9 9 | cut limb -9 43, -9 57 | cut slits 18 4 -90 | limb -8 56 1.4, -18 66, -10 78 1 | limb 8 56 1.4, 18 66, 9 78 1 | sway 3 1.2
  head: at 0 62 | ${skull(1, 74)} | limb -13 81 1, 14 82 | shape -7 81; -8 98; 9 99; 8 81; | sway 7 2.6
die: at -7 29 | glow shape -10 26; -4 26; -4 32; -10 32; | aura -7 29 16 | bob 4 4.4 | spin 140 | twin 15 2 30`,
  },
  "sword-in-tree": {
    glow: "#d8f4ff",
    bones: `
${turf(-62, 66)}
${tree("14 0 0 112 106")}
burl: oval 12 38 15 20 | cut arc 12 40 9 0.6 -70 160 | cut arc 12 40 5 0.6 120 380
blade: glow limb 2 42 2.2, -22 54 2.4 | aura -26 56 30
hilt: limb -29 42 1, -24 55 2.4, -16 66 1 | limb -24 55 2.2, -42 64 2 | oval -45 65.4 4 | glow oval -45 65.4 1.5
  rag: strand -42 62 0.9, -46 50 1.4, -42 40 1.2, -47 30 0 | sway 9 2
leaf: limb -30 88 0, -26 86 2, -21 87 0 | drift -22 -80 5 | sway 40 2.4 | twin 76 0`,
  },
  "toll-bridge": {
    glow: "#ffd257",
    dye: "#4f93a8",
    bones: `
bridge: shape -76 0; -76 26; -40 48, 0 56, 40 48, 76 26; 76 0; | cut oval 0 0 42 40 | cut arc 0 0 49 0 15 165 | cut hairs 8 9 90 | limb -72 44 1.6, -40 63, 0 71, 40 63, 72 44 | hairs 16 9 -70 16 -110 | limb -72 24 3, -72 50 | limb 72 24 3, 72 50 | oval -72 54 4.4, 72 54 4.4
troll: at 0 0 | shape -28 0; -26 18, -10 30, 12 30, 27 18, 29 0; | fur 6 4 60 | eye -11 17 4 -20, 9 17 4 20 | flap 7 1.5
hand: strand 22 8 5, 36 6 4.4, 50 10 4 | claw 50 10 30 12
bowl: vase 0 72; 7 72; 13 77, 15 85; 0 85 | glow oval -5 87 4 2, 5 87.4 4 2, 0 90 4 2 | aura 0 88 20
${water(-46, 46)}`,
  },
  "wild-hive": {
    glow: "#ffc83d",
    bones: `
${turf(-66, 60)}
knight: shape 2 58, 22 58, 32 38, 30 0; -4 0; -6 34, | oval 22 52 13 9 -25 | cut arc 22 46 13 0.6 20 170 | cut limb -2 24 0.6, 28 22 | cut limb -2 16 0.6, 28 14 | limb 6 10 9, -24 26 6 | limb -24 26 5.4, -44 6 4 | limb -45 4 4, -56 16 1.6 | limb -24 30 3, -28 38 0 | limb 0 48 5, -14 38 4, -22 34 3.4
  limb 46 0 1.4, 52 118 1.2 | limb 52 112 3, 53 130 0
  rag: at 52 108 | shape 52 110; 64 108, 78 100; 66 99; 74 90; 51 92; | sway 4 2.6
  head: at 8 58 | put 0 0 -12 | vase 8 58; 21 58; 22 80, 17 92, 8 96 | glow limb -3 78 1.5, 12 78 | glow limb 0 77 1.6, 0 66 0.8, 0 62 1.8 | glow limb 7 77 1.2, 7 70 1.4 | aura 3 76 24 | limb 8 95 2, 16 108 4, 32 100 0 | fur 6 3 40 | sway 0.6 1
drip: glow oval -1 56 1.2 1.8 | drift 0 -24 1.8
bees: at -4 86 | dyed oval -32 90 3 2, 14 112 3 2 40, -10 58 3 2 | oval -32 93 1.4 2.4, 13 115 1.4 2.4, -10 61 1.4 2.4 | spin 95 | bob 4 5 | twin -10 6 70 -75`,
  },
  "open-grave": {
    glow: "#ffe08a",
    changedBy: ["fill"],
    bones: `
${turf(-72, 72)}
stone: at -40 0 | put 0 0 -7 | vase -40 0; -22 0; -22 50, -28 64, -40 70 | cut limb -40 58 1.6, -40 32 | cut limb -48 50 1.6, -32 50 | cut limb -50 22 0.6, -30 22 | cut limb -48 16 0.6, -32 16
${crow("-48 69 0 -100")}
heap: shape 18 0; 30 20, 46 30, 62 20, 74 0; | beads 2.6 9 | phase 0 0 -44 0 -40 10
spade: limb 44 24 1.6, 58 84 | shape 35 24; 38 42; 54 38; 50 20; | arc 60 90 6 1.4
feet: limb -8 0 3.4, -8 12 2.4 | limb -8 12 3, -12 22 2 | limb 4 0 3.4, 4 11 2.4 | limb 4 11 3, 9 21 2 | until 1
pit: at -2 2 | glow limb -20 1 0, -2 1 1.6, 18 1 0 | aura -2 10 30 | flap 12 2.4 | until 1
${motes(-2, 18)}`,
  },
  "mushroom-ring": {
    glow: "#ffd9f2",
    dye: "#d8456e",
    bones: `
ring: at 0 6 | glow limb -60 6, -30 1, 0 0, 30 1, 60 6 | glow beads 1 8 | aura 0 18 44 | flap 8 3
${toadstool("-26 12 0 62")}
${toadstool("0 15 0 50")}
${toadstool("26 12 0 -66")}
${toadstool("-54 0 -6 120 150")}
${toadstool("52 0 5 -135 185")}
${toadstool("-22 0 0 44")}
${toadstool("20 0 0 -38")}
${turf(-70, 70)}
${notes(-4, 60)}`,
  },
  "old-walker": {
    glow: "#ffe9a8",
    dye: "#e0553a",
    bones: `
${turf(-62, 76)}
poles: limb 26 0 1.1, 46 112 | limb 62 0 1.1, 40 112 | limb 74 0 1, 64 84 | limb 28 4 0.6, 36 24, 31 44, 42 64, 39 90 | leaves 11 8 60 | leaves 10 9 -60 | limb 60 4 0.6, 60 26, 50 46, 53 70 | leaves 11 8 -60 | limb 73 4 0.6, 66 34, 69 62 | leaves 10 9 60 | dyed oval 38 72 2, 30 38 2, 58 52 2, 66 66 2, 45 92 2 | sway 0.8 1.4
${person(
  "4 0",
  "stooped",
  ["straw", "beard"],
  `
  arm: strand -4 62 4, -16 46 3, -30 48 2.4 | sway 5 1.4
    can: at -30 48 | arc -32 44 5 0.9 | shape -40 42; -26 42; -25 29; -40 29; | limb -39 33 1.4, -51 41 1`,
)}
drops: glow oval -49 37 0.8 1.4 | drift -5 -12 0.7 | twin -2 0, 2 -1
pot: vase -56 0; -47 0; -49 16; -56 16 | cut shape -60 3; -52 3; -53 13; -59 13; | limb -56 4 0.6, -58 18, -62 28 | leaves 6 6 60 | dyed arc -62 30 3 0 | dyed beads 2.4 3.8 | glow oval -62 30 1.6`,
  },
  "black-mirror": {
    glow: "#c9a8ff",
    dye: "#d8452f",
    changedBy: ["break"],
    bones: `
frame: arc 0 92 30 3.4 0 180 | curls 11 9 -70 | limb -30 92 3.4, -30 16 | thorns 6 10 70 | limb 30 92 3.4, 30 16 | thorns 6 10 -70 | limb -34 15 3.4, 34 15 | limb -26 14 3, -36 6 2.4, -46 1, -48 8 1 | limb 26 14 3, 36 6 2.4, 46 1, 48 8 1 | vase 0 120; 6 126, 0 138
other: at 0 18 | shape -7 74, 8 74, 14 56, 18 32; -15 32; -12 58, | limb -15 33, 18 33 | rags 7 4 | limb -5 34 3.4, -7 18 2.6 | limb 7 34 3.4, 9 18 2.6 | limb -15 70 5, -20 76 0 | limb 14 70 5, 20 76 0 | limb -20 20 0.4, -20 52 2.2 | limb -25 53 1, -15 53 | limb -20 54 1.4, -20 62 | flap 1.4 1.2 | until 1
  head: at 0 74 | shape -9 76, -9 88, 2 100; 9 88, 9 76, | limb -7 90 2, -14 96 1.4, -13 105 0 | limb 7 90 2, 14 96 1.4, 13 105 0 | eye -4 83 1.8 -20, 4 83 1.8 20 | dyed limb -8 74 2.4, 8 74, 15 66 2, 16 52 0 | sway 4 0.7
gleam: glow limb -22 80 0, -14 92 0.7, -6 104 0 | drift 22 -16 3.6
shards: from 1 | glow limb -26 30 0.5; -8 56; -14 72; 6 84; 10 116 | glow limb -8 56 0.5; 12 50; 26 62 | glow limb 6 84 0.5; 26 88`,
  },
  "laid-table": {
    glow: "#ffcf7a",
    dye: "#f4ead8",
    bones: `
${turf(-66, 70)}
table: limb -44 30 2.6, -46 12 1.6, -49 0 2 | limb 16 30 2.6, 18 12 1.6, 21 0 2 | shape -55 46; 27 46; 29 26; -57 26; | dyed shape -54 45; 26 45; 28 24; 14 29, 0 22; -14 29, -28 22; -42 29, -56 24;
  oval 6 50 12 6 | cut limb -2 54, 16 54 | cut slits 5 5 -60 | vase -44 46; -39 46; -43 49, -43 54, -39 58, -39 65; -44 65
  vase -22 46; -15 46; -21 51, -21 76; -22 76 | arc -22 74 11 1.1 180 360 | limb -33 74 1.5, -33 84 | limb -11 74 1.5, -11 84 | limb -22 76 1.5, -22 92
${flame("-33 86 0 42")}
${flame("-22 94 0 -46")}
${flame("-11 86 0 42")}
${smoke(6, 58)}
chair: at 62 0 | limb 38 0 1.6, 38 28 | limb 62 0 1.8, 60 30, 66 92 1.6 | limb 36 29 2.6, 61 29 | oval 63 66 5 20 -5 | cut oval 63 66 1.6 13 -5 | oval 66.4 95 3.2 | sway 1.6 0.8`,
  },
  "crow-court": {
    glow: "#ff7a6a",
    bones: `
${turf(-50, 68)}
gibbet: limb 46 0 4.4, 46 104 3.6 | limb 62 98 3.2, -62 98 | limb 46 68 2.4, 18 97 | limb 30 0 2.4, 46 22 | limb 62 0 2.4, 46 22
  hang: limb -34 98 0.9, -34 68 | limb -34 72 2.2, -34 64 | arc -34 54 9 1.2
${crow("-54 101 0 -90")}
${crow("-28 101 0 -80")}
${crow("24 101 0 85")}
${crow("54 104 0 95")}
${crow("-2 101 0 145")}
${crow("-22 1 0 -110")}
${crow("8 1 0 100")}
wig: at -9 130 | glow arc -10 125 6.6 0 -50 130 | glow beads 2.2 3.6`,
  },
  "cold-forge": {
    glow: "#ff8a3c",
    changedBy: ["kindle"],
    bones: `
hearth: shape 14 0; 14 58; 30 82; 32 122; 28 123; 28 130; 60 130; 60 123; 56 122; 58 82; 72 58; 72 0; | cut vase 43 24; 61 24; 60 44, 43 56 | cut limb 18 12 0.6, 68 12 | cut limb 33 96 0.6, 55 96 | cut limb 34 110 0.6, 54 110 | cut limb 22 64, 64 64 | cut beads 1.4 7 | limb 30 25 3, 56 25 | beads 4 7 | glow oval 42 29 2 1.2 | aura 42 30 12
${flame("43 27 0 150 120")} | from 1
${smoke(44, 128)} | from 1
anvil: shape -52 0; -49 18; -17 18; -14 0; | shape -48 20; -40 27, -42 35; -58 38, -74 46; -8 46; -8 39; -24 35, -26 27, -18 20; | limb -4 2 1.4, 6 34 | shape -14 0; -12 9; 4 6; 3 0;
work: vase -32 47; -21 47; -23 58, -18 72; -22 78; -27 75, -32 73 | cut limb -32 51 0.5, -32 69 | glow limb -41 49 0.5, -23 49 | aura -32 52 16
rack: limb 32 107 1.4, -5 107
  hang: limb 4 106 0.5, 4 98 | limb 1 98 1, 8 82, 3 70 | limb 7 98 1, 0 82, 5 70`,
  },
  "hanged-boots": {
    glow: "#ffd76a",
    bones: `
${turf(-30, 74)}
tree: limb 54 0 11, 50 20 7, 54 70 6, 44 108 4.6, 10 124 3.4, -30 122 2.2, -62 130 0.6 | twigs 15 15 -55 | limb 53 82 4, 66 108 2, 70 134 0 | twigs 12 12 50 | limb 72 0 1, 58 6 4
  limb 24 56 0.5; 48 68; 50 56 | shape 16 58; 50 56; 49 34; 15 36; | glow limb 21 51 0.7, 44 50 | glow limb 21 46 0.7, 38 45 | glow limb 21 41 0.7, 42 40
hang: at -26 120 | limb -36 116 4.4, -36 76 3.6 | limb -14 116 4.4, -14 74 3.6 | shape -45 82; -27 82; -29 62, -28 42; -58 42; -58 48, -43 54; -43 64, | shape -23 78; -5 78; -7 58, -6 34; -14 34; -28 26; -32 31, -21 46; -21 60, | glow limb -43 73 1.2, -29 73 | glow limb -21 69 1.2, -7 69 | glow oval -26 47 1.4, -4 40 1.4 | aura -24 56 22 | sway 4 1.3
bough: at 10 124 | shape -60 118, -50 134, -22 138, 6 130, 4 114, -26 110, | leaves 10 4.4 60 | cut limb -50 122, -24 126, 0 122 | cut leaves 6 9 50 | sway 1 1.3
${crow("30 118 0 80")}`,
  },
  "your-cairn": {
    glow: "#ffb48a",
    dye: "#e0452f",
    changedBy: ["stone"],
    bones: `
${turf(-58, 58)}
cairn: oval -26 9 17 10 5, 8 9 16 10, 35 7 11 8 -10, -12 28 17 9 -6, 19 26 13 8 8, 2 45 19 8 4, -3 61 14 7.4 -8, 1 74 10 6 6, 0 85 7 5 | etch arc -12 28 9 0.5 20 140 | dyed limb -9 80 2.6, 0 78.6 3, 9 81 2.6 | dyed oval 9 81 4 | aura 4 80 24
rag: at 9 81 | dyed limb 9 81 2.6, 24 88 4, 42 82 3.4, 64 90 0 | sway 8 2.4 | flap 14 4
rag: at 9 80 | dyed limb 9 80 2.2, 22 74 3, 36 75 2.4, 50 66 0 | sway 10 3
pebble: oval 0 94 5 3.6 | from 1`,
  },
};
