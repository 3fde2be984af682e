import { wander } from "../../noise.ts";
import type { Brush } from "../../paint/brush.ts";
import type { BiomeArt } from "../art.ts";
import { cracks, peaks, pine } from "../shapes.ts";

function shard(brush: Brush): void {
  brush
    .shape("M-7 4L-9-62L0-90L8-66L7 4Z")
    .faint(0.45, () => brush.lit(() => brush.shape("M0-90L8-66L6-10L1-62Z")));
}

/** Snow on the pines, a citadel of ice, and the lights of the north. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .mirrored(() =>
        brush
          .at(84, 8, 0.55, shard, 0.5)
          .at(62, 8, 0.85, shard, 0.22)
          .at(42, 6, brush.between(1.15, 1.35), shard, 0.04)
          .shape("M0-70H44v6Q24-62 18-44V9H0ZM0-30H70V9H0Z")
          .lamp(43, -78, 1.2),
      )
      .shape("M-17 9L-12-108L-19-128L-8-120L0-192L8-120L19-134L12-106L17 9Z")
      .lit(() => brush.shape("M0-128l4 12-4 12-4-12ZM-6-6V-30L0-42L6-30V-6Z"), 6),
  heavens: (brush) =>
    brush.times(300, (share) => {
      const x = share * 600 - 300;
      const hem = 112 + Math.sin(x / 52) * 22 + Math.sin(x / 131 + 1) * 30;
      const tall = 34 + wander(x / 7) * 24 + wander(x / 50, 1) * 30;
      brush.faint(0.05 * Math.sin(share * 3.14), () =>
        brush.lit(() =>
          brush.times(9, (step) => brush.canvas.fillRect(x, hem, 2, -tall * (0.1 + step * step))),
        ),
      );
    }),
  ridge: peaks,
  props: [
    (brush) => pine(brush, 26, true),
    (brush) =>
      brush
        .at(-14, 0, 0.72, () => pine(brush, 28, true))
        .at(20, 0, 0.46, () => pine(brush, 30, true)),
    (brush) =>
      brush.at(-12, 0, 0.45, shard, -0.5).at(14, 0, 0.55, shard, 0.4).at(0, 0, 0.8, shard, -0.06),
  ],
  density: 0.75,
  wayside: (brush) =>
    brush
      .times(5, (share) =>
        brush.oval(brush.between(-1.5, 1.5), -2 - share * 22, 10 - share * 6, 3.6),
      )
      .shape("M-.8-24V-56h1.6V-24ZM0-55q8 4 18 1l-6 5 7 4Q8-42 0-46Z")
      .lamp(0, -58, 2),
  tuft: (brush) =>
    brush.shape("M-30 2Q-20-2-12-3Q-4-9 6-4Q18-3 30 2Z").line("M10-3l2-9 3-3M12-10l-3-4", 0.6),
  paving: cracks,
  lights: "horizon",
  pallor: 0.66,
  weather: [
    { shape: "mote", colour: "horizon", count: 46, size: 9, wind: -26, fall: 52 },
    { shape: "mote", colour: "horizon", count: 6, size: 20, wind: -50, fall: 100, alpha: 0.6 },
  ],
};
