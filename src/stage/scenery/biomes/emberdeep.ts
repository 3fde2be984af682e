import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { cliffs, cracks, crag, stones } from "../shapes.ts";

function ironLinks(brush: Brush, length: number): void {
  brush.times(length / 7, (_, link) =>
    link % 2
      ? brush.line(`M0 ${link * 7 - 1}v11`, 1.8)
      : brush.line(`M0 ${link * 7}a2.6 4.6 0 1 0 .1 0`, 1.4),
  );
}

/** A cavern of basalt and lava, and a forge with a wheel that never stops. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .mirrored(() =>
        brush
          .shape(
            "M-.5-44H30L46-58V-128h-4v-8H66v8H62L68-52L84-46V-84h-3v-6H99v6H96L100-30L124 9H-.5Z",
          )
          .lit(
            () => brush.shape("M52-112h4v26h-4ZM72-34h5L80 6H70ZM47-137q2-12 7-20q0 9 7 20Z"),
            6,
          ),
      )
      .lit(() => brush.shape("M-14 6V-18L-7-30H7L14-18V6Z"), 9),
  turning: {
    x: 0,
    y: -92,
    size: 1.08,
    speed: 0.16,
    draw: (brush) =>
      brush
        .line("M0-39a39 39 0 1 0 .1 0M0-9a9 9 0 1 0 .1 0", 6)
        .times(16, (_, tooth) =>
          brush.at(
            0,
            0,
            1,
            () => brush.shape(`M-4-40l1-8h6l1 8Z${tooth % 2 ? "" : "M-1.5-38h3V-9h-3Z"}`),
            tooth * 0.3927,
          ),
        ),
  },
  heavens: (brush) =>
    brush
      .shape("M-300 0H300V30H-300Z")
      .times(46, (share) =>
        brush.at(
          share * 600 - 300,
          24,
          1,
          () =>
            crag(
              brush,
              brush.between(9, 17),
              20 + brush.random() ** 2 * (50 + Math.abs(share - 0.5) * 200),
              1,
            ),
          Math.PI,
        ),
      )
      .times(4, (share) => brush.at(share * 330 - 160, 20, 1, () => ironLinks(brush, 98))),
  ridge: cliffs,
  props: [
    (brush) =>
      brush.times(5, (share) => {
        const [x, tall] = [
          share * 40 - 25,
          (30 + Math.sin(share * 3) * 56) * brush.between(0.7, 1.1),
        ];
        brush
          .shape(`M${x} 2V${-tall}l4-3 6.5 2V2Z`)
          .lit(() => brush.shape(`M${x} 2V${-tall * 0.45}l1.2 ${tall * 0.45 + 2}Z`), 2);
      }),
    (brush) => {
      crag(brush, 16, 96, 0.95);
      brush
        .at(20, 0, 1, () => crag(brush, 9, 44, 0.95))
        .lit(() => brush.line("M-2 0l3-14-4-10 3-13-1-12M1-14l5-8", 0.9), 3);
    },
    (brush) =>
      brush
        .shape("M-22 2L-17-92h-6v-6H30v6H-2L-10-80L-8 2ZM11-44H33Q34-24 22-24T11-44Z")
        .at(22, -92, 1, () => ironLinks(brush, 49))
        .lit(() => brush.oval(22, -44, 9, 1.6).shape("M31-44q4 4 3 46h-1Z"), 4),
  ],
  density: 0.5,
  wayside: (brush) =>
    brush
      .line("M-8 2L0-22L8 2", 2)
      .shape("M-11-30H11Q8-19 0-19T-11-30Z")
      .lit(() => brush.shape("M-7-30q-3-8 2-13l2 5q0-9 5-14q0 9 5 13q2 5 0 9Z"), 8),
  tuft: stones,
  paving: cracks,
  pallor: 0.3,
  glints: "accent",
  starless: true,
  weather: [
    { shape: "mote", colour: "horizon", count: 34, size: 9, wind: 14, fall: -62, blinks: true },
    { shape: "streak", colour: "accent", count: 6, size: 9, wind: 50, fall: -190 },
  ],
};
