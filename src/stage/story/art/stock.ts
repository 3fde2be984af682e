// Pieces that many scenes share. Each is drawn about its own foot, facing left, and `put` is where
// it goes: `x y turn wide tall`, as for a twin.

/** Grass along the ground. */
export function turf(left: number, right: number): string {
  return `turf: limb ${left} 0 0, ${(left + right) / 2} 0 2.4, ${right} 0 0 | fur 7 5 75 | hairs 11 13 100`;
}

/** Rings of water along the ground, in the scene's dye. */
export function water(left: number, right: number): string {
  const [middle, half] = [(left + right) / 2, (right - left) / 2];
  return `water: at ${middle} 0 | dyed oval ${middle} 2 ${half} 3 | flap 14 1.6
ripple: glow limb ${middle - half / 2} 3 0, ${middle - half / 3} 3 0.6, ${middle - half / 6} 3 0 | drift 14 0 3 | twin ${half * 0.6} -1`;
}

/** A lit lantern that hangs from a point. It belongs under the bone that carries it. */
export function lamp(x: number, y: number): string {
  return `hang: limb ${x} ${y} 0.5, ${x} ${y - 5} | vase ${x} ${y - 4}, ${x + 6} ${y - 9}; ${x + 4.6} ${y - 10}; ${x + 5.4} ${y - 21}; ${x} ${y - 22} | glow vase ${x} ${y - 11}; ${x + 2.6} ${y - 11}; ${x + 3.2} ${y - 19}; ${x} ${y - 19} | aura ${x} ${y - 15} 26`;
}

export function flame(put: string): string {
  return `flame: at 0 0 | put ${put} | glow shape 0 0, -5 4, -5 10, -3 14; -2 10; 0 22; 3 13; 4 16; 6 6 | aura 0 9 26 | flap 12 9 | sway 5 5`;
}

export function smoke(x: number, y: number): string {
  return `smoke: limb ${x} ${y} 0, ${x - 3} ${y + 6} 1.6, ${x + 2} ${y + 12} 1.2, ${x} ${y + 18} 0 | drift 8 26 3.4 | twin 3 0 10 -80`;
}

/** Points of light that float up from about a place. */
export function motes(x: number, y: number, across = 0, up = 36): string {
  return `motes: glow oval ${x} ${y} 1.3 | aura ${x} ${y} 6 | drift ${across} ${up} 3.2 | twin -13 -4, 12 3 0 80, 5 -8 0 70`;
}

export function notes(x: number, y: number): string {
  return `notes: glow oval ${x} ${y} 2.8 2 20 | glow limb ${x + 2.3} ${y} 0.5, ${x + 2.3} ${y + 10}; ${x + 7} ${y + 7} 0.8 | drift -8 30 3 | twin 16 -4 14, -15 -6 -12 85`;
}

export function crow(put: string): string {
  return `crow: at 0 0 | put ${put} | limb -4 13 3.4, 2 9 5, 10 6 2.6, 20 2 0.6 | limb 0 6 0.6, -1 0 | limb 3 6 0.6, 3 0 | sway 3 1.7
  head: at -4 14 | oval -6 17 3.8 | limb -8 17.4 2, -17 15.6 0 | glow oval -7 18 0.9 | sway 12 2.6`;
}

export function skull(x: number, y: number): string {
  return `oval ${x} ${y} 8 7.4 | shape ${x - 6} ${y - 3}; ${x + 4} ${y - 3}; ${x + 3} ${y - 11}; ${x - 5} ${y - 11}; | cut limb ${x - 3} ${y - 8} 0.4, ${x - 3} ${y - 11} | cut limb ${x} ${y - 8} 0.4, ${x} ${y - 11} | glow oval ${x - 4} ${y - 1} 1.9, ${x + 2} ${y - 1} 1.9`;
}

/** A tree in leaf, about 125 tall. */
export function tree(put: string): string {
  return `tree: at 0 0 | put ${put} | limb 0 0 11, 1 14 7, -2 50 6, 2 84 4 | limb -18 0 1, -6 4 4, 0 16 | limb 18 0 1, 7 4 4, 0 16 | limb -2 58 4, -18 78 2.6, -32 92 1.6 | limb 0 66 3.4, 18 82 2.4, 28 96 1.4
  crown: at 0 84 | shape -42 90, -40 106, -20 116, 0 124, 22 116, 40 104, 38 90, 16 92, -14 90, | leaves 11 4.4 60 | cut limb -28 98, -4 110, 28 102 | cut leaves 7 9 50 | sway 1.6 1.1`;
}

