import { crow, lamp, motes, person, smoke, turf, water } from "./stock.ts";
import type { TaleArts } from "./tale-art.ts";

/** Those that only one Walker, keepsake or kind of boon meets. */
export const callings: TaleArts = {
  "parcel-from-home": {
    glow: "#ffd9a0",
    dye: "#d8452f",
    bones: `
${turf(-48, 50)}
post: limb 0 0 5, 1 58 4.4 | limb -30 58 2, 30 58 | limb 0 38 1.6, -18 57 | limb 4 4, 6 40 | leaves 8 7 -60
parcel: shape -26 60; -28 98; 26 100; 27 60; | dyed limb -1 61 1.3, -1 99 | dyed limb -26 80 1.3, 26 81 | dyed limb -1 100 1, -14 112, -19 104, -1 100, 12 113, 18 106, -1 100
  hang: limb 26 80 0.4, 38 72, 38 64 | glow shape 38 65; 44 59; 44 45; 32 45; 32 59; | sway 12 2.4
${crow("-20 99 0 70")}`,
  },
  "old-second": {
    glow: "#e8f0ff",
    bones: `
${turf(-66, 60)}
${person(
  "22 0 0 92 116",
  "coat",
  ["beard"],
  `
  hat: at 0 96 | limb -14 96 1, 12 97 | shape -8 96; -10 118; 8 119; 7 96; | glow limb -7 100 0.7, 6 100.6
  arm: strand -2 72 4, -14 54 3, -34 54 2.4 | sway 1.6 9
    case: at -34 54 | shape -88 55; -88 61; -26 61; -26 55; | limb -85 110 0.5, -68 72 2.2 | glow limb -83 106 0, -68 72 0.7 | limb -75 68 1, -61 73 | limb -68 71 1.6, -64 60 | limb -50 114 0.5, -48 72 2.2 | glow limb -50 110 0, -48 72 0.7 | limb -55 71 1, -41 71 | limb -48 71 1.6, -48 60 | aura -62 86 22`,
)}
web: limb 30 112 0.3, 50 60, 62 0 | limb 34 70 0.3, 50 60 | limb 33 88 0.3, 41 86 | limb 38 32 0.3, 48 36, 56 34 | limb 34 70 0.3, 48 36, 50 0 | limb 34 70 0.3, 41 86
spider: at 56 60 | limb 46 80 0.2, 60 78, 60 62 | oval 60 60 2.2 | arc 60 60 2 0 | hairs 4 1.6 -90 | bob 2 1.5`,
  },
  "prentice-lamp": {
    glow: "#ffc46a",
    bones: `
${turf(-50, 56)}
post: vase 22 0; 34 0; 31 8; 27 12, 26 26; 22 28 | limb 22 24 2.8; 14 54; 28 78; 18 112 2, -2 126 1.6, -20 120 1.2 | limb 22 96 1, 6 106, 4 116, 10 117 0.4 | oval 14 54 4.4, 28 78 4 | limb 8 62 1, 34 68 | sway 0.8 1.2
  hang: at -20 120 | put 0 0 8 | limb -20 120 0.7, -20 112 | vase -20 114, -14 108, -3 102; -6 101; -11 74; -20 70 | glow shape -30 99; -21 99; -21 77; -27 77; | glow shape -19 99; -10 99; -13 77; -19 77; | aura -20 88 50
moth: at -22 88 | oval -52 98 3.4 1.6 40, -47 98 3.4 1.6 -40 | spin 80 | bob 4 3 | twin 0 0 160 -85`,
  },
  "empty-belfry": {
    glow: "#ffe9a8",
    bones: `
${turf(-54, 56)}
tower: shape -32 0; -27 52; -32 53; -32 58; -26 58; -26 102; 26 102; 26 58; 32 58; 32 53; 27 52; 32 0; | cut vase 0 60; 18 60; 18 82, 0 98 | cut vase 0 0; 10 0; 10 22, 0 32 | cut limb -24 44, 26 44 | cut beads 1.4 7 | shape -38 99; -14 112, 0 136; 14 112, 38 99; | limb -18 90 1.6, 18 90 | limb 30 2, 28 40 | leaves 8 6 -60
ghost: at 0 90 | glow limb 0 87 0.4, -6 84, -8 72, -13 64; 13 64; 8 72, 6 84, 0 87 | aura 0 76 20 | sway 12 2 | drift 0 0 4
rope: strand 26 88 0.9, 40 80, 44 50, 42 24 | limb 42 28 2.4, 42 16 1 | sway 3 1.6
${crow("-30 58 0 70")}`,
  },
  "known-gate": {
    glow: "#ffd9a0",
    dye: "#d8452f",
    bones: `
${turf(-78, 78)}
posts: limb -70 0 3, -70 62 | limb -14 0 3, -14 62 | oval -70 66 4, -14 66 4 | limb -70 60 1, -62 96, -42 108, -22 96, -14 60 | leaves 9 6 60 | leaves 8 8 -60 | dyed oval -66 88 2.6, -46 110 2.6, -24 102 2.6, -15 80 2.4
gate: at -68 0 | limb -66 8 1.4, -20 8 | limb -66 38 1.4, -20 38 | limb -62 3 2, -62 48 | limb -52 3 2, -52 53 | limb -42 3 2, -42 55 | limb -32 3 2, -32 53 | limb -22 3 2, -22 48 | sway 2 1.1
kennel: shape 18 0; 18 40; 44 62; 70 40; 70 0; | limb 10 36 2.6; 44 66; 78 36 | cut vase 44 0; 57 0; 57 22, 44 36 | glow limb 37 46 1, 51 46 | glow oval 36 47.4 1.5, 36 44.6 1.5, 52 47.4 1.5, 52 44.6 1.5 | aura 44 16 24
bowl: dyed shape -8 0; -5 9; 11 9; 14 0;
${motes(44, 18, -8, 60)}`,
  },
  "lost-property": {
    glow: "#ffd76a",
    dye: "#f4ead8",
    bones: `
${person(
  "24 34 0 76",
  "stooped",
  ["bare"],
  `
  arm: strand -6 60 4, -16 44 3, -32 46 2.4 | limb -32 46 0.5, -24 64 2.2, -20 70 0 | sway 5 7`,
)}
booth: shape -16 0; -16 46; 68 46; 68 0; | limb -22 47 2.2, 72 47 | limb -14 46 2, -14 104 | limb 66 46 2, 66 104 | shape -24 102; -16 122; 68 122; 76 102; | limb -22 103, 74 103 | beads 4 8 | glow limb 21 115 1, 26 119, 30 115, 26 111, 26 109 | glow oval 26 105.6 1.1 | cut limb -8 38, 64 38 | cut beads 1.3 6
  hang: limb 54 100 0.4, 54 90 | shape 50 91; 58 91; 58 76; 44 76; 45 80, 50 82;
  hang: limb -4 100 0.4, -4 92 | arc -4 89 3 1 | limb -4 86 1, -4 74; 0 74
list: at -14 50 | shape -12 50; -38 52; -42 20, -50 10; -70 12; -70 0; -30 0, -20 14, | oval -68 8 8 | dyed shape -14 48; -36 50; -40 19, -49 8; -62 9; -62 2; -31 2, -22 15, | glow arc -68 8 4.4 0.6 0 300 | flap 2 2.4`,
  },
  "twelfth-groom": {
    glow: "#ffc2dd",
    dye: "#c8284e",
    bones: `
${turf(-60, 66)}
tree: limb 40 0 10, 38 20 6.4, 42 70 5, 38 112 3 | limb 40 56 4, 10 58 3, -30 60 2.2, -58 70 0.6 | leaves 10 12 -50 | limb 42 84 3, 62 104 1.6 | limb 40 100 2.6, 14 122 1.4
  crown: at 40 110 | shape 6 122, 20 138, 50 140, 76 122, 72 102, 44 108, | leaves 10 4.4 60 | sway 1.6 4
${person(
  "6 45 0 -74",
  "seated",
  ["brim"],
  `
  arm: strand -2 52 4, -22 50 3, -42 56 2.4 | sway 1.6 16
  rose: at -8 48 | dyed oval -6 47 3.4
  tail: limb 14 24 4, 22 6 3, 20 -1 0`,
)}
briar: strand -40 0 1.6, -30 14 1.3, -38 28 1, -26 40 0.6 | thorns 5 5 70 | leaves 8 9 -60 | dyed oval -25 43 4.6 | sway 9 2.2 | twin 34 0 10 -70`,
  },
  "owed-hour": {
    glow: "#fff0b0",
    dye: "#f4ead8",
    bones: `
${turf(-60, 66)}
stool: limb -8 21 2.4, 26 21 | limb -2 20 1.6, -6 0 | limb 22 20 1.6, 28 0
${person(
  "6 0 0 112",
  "seated",
  ["bun"],
  `
  shawl: at 4 56 | shape -8 56; 8 60, 22 36; -10 38; | limb -10 39, 22 37 | rags 7 2.6
  arm: strand -2 52 4, -18 46 3, -34 58 2.2 | sway 7 4
    hang: at -35 59 | shape -48 62; -33 62; -33 34; -48 34; | dyed shape -47 61; -34 61; -34 35; -37 37; -40.4 35; -44 37; -47 35;`,
)}
clock: shape 42 0; 45 10; 45 72; 42 74; 42 98; 54 108; 66 98; 66 74; 63 72; 63 10; 66 0; | glow arc 54 87 8 0.7 | glow limb 54 93 0.6; 54 87; 58 85 | cut shape 49 20; 49 66; 59 66; 59 20; | aura 54 87 16
  hang: limb 54 68 0.5, 54 32 | glow oval 54 29 3 | sway 5 3.1`,
  },
  "no-fare": {
    glow: "#8affe0",
    dye: "#3f8090",
    bones: `
jetty: limb -34 28 2.6, 76 28 | cut limb -30 28, 74 28 | cut beads 0.7 9 | limb -28 0 3, -28 44 | limb 20 0 3, 20 30 | limb 66 0 3, 66 96 2 | limb 66 94 1.2, 48 96 | limb -26 6 1, 18 26
  ${lamp(50, 95)}
${water(-78, 78)}
ghost: at 8 40 | shape 8 100, 21 90, 23 66, 30 40; -12 40; -6 66, -6 90, | limb -12 41, 30 41 | rags 9 5 | glow oval 1 85 2 3, 11 85 2 3 | glow limb 3 76 0.4, 6 78, 9 76 | limb -4 70 3, -16 62 2, -20 56 | limb 22 70 3, 33 62 2, 37 56 | glow limb -8 56 1, -18 52 3.4 | glow limb 25 56 1, 35 52 3.4 | aura 8 66 40 | bob 3 1.7
moth: glow oval -24 58 2.4 1.1 40, -20 58 2.4 1.1 -40 | drift -26 40 3.4 | flap 30 16`,
  },
  "damp-dragon": {
    glow: "#bfe8ff",
    dye: "#5fa4bc",
    bones: `
${water(-56, 60)}
body: at 6 0 | limb -8 26 10, 12 16 14 | spikes 8 7 70 | limb -12 22 4, -16 3 3 | limb -16 2.4 2.4, -24 2 | limb 14 6 6, -2 3 2.6 | limb -8 30 7, -16 48 4.6, -24 52 | spikes 6 6 -70 | sway 1.4 18
  wing: shape 0 34; 18 56; 38 44, 46 18; 36 26; 30 16; 22 26; | cut limb 19 52 0.4, 35 28 | cut limb 18 52 0.4, 22 30
  head: at -22 52 | limb -24 52 8, -44 42 4.4 | limb -20 58 2, -10 68 1.2, -2 66 0 | limb -18 52 2.4, -8 50 2, -6 42 0 | eye -28 53 2.4 -30 | sway 4 1
  tail: strand 22 8 5, 42 5 3.4, 56 10 2, 58 22 1 | shape 53 20; 58 32; 64 20;
${smoke(-50, 44)}
cloud: at 0 112 | oval -30 108 16 10, -10 118 19 15, 16 116 17 13, 34 107 14 9, 0 105 30 8 | cut arc -10 116 10 0.5 40 170 | bob 2 1.4
rain: dyed limb -34 94 0.3, -35 86 0.9 | dyed limb -6 96 0.3, -7 88 0.9 | dyed limb 24 94 0.3, 23 86 0.9 | drift -4 -44 0.9 | twin 12 0, -6 0, 18 0`,
  },
  "last-snowman": {
    glow: "#ff6a10",
    dye: "#f2f8ff",
    bones: `
${turf(-66, 66)}
flowers: limb -54 0 0.6, -56 20 | glow oval -56 22 2.4 | limb 52 0 0.6, 55 16 | glow oval 55 18 2.2 | sway 2 1.6
puddle: dyed oval 4 2 46 2.6
body: at 0 0 | put 0 0 9 | oval 0 22 27 23, 1 54 19 17 | dyed oval 0 22 25.4 21.4, 1 54 17.4 15.4 | limb -16 58 1.4, -44 70 0.8 | twigs 9 13 -50 | limb 18 56 1.4, 42 40 0.8 | twigs 9 13 50 | sway 1.6 0.9
  head: at 2 68 | put 0 0 10 | oval 2 80 14 13 | dyed arc 2 80 10 2.6 | dyed limb 1.4 72 1.4, 1.4 88 | dyed limb -6 76.6 4.4, 10 76.6 | dyed limb 10 74 2.6, 9.6 86 | dyed limb -7 80 2.4, -6 86 | dyed limb -5 87 2, 8 87 | glow limb -4 79 2.4, -26 75 0 | limb -13 92 1.2, 19 94 | shape -6 92; -7 110; 12 111; 12 93;
drip: dyed oval -30 66 1 1.7 | drift 0 -60 1.5 | twin 74 -30 0 100`,
  },
};
