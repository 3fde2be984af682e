import { outline, weaponOutline, WEAPONS } from "../../look/weapons.ts";
import type { Table } from "../../sim/types/index.ts";
import type { Pen, Vertex } from "../paint/pen.ts";
import type { Box } from "../paint/picture.ts";
import type { WalkerArt } from "./art.ts";
import type { Outfit } from "./outfit.ts";

export type Facing = "side" | "back";

/** A cape's length, its width at the hem, its tatters and their depth; then what the shoulders bear. */
export const ARMOURS: Table<readonly [number, number, number, number, string]> = {
  cloak: [52, 24, 2, 8, ""],
  jerkin: [28, 15, 1, 4, "8 -2 15 3 14 8"],
  mail: [42, 15, 5, 3, "7 -3 14 -1 18 5 18 12 10 12"],
  robe: [66, 24, 1, 3, "9 -3 17 -15 15 1 17 10"],
  plate: [44, 17, 1, -6, "7 -3 12 -5 21 -13 19 -2 24 7 17 8 19 14 9 12"],
  furs: [50, 25, 4, 6, "7 -7 13 -9 13 -5 21 -5 18 0 25 3 20 6 24 13 17 11 16 17"],
  scale: [44, 20, 3, 5, "7 -2 19 -5 15 2 23 2 17 8 24 11 16 14 20 20 9 15"],
  rags: [62, 27, 3, 24, "8 -1 17 5 21 19 15 12 13 20"],
};

const HOODS = {
  side: "M-18-15Q-9-15-4-20Q4-25 11-19Q15-15 17-10L12-9Q13-2 7 2H-6Q-9-10-18-15Z",
  back: "M-4-29Q11-20 10.5-8Q10 1 0 1Q-11 1-10.5-10Q-10-16-6-20Q-4-24-4-29Z",
};
const BARE_HEADS = {
  side: "M-5 2L-6-5-11-5Q-10-21 2-21Q11-20 10-12L12-8 9-7Q9-1 5-1V2Z",
  back: "M-5 2L-6-3-10-4Q-11-21 0-21Q11-21 10-4L6-3 5 2Z",
};

/** What each family of helm adds to the head: from the side, then from behind. */
export const HELMS: Table<readonly [side: string, back?: string]> = {
  hood: [""],
  cap: [
    "M-11-13Q-12-27 4-24L19-13ZM-4-21Q-10-33-22-33Q-16-24-6-19Z",
    "0 -27 9 -22 13 -13|M4-22Q8-34 19-36Q15-25 7-19Z",
  ],
  horned: ["0 -24 7 -20 13 -22 15 -28 13 -37 20 -28 19 -18 10 -12"],
  crown: ["0 -36 3 -25 7 -33 8 -24 14 -31 10 -16"],
  hat: ["M-25-12Q-14-18-9-19Q-6-30-15-39Q4-36 9-20Q17-18 26-13Q0-9-25-12Z"],
  greatHelm: ["0 -32 2 -24 10 -22 11 -6 13 1|9 -20 19 -29 17 -19 10 -12"],
  mask: ["M8-16Q22-13 28-1Q16-7 7-4ZM-3-19L-5-33 5-20Z", "0 -18 5 -20 11 -33 12 -12"],
  plume: [
    "M7-19Q8-38-10-35Q-24-31-28-14L-21-20-20-12-15-21Q-8-28-1-19Z",
    "0 -42 5 -36 4 -31 7 -30 2 -20|9 -18 13 -2",
  ],
};

/** What each pair of boots adds to the shin, below the knee. */
export const BOOTS: Table<string> = {
  boot: "",
  shoe: "7.5 6 4 13",
  greave: "0 -8 7 0 4.5 6 5 19",
  furBoot: "5 6 9 10 6 11 8 16 5 16 7 21",
  tallBoot: "3 14 12 7 9 14 11 15 3 21",
  sandal: "4 3 9 2 4.5 9 8 10 4 15 8 21 3 21",
};

/** Each family of charm floats by the shoulder as a gem of this cut and colour. */
export const CHARMS: Table<readonly [cut: "shard" | "star", tint: number]> = {
  tooth: ["shard", 0x8fe3f5],
  plant: ["shard", 0x9fe08a],
  fire: ["shard", 0xff7d8f],
  ring: ["shard", 0xcf9bff],
  shell: ["shard", 0xffb347],
  necklace: ["shard", 0x4fe0d0],
  eye: ["star", 0x8fe3f5],
  sun: ["star", 0x9fe08a],
  bell: ["star", 0xff7d8f],
  glass: ["star", 0xcf9bff],
  key: ["star", 0xffb347],
  feather: ["star", 0x4fe0d0],
};

