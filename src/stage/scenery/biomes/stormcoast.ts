import type { BiomeArt } from "../art.ts";
import { cliffs, cobbles, crag, stones, tree } from "../shapes.ts";

/** A sea wall among stacks and wrecks, in the rain, and a lighthouse. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .shape(
        "M-112 9L-88-8L-70-10L-58-34L-40-38L-30-54H34L44-40L74-42L92-24L100 9H82Q80-20 66-22Q54-16 54 9Z",
      )
      .shape(
        "M-16-52L-9-132h-6v-4h6v-17h-3L0-168L12-153H9v17h6v4H9L16-52ZM12-52V-66l10-8 11 8v14ZM-.5-166v-14h1v14Z",
      )
      .line("M-15-136v-6H15v6", 0.8)
      .faint(0.22, () =>
        brush.lit(() => brush.shape("M-14-70l27-9-1-11-25 9ZM-11-103l21-8-1-10-19 8Z")),
      )
      .lamp(0, -145, 5.5)
      .lamp(23, -60, 1.2),
  turning: {
    x: 0,
    y: -145,
    size: 4.2,
    speed: 0.7,
    motion: "sweeps",
    draw: (brush) =>
      brush.faint(0.035, () =>
        brush.lit(() =>
          brush.times(14, (share) =>
            brush.shape(
              `M0 0L${14 + share * 35} ${-1 - share * 5}q3 ${1 + share * 5} 0 ${2 + share * 10}Z`,
            ),
          ),
        ),
      ),
  },
  heavens: (brush) =>
    brush.times(3, (layer) =>
      brush.faint(0.42, () => {
        const puffs = Array.from(
          { length: 16 },
          () => `a${brush.between(22, 34)} 16 0 0 1-40 ${brush.between(-11, 11)}`,
        );
        brush.shape(`M-320 0H320V${54 + layer * 66}${puffs.join("")}Z`);
      }),
    ),
  sun: (brush) => brush.faint(0.6, () => brush.oval(0, 0, 30)),
  ridge: (x) => cliffs(x * 0.8) * 0.8,
  props: [
    (brush) => {
      crag(brush, 15, 74, 0.55);
      brush
        .at(20, 0, 1, () => crag(brush, 10, 32))
        .lit(() => brush.shape("M-28 2q8-9 13-3q6-5 12 1q10-5 18-1q9-7 19 3Z"));
    },
    (brush) =>
      brush
        .shape("M-44 2L-50-30L-38-22L8-14l4 5 6-3L26 2Z")
        .line("M-10-10L8-104M-20-84L30-72M-22-52L28-42", 2.2)
        .line("M7-100L-48-28M7-100L40 0M30-10q8-6 6-18M40 0q8-8 7-20", 0.7)
        .shape("M-18-83L28-72q-5 8-3 20l-7-8-4 9-5-12-8 6-3-9-9 5q-4-10-7-22Z"),
    (brush) =>
      brush.at(-22, 0, 0.86, () =>
        tree(brush, { trunk: 28, girth: 3.8, forks: 4, spread: 0.4, lean: 0.3 }),
      ),
  ],
  density: 0.5,
  wayside: (brush) =>
    brush
      .shape("M-4 2V-30h8V2ZM-6-22H6v3H-6ZM-5-41l5-5 5 5ZM5 2V-16h6V2Z")
      .line("M-4-41v11M4-41v11M-4-20Q-16-8-28-12", 0.9)
      .lamp(0, -35, 2.6),
  tuft: stones,
  paving: cobbles,
  lights: "fog",
  pallor: 0.2,
  glints: "horizon",
  lightning: true,
  birds: true,
  starless: true,
  weather: [
    { shape: "streak", colour: "horizon", count: 60, size: 22, wind: -260, fall: 820, alpha: 0.55 },
  ],
};
