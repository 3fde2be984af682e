import type { BiomeArt } from "../art.ts";
import { blades, cobbles, hills, leaves, tree, turret } from "../shapes.ts";

/** Oak woods and meadow grass, below a castle on its mound. */
export const art: BiomeArt = {
  landmark(brush) {
    brush.shape("M-120 9Q-70-6-52-24H54Q74-4 120 9ZM-50-20V-46H52V-20ZM-26-40V-72L-12-84H24V-40Z");
    brush.times(19, (share) => brush.shape(`M${share * 96 - 49}-45v-5h4v5Z`));
    turret(brush, 0, 11, 128, 46);
    turret(brush, -33, 6.5, 78, 26);
    turret(brush, 31, 7.5, 92, 30);
    turret(brush, -54, 5, 48, 18);
    turret(brush, 56, 5, 52, 18);
    brush
      .shape("M9-100l8-6v-16l4-15 4 15v18l-14 14ZM-.5-172v-18q8-2 11 2t11 1q-7 6-12 3t-9-1v13Z")
      .lit(
        () => brush.shape("M-5-8v-14q5-9 10 0V-8ZM-1.5-76v-9h3v9ZM-18-56v-6h3v6ZM14-56v-6h3v6Z"),
        5,
      );
  },
  ridge: hills,
  props: [
    (brush) => {
      const clump = (): void => leaves(brush.oval(0, 0, 7, 5), 12, 70, 1.5);
      tree(brush, { trunk: 27, girth: 5, forks: 4, spread: 0.7, tip: clump });
      brush.times(13, (share, index) => {
        const out = index % 2 ? 0.92 : 0.62;
        brush.at(
          Math.cos(share * 3.5 - 0.2) * 36 * out,
          -52 - Math.sin(share * 3.5 - 0.2) * 42 * out,
          1,
          clump,
        );
      });
    },
    (brush) =>
      brush
        .shape("M-2 2L0-90L2 2Z")
        .times(22, (share) =>
          brush.at(brush.between(-4, 4), -26 - share * 76, 1, () =>
            leaves(brush, 4 + 10 * Math.sin(0.6 + share * 2.5), 46, 1.6),
          ),
        ),
    (brush) =>
      brush
        .times(9, (share) =>
          brush.at(share * 50 - 25, -4 - Math.sin(share * 3.1) * 13, 1, () =>
            leaves(brush.oval(0, 2, 8), 13, 50, 1.6),
          ),
        )
        .shape("M-28 2L-14-14H14L28 2Z"),
  ],
  wayside: (brush) =>
    brush
      .shape(
        "M-2 2L-1.5-58L0-62L1.5-58L2 2ZM-4-55H18v2H-4ZM1-44l9-10h2L1-41ZM10-46l4-4 4 4ZM10-37h8v1.5h-8Z",
      )
      .line("M14-54v5M11-46v9M17-46v9", 0.7)
      .lamp(14, -41.5, 2.6),
  tuft: (brush) => blades(brush, 22, () => brush.oval(0, 0, 0.9, 2.2)),
  paving: cobbles,
  pallor: 0.08,
  birds: true,
  weather: [
    { shape: "mote", colour: "accent", count: 16, size: 13, wind: 6, fall: -5, blinks: true },
    { shape: "leaf", colour: "ink", count: 5, size: 4, wind: -34, fall: 26, alpha: 0.7 },
  ],
};
