import type { BiomeArt } from "../art.ts";
import { cracks, crest, stones, tree } from "../shapes.ts";

/** A burnt town under falling ash, and the belfry that still stands over it. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .shape(
        "M-30 9L-26-70h-4v-5h5V-128h-4v-5l8-3L-12-172l7 14 5-8 8 20 8-3 7 13 6 3v5H25V-75h5v5H26L30 9ZM-17-78H17V-110Q14-126 0-131Q-14-126-17-110Z",
      )
      .shape(
        "M28 9V-58l14-4 6 9 16-3 8 14 14 2 4 18 16 8L118 9ZM40 0H54V-30L47-42L40-30ZM66 0H78V-22L72-31L66-22Z",
      )
      .shape("M-28-62Q-56-58-72-40V-66l-6-14-5 12-3 44-14 6L-114 9H-70V-20Q-56-50-28-52Z")
      .lit(
        () =>
          brush.line("M0-54a8 8 0 1 0 .1 0M0-54v16M-8-46H8M-14 4l4-14-5-9 4-8M18-14l-4-9 3-7", 1),
        5,
      ),
  turning: {
    x: 0,
    y: -126,
    size: 0.85,
    speed: 1.3,
    motion: "swings",
    draw: (brush) =>
      brush.shape("M-1-4H1V8Q9 9 9 22Q10 32 15 36H3q-3 8-6 0H-15Q-10 32-9 22Q-9 9-1 8Z"),
  },
  heavens: (brush) =>
    brush.faint(0.16, () =>
      brush.times(90, (share) =>
        brush.oval(
          190 - share ** 1.5 * 440 + brush.between(-16, 16),
          176 - share ** 0.5 * 140 + brush.between(-22, 22) * share,
          7 + share * 34,
          5 + share * 17,
        ),
      ),
    ),
  sun: (brush) => brush.lit(() => brush.oval(0, 0, 35), 8).faint(0.55, () => brush.oval(0, 0, 35)),
  ridge: (x) => Math.min(0.92, crest(x * 0.5) ** 2.2 * 1.2) + crest(x * 6, 1) * 0.05,
  props: [
    (brush) => {
      tree(brush, { trunk: 42, girth: 4.2, forks: 3, spread: 0.42 });
      brush.lit(() => brush.line("M0-2l1-8-2-6 2-9M-1-31l1-6", 0.8), 3);
    },
    (brush) =>
      brush
        .shape(
          "M-34 2V-52L-10-80l5 8 4-2 5 14 8 2 3 16 9 5 3 20 9 5V2ZM-22-22h10V-40q-5-9-10 0ZM-2 2H10V-18q-6-9-12 0ZM-30-56V-78h7v14Z",
        )
        .line("M-4-70L30-52M10-62l6-14", 1.6),
    (brush) =>
      brush.shape(
        "M-28 2V-56Q-26-82 4-90l-2 7 4 4Q-16-72-17-54V2ZM20 2V-36l4-7 6 4V2ZM-10 2l4-8 12 1 6 7Z",
      ),
  ],
  density: 0.66,
  wayside: (brush) =>
    brush.shape("M-8 2V-8H-3Q-14-18-8-28l3-2-2-4H7l-2 4 3 2Q14-18 3-8H8V2Z").lamp(0, -36, 2.2),
  tuft: stones,
  paving: cracks,
  pallor: 0.26,
  starless: true,
  weather: [
    { shape: "leaf", colour: "fog", count: 36, size: 3, wind: -14, fall: 30, alpha: 0.85 },
    { shape: "mote", colour: "accent", count: 9, size: 10, wind: -20, fall: 16, blinks: true },
  ],
};
