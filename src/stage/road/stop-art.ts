import { ICONS } from "../../look/icons.ts";
import type { Encounter } from "../../sim/types/index.ts";
import { Atlas } from "../paint/atlas.ts";
import type { Draw } from "../paint/brush.ts";
import { GOLD, ICE, LEAF, ROSE } from "../paint/tints.ts";
import { paintProp, type Prop } from "../scenery/props.ts";

export type Kind = Encounter["kind"];

export const TONES: Readonly<Record<Kind, number>> = {
  monster: ROSE,
  elite: 0xff6a58,
  warden: 0xff6a58,
  chest: GOLD,
  coins: GOLD,
  campfire: 0xffa860,
  shrine: ICE,
  trader: LEAF,
  unknown: 0xd9b8ff,
};

const atlas = new Atlas(1024, { mipmaps: true });
const paint = (across: number, tall: number, draw: Draw): Prop =>
  paintProp(atlas, [-across, -tall, across, 6], 2.6, 1, draw);

export const trader = paint(66, 112, (brush) =>
  brush
    .shape(
      "M-62-72Q-30-82-6-104L-4-110L0-104Q26-82 60-72l-3 8q-8 6-14-1-8 7-15 0-7 7-14 0-8 7-15 0-7 7-14 0-8 7-15 0-7 7-14 0-8 6-14 0Z",
    )
    .shape("M-52-70h3V-30h-3ZM47-70h3V-30h-3ZM-57-34H55v5h-4V-12H-53V-29h-4Z")
    .shape("M-15-34q0-12 8-15q-3-4-1-7h-11q10-3 13-9q5-2 8 0q3 6 13 9h-11q2 3-1 7q9 3 9 15Z")
    .shape("M-44-34q-5-7 2-11v-4h4v4q7 4 2 11ZM-31-34v-8l2-2v-6h2v6l2 2v8ZM22-34l2-10h16l2 10Z")
    .mirrored(() =>
      brush.line("M30-26a13 13 0 1 0 .1 0M17-13h26M30-26V0M21-22l18 18M39-22L21-4", 2.6),
    )
    .line("M34-66v8", 1)
    .lamp(34, -54, 3.4)
    .lit(() =>
      brush.oval(-5, -53, 1.3).oval(1, -53, 1.3).oval(-40, -39, 2).shape("M-1-29l5 7-5 7-5-7Z"),
    ),
);
export const shrine = paint(50, 108, (brush) =>
  brush.mirrored(() =>
    brush.shape(
      "M-1-93Q30-93 48-103L44-91Q26-85-1-85ZM-1-76H38v6H-1ZM22-88h7L32-10h-9ZM-1-88h4v14h-4ZM-1-11H38v6h7V2H-1ZM-1-22H5L7-11H-1ZM-1-22H6l7-8H-1Z",
    ),
  ),
);
export const coins = paint(42, 56, (brush) =>
  brush
    .shape("M-30 2Q-42-18-20-36L-27-48Q-14-44-3-50L-8-36Q14-20 6 2Z")
    .times(3, (_, stack) =>
      brush.times(6 - stack * 2, (__, coin) => {
        const [x, y] = [8 + stack * 12 + (coin % 2), stack - coin * 4.2];
        brush.oval(x, y, 8.5, 4).lit(() => brush.oval(x, y - 0.6, 6.8, 1.6));
      }),
    )
    .lit(() => brush.line("M-21-36h14M-15-26l6 8-6 8-6-8Z", 2)),
);
export const chest = paint(36, 32, (brush) =>
  brush
    .shape("M-32-29H32L30-2l2 5h-9l-2-3H-21l-2 3h-9l2-5Z")
    .lit(() => brush.line("M-21-27V-4M21-27V-4", 2).shape("M-5-29H5v9l-5 4-5-4ZM-1-25h2v5h-2Z")),
);
export const lid = paint(36, 26, (brush) =>
  brush
    .shape("M-33 0Q-34-22-20-23H20Q34-22 33 0Z")
    .lit(() => brush.line("M-21-2q-1-14 4-19M21-2q1-14-4-19M-30-1H30", 2)),
);
export const teeth = paint(30, 2, (brush) =>
  brush.times(7, (share) => brush.shape(`M${share * 48 - 27} -1h6l-3 7Z`)),
);
export const logs = paint(40, 20, (brush) =>
  brush
    .line("M-24-3L20-14M24-3L-20-14", 7)
    .times(7, (share) => brush.oval(share * 64 - 32, Math.sin(share * 3.1) * 3 - 2, 6, 4.4)),
);
export const flame = paint(18, 54, (brush) =>
  brush.shape("M0 2C-22 0-18-18-10-28q1 7 4 8C-9-34-2-40 1-52C6-38 17-30 17-15Q16 1 0 2Z"),
);
export const stake = paint(22, 100, (brush) =>
  brush
    .shape(
      "M-3 4L-2-78L0-98L2-78L3 4ZM-19 4L-6-44L-13 4ZM19 4L8-36L13 4ZM-13-76H13v3H11V-38l-5-6-3 9-4-9-5 7-5-5V-73h-2Z",
    )
    .lit(() => brush.line("M0-67l5 8-5 8-5-8Z", 1.6), 3),
);
export const pennant = paint(24, 114, (brush) =>
  brush
    .shape("M-2 4V-104L0-113L2-104V4ZM-22-101H22v3H19V-50L0-60L-19-50V-98H-22Z")
    .lit(() => brush.line("M0-91a11 11 0 1 0 .1 0", 3).oval(0, -80, 4.4), 4),
);
export const scales = paint(56, 138, (brush) =>
  brush
    .shape("M-20 4L-5-10L-3-120L0-136L3-120L5-10L20 4Z")
    .line("M-38-104L38-122M-38-104L-51-62M-38-104L-25-62M38-122L25-80M38-122L51-80", 3)
    .lit(
      () =>
        brush
          .shape("M-53-62h30q-3 13-15 13t-15-13ZM23-80h30q-3 13-15 13t-15-13ZM38-98l6 8-6 8-6-8Z")
          .oval(0, -113, 4),
      4,
    ),
);
export const lantern = paint(16, 30, (brush) =>
  brush
    .line("M0-21a3 3 0 1 1 .1 0M-6-15l6-6 6 6 2 15H-8Z", 1.6)
    .lit(() => brush.shape("M-4.4-14h8.8L6-1.5H-6Z"), 3),
);
export const ring = paint(22, 44, (brush) => brush.line("M0-40a20 20 0 1 0 .1 0", 1.7)).body;
export const icons = Object.fromEntries(
  (Object.keys(TONES) as Kind[]).map((kind) => [
    kind,
    atlas.paint([-14, -14, 14, 14], 3.4, (pen) => {
      pen.canvas.translate(-12, -12);
      pen.line(ICONS[kind], 2.1);
    }),
  ]),
);
atlas.trim();
