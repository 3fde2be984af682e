import { wander } from "../../noise.ts";
import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { crag, flagstones, leaves, strands, tree, turret } from "../shapes.ts";

/** Its top is level, at y = 0. */
function island(brush: Brush): void {
  brush.shape("M-40 0Q0-6 40 0L35 7L27 10L22 22L14 20L6 34L1 46L-7 30L-14 27L-20 15L-32 10Z");
  strands(brush, 9, 32, 30);
}

function windswept(brush: Brush): void {
  tree(brush, {
    trunk: 26,
    girth: 3.4,
    forks: 3,
    spread: 0.7,
    lean: 0.14,
    tip: () => leaves(brush.oval(2, 0, 10, 2.6), 8, 16),
  });
}

/** A causeway over the clouds, to a windmill on an island in the air. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .at(0, -70, 1.45, island)
      .at(0, -80, 1, () => {
        turret(brush, 4, 9, 52, 16);
        turret(brush, -26, 6, 22, 14);
      })
      .at(36, -72, 0.36, windswept)
      .at(-98, -46, 0.55, island)
      .at(-100, -47, 0.34, windswept)
      .at(100, -104, 0.45, island)
      .at(100, -108, 0.5, () => turret(brush, 0, 8, 34))
      .line("M-78-46Q-64-50-54-69M56-70Q76-78 84-104M-78-51Q-66-55-56-74M56-75Q73-82 83-109", 0.9),
  turning: {
    x: 4,
    y: -134,
    size: 0.95,
    speed: 0.4,
    draw: (brush) =>
      brush
        .oval(0, 0, 4)
        .times(4, (_, sail) =>
          brush.at(
            0,
            0,
            1,
            () => brush.shape("M-1 0V-48H12L10-12H1V0ZM3-45v8h6v-8ZM3-34v8h5.5v-8ZM3-23v8h5v-8Z"),
            sail * 1.571,
          ),
        ),
  },
  ridge: (x) =>
    0.2 +
    wander(x * 0.7) * 0.36 +
    Math.abs(Math.sin(x * 4.4)) * 0.12 +
    Math.abs(Math.sin(x * 11.3)) * 0.05,
  props: [
    (brush) => brush.at(0, -58, 0.75, island).at(-8, -59, 0.56, windswept),
    (brush) =>
      brush
        .shape("M-12 2V-4h4L-6-74h-4v-5H-14v-8H22l5 3-3 5H10v5H6L8-4h4V2Z")
        .lit(() => brush.line("M3-70L4-8M-1-70V-8", 0.6)),
    (brush) => crag(brush.at(-3, -48, 0.5, windswept), 15, 52, 0.4),
  ],
  density: 0.36,
  wayside: (brush) =>
    brush
      .shape(
        "M-5 2V-14h4V-62H1V-14H5V2ZM0-60q-9-3-15 1t-13 1q6 7 14 4t14 3ZM0-47q-7-2-11 1t-9 1q5 5 10 3t10 2Z",
      )
      .lamp(0, -62, 1.3),
  tuft: (brush) =>
    brush.times(9, (share) =>
      brush.oval(
        share * 46 - 23,
        -1 - Math.sin(share * 3.1) * brush.between(1, 7),
        brush.between(4, 7.5),
        4,
      ),
    ),
  paving: flagstones,
  lights: "fog",
  pallor: 0.7,
  glints: "horizon",
  birds: true,
  weather: [
    { shape: "haze", colour: "horizon", count: 5, size: 140, wind: -46, fall: 3, alpha: 0.5 },
    { shape: "streak", colour: "horizon", count: 7, size: 44, wind: -260, fall: -8, alpha: 0.55 },
  ],
};
