import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { blades, hills, leaves, ripples, strands, tree } from "../shapes.ts";

function toadstool(brush: Brush): void {
  brush
    .limb([
      [0, 2, 7],
      [-3, -24, 3.6],
      [2, -56, 3.4],
    ])
    .shape("M-30-52Q-22-76 3-77Q28-74 33-50Q2-60-30-52ZM-7-40l5-6h6l4 7Z")
    .at(2, -55, 1, () => strands(brush, 9, 24, 14))
    .lit(
      () =>
        brush.times(7, (share) =>
          brush.oval(
            share * 42 - 19,
            -60 - Math.sin(share * 3.1) * brush.between(3, 12),
            brush.between(1, 2.4),
            1.2,
          ),
        ),
      3,
    );
}

/** Cypresses bearded with moss in standing water, and a hut in a tower of fungus. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .at(-64, 6, 1.2, toadstool, -0.2)
      .at(70, 6, -1.55, toadstool, 0.14)
      .at(-102, 6, 0.6, toadstool)
      .at(0, 6, 2.5, toadstool)
      .shape("M-30-62h40v3h-40ZM-28-62V-78h-4l13-15 14 15h-3v16ZM-26-60l14 20v-5l-9-15Z")
      .lamp(-19, -71, 2.4),
  heavens: (brush) =>
    brush.times(40, (share) =>
      brush.at(share * 600 - 300, Math.abs(share - 0.5) * 70, 1.5, () => {
        leaves(brush.oval(0, -16, 16, 22), 18, 30, 3);
        strands(brush, 4, 12, 20 + Math.abs(share - 0.5) * 120);
      }),
    ),
  ridge: (x) => hills(x * 1.6) * 0.6,
  props: [
    (brush) => {
      brush.mirrored(() =>
        brush
          .limb([
            [0, -22, 3],
            [9, -12, 2],
            [15, 2, 1.4],
          ])
          .limb([
            [6, -14, 1.4],
            [18, -9, 1],
            [25, 2, 0.7],
          ]),
      );
      tree(brush, {
        trunk: 40,
        girth: 4.4,
        forks: 3,
        spread: 0.85,
        tip() {
          leaves(brush.oval(0, 0, 8, 3), 12, 70, 1.2);
          strands(brush, 7, 10, 30);
        },
      });
    },
    (brush) => brush.at(-8, 0, 1, toadstool).at(24, 0, -0.48, toadstool),
    (brush) =>
      tree(brush, {
        trunk: 26,
        girth: 4.6,
        forks: 3,
        spread: 0.8,
        lean: 0.12,
        tip: () => strands(brush, 2, 2, 20),
      }),
  ],
  wayside: (brush) =>
    brush.at(-4, 0, 0.5, toadstool).at(13, 0, -0.28, toadstool).lamp(-3, -27, 1.6),
  tuft: (brush) => blades(brush, 21, () => brush.oval(0, 1, 1.2, 3.6)),
  paving: ripples,
  density: 0.55,
  pallor: 0.16,
  glints: "fog",
  starless: true,
  weather: [
    { shape: "mote", colour: "accent", count: 24, size: 10, wind: 4, fall: -16, blinks: true },
    { shape: "haze", colour: "fog", count: 3, size: 150, wind: 12, fall: 1, alpha: 0.35 },
  ],
};