/** One of the three strips that make the cape. It hangs from the neck and curls to the left. */
function drawCape(pen: Pen, length: number, width: number, tatters: number, depth: number): void {
  const hem = Array.from({ length: 2 * tatters + 1 }, (_, i): Vertex => {
    const across = i / (2 * tatters);
    return [
      width * (across - 0.72),
      length - (i % 2) * depth - 4 * pen.random() - 3 * (1 - across),
    ];
  });
  const [left, right] = [hem[0]?.join(" "), hem.at(-1)?.join(" ")];
  pen.shape(`M-7 0Q-7 ${length * 0.6} ${left}L${hem.join(" ")}Q9 ${length / 2} 7 0Q0-5-7 0Z`);
  pen.shape(`M0 0L${right} 4 0Z`);
}

export interface Print {
  readonly box: Box;
  readonly draw: (pen: Pen) => unknown;
}

/** A part's shape, in white. The colour on it and the light from it are painted as they are. */
export interface Pattern extends Print {
  readonly dye?: Print;
  readonly glow?: Print;
}

export type PartName =
  | "weapon"
  | "cape"
  | "torso"
  | "head"
  | "thigh"
  | "shin"
  | "foot"
  | "arm"
  | "forearm";

/** How to paint each part of the hero. Limbs hang down from their joint; head and torso rise from theirs. */
export function patternsOf(
  outfit: Outfit,
  facing: Facing,
  art: WalkerArt,
): Record<PartName, Pattern> {
  const { leg, arm, spine, girth } = art.physique;
  // With no helm, any other Walker has a hat of its own.
  const hooded = outfit.helm ? outfit.helm === "hood" : !art.dress;
  const [length = 0, width = 0, tatters = 1, depth = 0, shoulders = ""] =
    ARMOURS[outfit.armour] ?? [];
  const [side = "", back = side] = HELMS[outfit.helm] ?? [];
  const [top, bottom] = WEAPONS[outfit.kind].span;
  const sideOn = facing === "side";
  const fill = (pen: Pen, path: string): void => pen.canvas.fill(new Path2D(path));
  const bone = (long: number, from: number, to: number, extra = ""): Pattern => ({
    box: [-14 * girth, -10 * girth, 14 * girth, long + 8],
    draw(pen) {
      pen.limb([
        [0, 0, from * girth],
        [0, long * 0.35, from * 0.96 * girth],
        [0, long, to * girth],
      ]);
      pen.canvas.scale(Math.sqrt(girth), 1);
      fill(pen, outline(extra));
    },
  });
  return {
    weapon: {
      box: [-28, top - 2, 44, bottom + 2],
      draw: (pen) => fill(pen, weaponOutline(outfit.weapon)),
    },
    cape: {
      box: [-22, -5, 12, length + 8],
      draw: (pen) => drawCape(pen, length, width, tatters, depth),
    },
    torso: {
      box: [-27 * girth, -spine - 17, 27 * girth, 11 * girth],
      draw(pen) {
        pen.limb([
          [0, 0, 8.2 * girth],
          [0, -11, 7.4 * girth],
          [0, 8 * girth - spine, (sideOn ? 9 : 10.5) * girth],
        ]);
        pen.canvas.transform((sideOn ? 0.8 : 1) * girth, 0, 0, 1, sideOn ? -2 : 0, 1 - spine);
        fill(pen, outline(shoulders));
      },
    },
    head: {
      box: [-30, -44, 30, 4],
      draw(pen) {
        pen.shape((hooded ? HOODS : BARE_HEADS)[facing]);
        for (const piece of (sideOn ? side : back).split("|")) fill(pen, outline(piece));
      },
    },
    thigh: bone(leg, 6.4, 4.2),
    shin: bone(leg, 4.3, 2.6, BOOTS[outfit.boots]),
    foot: {
      box: [-7, -6, 14, 7],
      draw: (pen) =>
        pen.shape(sideOn ? "M-4 4L-3.5-4H3Q5 0 9 1L12 4Z" : "M-2.6-5H2.6L4 3Q0 5.5-4 3Z"),
    },
    arm: bone(arm, 4.4, 3.3),
    forearm: bone(arm, 3.3, 2.4, `0 ${arm - 3} 3.4 ${arm - 1} 3 ${arm + 2} 0 ${arm + 3.5}`),
  };
}