/** A body's outline, and how far its neck is from where a standing one's would be. */
const BODIES = {
  coat: [
    "shape -6 78, 8 78, 14 62, 13 46, 19 25; -15 25; -10 46, -12 64, | limb -15 26, 19 26 | rags 7 4 | cut limb -9 49 0.6, 12 49 | limb -5 28 4, -7 13 2.8, -6 3 2.6 | limb -5 2.4 2.6, -15 1.6 1.6 | limb 8 28 4, 9 13 2.8, 12 3 2.6 | limb 12 2.4 2.6, 3 1.6 1.6",
    "0 0",
  ],
  gown: [
    "shape -5 78, 7 78, 11 64, 7 51, 17 28, 25 0; -21 0; -15 28, -6 51, -10 65, | cut limb -15 7, 20 7 | cut beads 1.5 5.4 | cut limb -7 44, 9 44 | cut slits 26 5.4 -96 26 -80",
    "0 0",
  ],
  seated: [
    "shape -6 58, 8 58, 16 42, 17 20; -8 20; -9 42, | limb 6 26 6.4, -20 29 4.6 | limb -21 28 4.2, -22 14 3, -21 3 2.6 | limb -20 2.4 2.6, -30 1.6 1.6 | limb -14 26 4, -11 14 3, -9 3 2.6 | limb -8 2.4 2.6, -17 1.6 1.6",
    "-1 -20",
  ],
  kneeling: [
    "shape -11 54, 3 56, 14 40, 18 16, 30 0; -16 0; -8 18, -12 38, | limb 18 3 3, 36 2 2 | cut limb -8 6, 20 6 | cut beads 1.2 5",
    "-7 -24 -14",
  ],
  stooped: [
    "shape -16 64, -2 74, 14 66, 19 44, 22 14; -12 14; -7 40, | limb -12 15, 22 15 | rags 7 4 | limb -3 16 3, -4 3 2.4 | limb -3 2.4 2.6, -13 1.6 1.6 | limb 11 16 3, 13 3 2.4 | limb 13 2.4 2.6, 4 1.6 1.6",
    "-14 -17 -10",
  ],
} as const;

const FACE =
  "limb 0 75 3, -1 84 | shape 7 88, 4 97, -5 98, -9 93, -9.6 89.6; -13 86; -9.4 84.6; -8 80, -2 79.6, 5 82 | eye -5.4 90.4 1.5 10";

const HEADWEAR = {
  bare: "limb -8 96, 2 98, 7 88 | fur 6 2.6 50",
  hood: "shape -12 96; -2 103, 9 98, 20 84; 10 84; 10 74; -1 76; -2 92,",
  brim: "limb -21 94 0.4, -2 97 2, 18 97 0.4 | shape -9 96; -7 108; 6 109; 8 96;",
  straw: "shape -24 91; -2 108; 20 94; -2 96,",
  bun: "oval 8 98 5 | limb -8 95 2, 0 99 2, 6 92 3 | limb 2 106 0.5, 16 94",
  braids: "limb -8 95 2, 1 99 2, 7 91 3, 11 80 2, 15 70 1 | beads 2.4 4.4",
  helm: "shape -11 92; -8 101, 0 106; 8 100, 10 84; 2 84; 0 92; | limb 0 104 1, 8 112 2.4, 20 104 0",
  crown: "shape -9 96; -12 109; -6 103; -2 112; 2 103; 9 109; 6 95;",
  beard: "limb -9 84, -1 81 | rags 17 2 | limb 3 95, 7 86 | fur 6 2.4 60",
  veil: "shape -8 98, 2 102, 10 94, 18 70, 28 44; 12 50; 4 78, | glow limb -8 98, 0 101, 7 97 | glow beads 1.2 3.6",
} as const;

/** Someone about 100 tall. `more` is further bones on the body, such as arms, each on a line. */
export function person(
  put: string,
  body: keyof typeof BODIES,
  headwear: readonly (keyof typeof HEADWEAR)[],
  more = "",
): string {
  const [outline, neck] = BODIES[body];
  return `body: at 0 0 | put ${put} | ${outline} | flap 0.8 1.8
  head: at 0 78 | put ${neck} | ${[FACE, ...headwear.map((worn) => HEADWEAR[worn])].join(" | ")} | sway 4 1.1${more}`;
}
