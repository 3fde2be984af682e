import type { Family } from "./worn-outlines.ts";

// Every piece is wound clockwise, so that pieces join under the nonzero rule where they overlap.

/**
 * Joins pieces into SVG path data. Pieces are split by `|`. One that starts with `M` is path data
 * already; any other lists the points of a symmetrical shape's right side, from top to bottom.
 */
export function outline(pieces: string): string {
  const whole = (half: string): string => {
    const right = half.match(/\S+ \S+/g) ?? [];
    const left = right.map((point) => `-${point}`).toReversed();
    return `M${[...right, ...left].join(" ")}Z`;
  };
  return pieces
    .split("|")
    .filter(Boolean)
    .map((piece) => (piece.startsWith("M") ? piece : whole(piece)))
    .join("");
}

function ring(y: number, outer: number, inner = 0): string {
  const circle = (radius: number, sweep: number): string =>
    `M0 ${y - radius}a${radius} ${radius} 0 1 ${sweep} 0 ${2 * radius}a${radius} ${radius} 0 1 ${sweep} 0 ${-2 * radius}Z`;
  return circle(outer, 1) + circle(inner, 0);
}

/** A chakram's blades. `hook` bends each one forward, as a share of the gap between them. */
function blades(count: number, length: number, hook: number): string {
  const at = (step: number, radius: number): string => {
    const angle = (2 * Math.PI * step) / count;
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(-11 - Math.cos(angle) * radius).toFixed(1)}`;
  };
  const blade = (_: unknown, i: number): string =>
    `M${at(i - 0.3, 11)}Q${at(i, 12 + length * hook)} ${at(i + hook, 12 + length)}L${at(i + 0.3, 11)}Z`;
  return Array.from({ length: count }, blade).join("");
}

interface WeaponFamily extends Family {
  /** The top and bottom that all of them stay within. */
  readonly span: readonly [top: number, bottom: number];
}

/** The outlines of weapons, by kind. */
export const WEAPONS = {
  sword: {
    span: [-68, 10],
    shared: "1.6 -6 1.5 5 2.8 7 0 10",
    own: {
      "road-sword": "0 -56 3 -49 2.8 -7 8 -7 8 -4",
      "riders-sabre": "M-2 -5Q0 -36 -9 -60Q8 -42 3 -5ZM-6 -6H6Q11 2 1 8V6Q7 2 4 -3H-6Z",
      greatsword: "0 -68 5.5 -58 4.5 -16 3 -13 3 -9 10 -12 11 -8 4 -4",
      "ember-brand":
        "0 -64 3.5 -55 1.8 -49 4.4 -42 2 -35 4.6 -28 2.2 -21 4.6 -14 2.5 -8 9 -3 8 -1 2 -4",
      "court-rapier": "0 -68 1.3 -60 1.6 -10 5 -8 7 -3 2 -4",
      oathbreaker: "0 -40 1.5 -46 2 -66 6 -54 4 -26 7 -22 3 -12 13 -16 8 -6 2 -4",
    },
  },
  dagger: {
    span: [-36, 8],
    shared: "1.5 -6 1.4 4 2.4 6 0 8",
    own: {
      "bread-knife": "0 -29 3.2 -20 2.6 -6 6 -6 6 -4",
      "wolfpack-claw": "M-2 -4Q2 -20 -7 -32Q9 -22 4 -4Z",
      "adder-kris": "0 -34 2.4 -27 1.2 -23 3.4 -18 1.6 -13 4 -8 7 -4",
      "parrying-dagger": "0 -36 1.6 -9 5 -8 6 -19 8 -6 2 -3",
      bonesaw: "M-3 -4V-24L5 -32V-24L8 -23 5 -19 8 -17 5 -13 7 -11 3 -4Z",
      "last-word": "0 -13 2 -18 2 -34 6 -20 3 -7 8 -2 2 -4",
    },
  },
  axe: {
    span: [-62, 14],
    shared: "0 -50 1.8 -48 1.6 10 2.6 14",
    own: {
      hatchet: "M-4 -46H3L15 -51Q20 -41 15 -30L3 -38H-4Z",
      "bearded-axe": "M-3 -47L17 -50Q21 -34 9 -21Q11 -36 -3 -38Z",
      labrys: "3 -44 9 -47 12 -56 18 -49 20 -40 18 -31 12 -24 9 -33 3 -36",
      "headsmans-moon": "M0 -44Q12 -46 8 -62Q34 -42 8 -20Q12 -36 0 -37L-13 -40Z",
      "ice-biter": "M-9 -50L0 -46 8 -53 20 -54 16 -47 22 -43 16 -39 19 -32 8 -33 0 -38Z",
      "red-harvest": "0 -62 3 -46 11 -49 19 -61 20 -45 12 -30 9 -39 2 -37",
    },
  },
  hammer: {
    span: [-62, 14],
    shared: "1.8 -44 1.7 10 3 14",
    own: {
      "fence-mallet": "11 -50 12 -48 12 -38 11 -36",
      "crows-beak": "M-19 -38Q-10 -49 5 -48L12 -51V-35L5 -38Q-8 -42 -19 -38Z",
      "morning-star": "0 -60 3 -52 9 -54 8 -48 14 -44 8 -40 9 -34 3 -36 0 -32",
      "quarry-maul": "5 -52 9 -56 17 -56 17 -33 9 -33 5 -37",
      "ironbound-anvil": "M-21 -53H15V-47L8 -43 12 -35H-9L-5 -43Q-15 -45 -21 -53Z",
      "kings-mace": "0 -62 3 -53 7 -58 8 -51 14 -52 16 -43 14 -34 7 -37 2 -32",
    },
  },
  spear: {
    span: [-80, 30],
    shared: "1.3 -56 1.3 26 0 30",
    own: {
      "ash-spear": "0 -74 4.4 -61 1 -53",
      "boar-spear": "0 -78 3.4 -60 2 -57 9 -55 1 -51",
      "tide-trident": "0 -78 2.4 -69 1 -59 6 -60 7 -74 10 -57 1 -52",
      glaive: "M-2 -50V-62L-6 -65Q-1 -70 -4 -80Q12 -66 2 -50Z",
      harpoon: "0 -80 6 -66 2 -68 6 -57 2 -59 5 -49 1 -52",
      "last-banner": "0 -80 3 -66 1 -54|M0 -56V-43L-24 -39 -19 -45 -26 -49Z",
    },
  },
  scythe: {
    span: [-76, 28],
    shared: "0 -62 1.5 -59 1.4 28",
    own: {
      "hay-scythe": "M-3 -59Q22 -68 38 -44Q20 -56 0 -52Z",
      "long-mower": "M-9 -63L0 -60Q30 -70 40 -32Q26 -56 0 -51Z",
      "briar-hook": "M-2 -60Q24 -70 41 -46L30 -51 28 -46 22 -53 18 -47 13 -54 8 -48 0 -53Z",
      "twin-sorrow": "M-2 -60Q20 -67 36 -48Q18 -56 0 -53ZM0 -47Q15 -51 25 -36Q12 -43 0 -41Z",
      "waning-moon": "M-2 -52Q-8 -78 18 -76Q40 -70 34 -44Q32 -68 14 -68Q2 -66 2 -52Z",
      "void-reaper":
        "M-17 -50Q-10 -61 -3 -60L0 -75 4 -62Q32 -70 42 -38Q24 -58 0 -51Q-8 -56 -17 -50Z",
    },
  },
  bow: {
    span: [-42, 42],
    shared: "M-11 -32Q4 -22 2 0Q4 22 -11 32Q-1 20 -2 0Q-1 -20 -11 -32ZM-11 -32h.7V32h-.7Z",
    own: {
      shortbow: "2.4 -5 2.4 5",
      "steppe-bow": "M-11 -30Q-13 -38 -4 -41Q-9 -36 -7 -28ZM-7 28Q-9 36 -4 41Q-13 38 -11 30Z",
      "blackthorn-bow": "M-4 -26L7 -30 -1 -19 10 -17 0 -10V10L10 17 -1 19 7 30 -4 26 -1 0Z",
      "yew-longbow": "M-14 -42Q10 -26 3 0Q10 26 -14 42Q2 20 -2 0Q2 -20 -14 -42Z",
      "horn-bow": "M0 -9Q9 -10 15 -19Q12 -5 4 -3V3Q12 5 15 19Q9 10 0 9Z",
      "roc-wing":
        "M-9 -30L2 -42 0 -30 10 -33 4 -20 11 -20 1 -7V7L11 20 4 20 10 33 0 30 2 42 -9 30 -1 14V-14Z",
    },
  },
  staff: {
    span: [-76, 30],
    shared: "1.9 -50 1.2 30",
    own: {
      "walking-staff": `${ring(-57, 5.5)}|4 -51 1 -45`,
      "shepherds-crook": "M-2 -48Q-4 -70 8 -70Q20 -68 14 -55Q14 -66 7 -65Q1 -64 2 -48Z",
      "dawn-staff": `${ring(-60, 11, 8)}|${ring(-60, 3.5)}`,
      "rime-staff": "0 -76 5 -63 0 -53|0 -51 6 -55 10 -65 9 -52 1 -45",
      "antler-staff": "0 -53 5 -58 4 -72 8 -62 14 -70 12 -60 17 -59 8 -54 1 -45",
      "moon-cradle": `0 -52 7 -55 9 -62 6 -73 13 -64 11 -53 1 -46|${ring(-63, 4)}`,
    },
  },
  wand: {
    span: [-42, 7],
    shared: "0.9 -26 1.7 -3 2.4 5 0 7",
    own: {
      "hazel-wand": "0 -34 1.2 -24 3 -6 1 -4",
      "wishing-star": "0 -41 2 -34 8 -32 3 -29 5 -22 0 -26",
      "quartz-wand": "0 -41 4 -32 0 -23",
      "seers-lens": `${ring(-31, 6.5, 4.4)}|${ring(-31, 2)}`,
      "everlit-taper": "M0 -24Q-9 -32 2 -42Q0 -35 5 -35Q7 -27 0 -24Z",
      "storm-fork": "0 -28 3 -31 3 -41 7 -29 1 -23",
    },
  },
  chakram: {
    span: [-34, 12],
    shared: ring(-11, 13, 9),
    own: {
      "iron-quoit": ring(-11, 15, 12),
      "four-winds": blades(4, 10, 0),
      "swift-wheel": blades(3, 11, 0.3),
      "mill-saw": blades(12, 6, 0.5),
      "fortunes-wheel": `${blades(8, 8, 0)}|1 -22 1 0|10 -12 10 -10`,
      "whirlpool-disc": `${blades(6, 11, 0.7)}|${ring(-11, 4)}`,
    },
  },
} as const satisfies Record<string, WeaponFamily>;

/** Filled SVG path data. The grip is at 0,0, the weapon points up, and its edge faces right. */
export function weaponOutline(id: string): string {
  const family = Object.values<Family>(WEAPONS).find(({ own }) => id in own);
  if (!family) throw new Error(`The item "${id}" has no outline.`);
  return outline(`${family.shared}|${family.own[id]}`);
}
