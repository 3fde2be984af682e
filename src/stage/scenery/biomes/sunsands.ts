import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { crest, ripples } from "../shapes.ts";

function palm(brush: Brush): void {
  brush.limb([
    [-8, 2, 3.4],
    [-6, -30, 2.2],
    [2, -62, 1.8],
    [12, -82, 1.7],
  ]);
  brush.times(9, (share) => {
    const [x, y] = [Math.cos(share * 3.9 - 0.4), Math.sin(share * 3.9 - 0.4)];
    brush.limb(
      [
        [12, -82, 1],
        [12 + x * 16, -85 - y * 15, 1.5],
        [12 + x * 32, -74 - y * 24, 1],
      ],
      { length: x > 0 ? 7 : -7, gap: 1.4, sweep: 0.7 },
    );
  });
}

const obelisk = (brush: Brush): Brush =>
  brush
    .shape("M-11 2V-5h3L-5-82L0-92L5-82L8-5h3V2Z")
    .lit(() => brush.line("M0-74a2.4 2.4 0 1 0 .1 0M0-65v9M-2-60h4M-2-50l4 3-4 3M0-38v7", 0.9));

/** Dunes, palms and old bones, before a pyramid whose capstone floats. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .times(9, (share) => {
        const half = 98 - share * 74;
        brush.shape(`M${-half} ${9 - share * 92}l5-13H${half - 5}l5 13Z`);
      })
      .shape("M-20-108L0-118L20-108L0-104ZM-17-122L0-156L17-122Z")
      .mirrored(() => brush.at(112, 4, 0.9, obelisk).shape("M12-94v-9h6l3 9Z"))
      .lit(() => brush.shape("M-7-131q7-7 14 0q-7 6-14 0ZM-6-54l1-16H5L6-54Z"), 5)
      .faint(0.3, () =>
        brush.lit(() =>
          brush.times(12, (share) =>
            brush.shape(
              `M${-7 - share * 9} ${share * 52 - 50}h${14 + share * 18}v1.6H${-7 - share * 9}Z`,
            ),
          ),
        ),
      ),
  sun: (brush) => brush.oval(0, 0, 44),
  ridge: (x) => crest(x * 0.45) ** 1.4 * 0.62 + 0.05,
  props: [
    palm,
    (brush) => brush.at(0, 2, 1, obelisk, 0.09).shape("M14 2l3-9 15 2 3 7Z"),
    (brush) =>
      brush.times(5, (share) =>
        brush.at(share * 54 - 30, 2, 1 - share * 0.5, () =>
          brush.limb([
            [0, 0, 3],
            [-9, -24, 2.8],
            [-2, -48, 2],
            [16, -60, 0],
          ]),
        ),
      ),
  ],
  density: 0.3,
  wayside: (brush) =>
    brush
      .shape("M-9 2V-3h3L-4-30h-3l-4-7H11L7-30H4L6-3h3V2Z")
      .lit(() => brush.shape("M0-37q-9-2-4-11l2 3q-1-6 3-10q0 6 4 10q2 7-5 8Z"), 7),
  tuft: (brush) =>
    brush.shape("M-30 2Q-8-1 4-6Q12-1 30 2Z").line("M-10 0l-5-8M-9 0v-10M-8 0l5-7", 0.6),
  paving: ripples,
  pallor: 0.62,
  glints: "horizon",
  weather: [
    { shape: "streak", colour: "horizon", count: 16, size: 24, wind: 330, fall: 18, alpha: 0.6 },
    { shape: "haze", colour: "fog", count: 3, size: 150, wind: 110, fall: 2, alpha: 0.4 },
  ],
};
