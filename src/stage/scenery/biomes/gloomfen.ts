import type { BiomeArt } from "../art.ts";
import { blades, hills, leaves, strands, tree, turret } from "../shapes.ts";

/** Planks over black water, between willows, to a chapel that is sinking. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .at(
        -26,
        10,
        1,
        () => {
          turret(brush, 0, 13, 104, 62);
          brush
            .shape("M-.7-164v-22h1.4v22ZM-6-180H6v1.5H-6ZM8 9V-62H34l6 9 8-6 9 12 10-15 17 26V9Z")
            .lit(
              () =>
                brush
                  .times(3, (share) => brush.shape(`M${24 + share * 40}-18v-14l4-6 4 6v14Z`))
                  .oval(0, -62, 4),
              6,
            );
        },
        -0.13,
      )
      .at(92, 8, 0.8, () =>
        tree(brush, {
          trunk: 30,
          girth: 4,
          forks: 4,
          spread: 0.6,
          tip: () => strands(brush, 2, 3, 26),
        }),
      )
      .line("M-96 6l-4-30M-106-15l14-2M-76 6l3-22M-80-10l12 2", 2.2),
  sun: (brush) =>
    brush
      .faint(0.1, () => brush.oval(0, 0, 42))
      .shape("M-6-42A42 42 0 1 1-34 25A38 38 0 1 0-6-42Z"),
  ridge: (x) => hills(x) * 0.42,
  props: [
    (brush) =>
      tree(brush, {
        trunk: 36,
        girth: 4.8,
        forks: 4,
        spread: 0.62,
        tip: () => {
          leaves(brush, 8, 30, 1.3);
          strands(brush, 4, 7, 50);
        },
      }),
    (brush) => brush.at(0, 0, 1.5, () => blades(brush, 46, () => brush.oval(0, 2, 1.2, 4.4))),
    (brush) =>
      brush
        .line("M-16 2l2-36M0 2V-34M17 2l-3-36M-15-8L15-28M-26-34H26", 2)
        .shape("M-17-34V-56h-8Q-8-68-2-88Q8-66 25-57H16V-34Z")
        .lamp(4, -47, 2.6),
  ],
  density: 0.6,
  wayside: (brush) =>
    brush
      .limb([
        [-6, 2, 1.6],
        [-9, -26, 1.3],
        [-4, -52, 1],
        [12, -58, 0.5],
      ])
      .line("M10-57v9M10-48q-7 6-4 14h8q3-8-4-14", 0.7)
      .lamp(10, -39, 2.4),
  tuft: (brush) => blades(brush, 24),
  paving: (brush) => brush.shape("M-21-12H21v2H-21ZM-21 8H21v2H-21ZM6-10h1V8H6Z"),
  pallor: 0.1,
  glints: "fog",
  weather: [
    { shape: "mote", colour: "accent", count: 11, size: 22, wind: 9, fall: -3, blinks: true },
    { shape: "haze", colour: "fog", count: 4, size: 160, wind: -14, fall: 1, alpha: 0.42 },
  ],
};
