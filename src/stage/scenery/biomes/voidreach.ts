import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { crest } from "../shapes.ts";

function monolith(brush: Brush): void {
  brush
    .shape(
      "M0-10L-11-34L-8-62L9-68L11-38ZM-8-66L-5-88L2-106L8-72ZM14-20l5-9 3 8-4 7ZM-19-52l3-7 3 6-3 6Z",
    )
    .lit(() => brush.line("M-7-64L8-70M0-54l3 6-3 6-3-6ZM0-42v14", 0.8), 3);
}

/** The road's end: stones adrift, and a stair that climbs to an eclipse. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .times(9, (share) => {
        const half = 52 - share ** 0.7 * 42;
        brush.shape(
          `M${-half + Math.sin(share * 6) * 5} ${2 - share * 58}h${half * 2}l-4 ${7 - share * 4}h${8 - half * 2}Z`,
        );
      })
      .mirrored(() => brush.at(86, 4, 1.25, monolith, 0.08).at(116, 2, 0.6, monolith, 0.2))
      .at(0, -156, 0.34, monolith),
  turning: {
    x: 0,
    y: -96,
    size: 1.42,
    speed: -0.07,
    draw: (brush) =>
      brush.times(9, (_, stone) =>
        brush.at(
          0,
          0,
          1,
          () =>
            brush
              .shape(
                `M-11-37L-13-43L0-${brush.between(45, 50)}L${brush.between(6, 13)}-43L10-37L0-39Z`,
              )
              .lit(() => brush.oval(0, -42, 1), 2),
          stone * 0.698,
        ),
      ),
  },
  eclipsed: true,
  sun(brush) {
    brush.times(5, (share) =>
      brush.faint(0.25 + share * 0.7, () => brush.oval(0, 0, 45 - share * 9)),
    );
    brush.canvas.fillStyle = "#0a0418";
    brush.oval(0.8, 0.8, 34.5);
  },
  heavens: (brush) =>
    brush.lit(() =>
      brush
        .faint(0.018, () =>
          brush.times(70, (share) =>
            brush.oval(
              share * 520 - 260,
              150 - share * 110 + brush.between(-14, 14),
              brush.between(14, 40),
              brush.between(5, 18),
              -0.2,
            ),
          ),
        )
        .times(160, (share) =>
          brush.faint(brush.random(), () =>
            brush.oval(share * 560 - 280, 154 - share * 118 + brush.between(-24, 24), 0.55),
          ),
        ),
    ),
  ridge: (x) => crest(x * 1.7) ** 3 * 0.85 + crest(x * 5, 1) * 0.14,
  props: [
    monolith,
    (brush) =>
      brush
        .limb(
          [
            [0, 2, 6],
            [-10, -30, 4],
            [4, -62, 3],
            [20, -80, 2],
            [12, -96, 1.2],
            [0, -88, 0],
          ],
          { length: -6, gap: 7 },
        )
        .lamp(9, -84, 1.8),
    (brush) =>
      brush.times(6, (share) =>
        brush.at(
          Math.sin(share * 7) * 18,
          -12 - share * 80,
          1.2 - share * 0.8,
          () => brush.shape("M-13-3L2-7L14-2L5 5L-1 15L-7 5Z"),
          brush.between(-0.4, 0.4),
        ),
      ),
  ],
  density: 0.5,
  wayside: (brush) =>
    brush.shape("M-7 2L-2-26H2L7 2Z").lit(() => brush.shape("M0-50l5 10-5 10-5-10Z"), 8),
  tuft: (brush) =>
    brush.times(5, (share) =>
      brush.at(
        share * 36 - 18,
        2,
        brush.between(0.4, 1),
        () => brush.shape("M-3 0L-2.5-13L0-19L3-12V0Z"),
        share - 0.5,
      ),
    ),
  paving: (brush) => brush.line("M0-17L15 0L0 17L-15 0ZM0-6v12", 2),
  pallor: 0,
  glints: "fog",
  weather: [
    { shape: "mote", colour: "accent", count: 18, size: 9, wind: 0, fall: -22, blinks: true },
    { shape: "leaf", colour: "ink", count: 9, size: 5, wind: 3, fall: -30 },
  ],
};
