import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { blades, hills, leaves, strands, tree } from "../shapes.ts";

function blossom(brush: Brush, size: number): void {
  leaves(brush, size, 56, 1.25);
  brush.lit(() => brush.at(1, -2, 1, () => leaves(brush, size, 20, 0.95)));
}

function bloom(brush: Brush): void {
  brush.times(7, (share) =>
    brush.at(0, 0, 1, () => brush.shape("M0 0Q-6-9 0-17Q6-9 0 0Z"), share * 3 - 1.5),
  );
  brush.lamp(0, -4, 2);
}

/** Orchards in flower, under a tree as tall as a hill and hung with lamps. */
export const art: BiomeArt = {
  landmark(brush) {
    brush.shape("M-100 9Q-40-4-24-16Q-10-34-14-60H12Q12-30 26-14Q50-2 100 9ZM-5 9V-8q5-12 11 0V9Z");
    brush.mirrored(() =>
      brush
        .limb([
          [4, -50, 10],
          [22, -84, 7],
          [58, -104, 4],
          [104, -108, 1],
        ])
        .limb([
          [2, -56, 7],
          [12, -108, 4.5],
          [40, -146, 1.5],
        ])
        .limb([
          [36, -94, 3.5],
          [54, -126, 2.4],
          [80, -138, 1],
        ]),
    );
    brush.times(30, (share, index) => {
      const out = index % 2 ? 1 : 0.74;
      const [x, y] = [Math.cos(share * 3.14) * 108 * out, -108 - Math.sin(share * 3.14) * 66 * out];
      brush.at(x, y, 1, () => {
        leaves(brush.oval(0, 0, 12, 6), 19, 90, 2.2);
        strands(brush, 4, 12, Math.abs(x) * 0.42);
        brush.lit(() => leaves(brush, 17, 14, 1.2));
      });
    });
    for (const x of [-82, -52, 46, 74])
      brush.line(`M${x}-104v${30 + (x % 9)}`, 0.5).lamp(x, -72 + (x % 9), 1.8);
  },
  ridge: (x) => hills(x * 0.8) * 0.8,
  props: [
    (brush) =>
      tree(brush, {
        trunk: 32,
        girth: 3.8,
        forks: 4,
        spread: 0.72,
        tip: () => blossom(brush.oval(0, 1, 5, 3), 12),
      }),
    (brush) =>
      tree(brush, {
        trunk: 34,
        girth: 3,
        forks: 3,
        spread: 0.6,
        tip() {
          leaves(brush, 10, 40);
          brush.times(2, () => {
            const x = brush.between(-9, 9);
            brush.lit(() =>
              brush.times(8, (share) =>
                brush.oval(x + brush.random(), 3 + share * 20, 1.6 - share),
              ),
            );
          });
        },
      }),
    (brush) =>
      brush.times(3, (_, index) => {
        const [x, y] = [index * 22 - 22, -38 - ((index * 2) % 3) * 15];
        brush
          .limb([
            [x * 0.2, 2, 1.6],
            [x * 0.5 + 3, y / 2, 1.2],
            [x, y, 0.9],
          ])
          .shape(`M0 0Q${x}-6 ${x * 1.4 + 8}-26Q${x * 0.3}-20 0 0Z`)
          .at(x, y, 0.9, bloom, x / 50);
      }),
  ],
  wayside: (brush) =>
    brush
      .limb([
        [-4, 2, 1.5],
        [-6, -34, 1.2],
        [2, -58, 1],
        [15, -54, 0.6],
      ])
      .shape("M15-55q-7 2-7 13l4-3 3 4 3-4 4 3q0-11-7-13ZM-5-14q-12-4-14-18q13 4 14 18Z")
      .lamp(15, -41, 2.4),
  tuft: (brush) => blades(brush, 19, () => brush.at(0, 2, 0.26, bloom)),
  paving: (brush) => leaves(brush, 17, 9, 4),
  lights: "accent",
  density: 0.66,
  pallor: 0.14,
  birds: true,
  weather: [
    { shape: "leaf", colour: "accent", count: 30, size: 4.6, wind: -42, fall: 34 },
    { shape: "mote", colour: "horizon", count: 6, size: 11, wind: -8, fall: -4, blinks: true },
  ],
};
