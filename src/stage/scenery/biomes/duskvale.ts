import type { BiomeArt } from "../art.ts";
import { blades, flagstones, peaks, pine, tree } from "../shapes.ts";

/** Pines and old graves at sundown, before a gate that holds the sun. */
export const art: BiomeArt = {
  landmark: (brush) =>
    brush
      .mirrored(() =>
        brush
          .shape(
            "M-.5-116Q33-98 33-62V9H78L72-22L67-26L66-62L59-68L57-104H39Q24-128 6-138L3-150L-.5-176ZM46-50v-24l3-6 3 6v24ZM14-116l4-4 4 7-3 3Z",
          )
          .shape("M86 9L87-40L91-60L95-40L98 9ZM66-56Q78-44 88-40v5Q76-38 66-46Z")
          .lamp(41, -34, 1.3),
      )
      .shape(
        "M-57-102V-120l-2-2 4-3L-49-158L-43-125l4 3-2 2V-102ZM40-102l1-14 5 4 4-22 4 14 3 4V-102Z",
      ),
  ridge: peaks,
  props: [
    (brush) => pine(brush, 24),
    (brush) => brush.at(-12, 0, 0.9, () => pine(brush, 19)).at(20, 0, 0.58, () => pine(brush, 26)),
    (brush) => tree(brush, { trunk: 30, girth: 3.8, forks: 5, spread: 0.58, lean: 0.05 }),
  ],
  wayside: (brush) =>
    brush
      .shape(
        "M-16 2l1-6h3L-11-30h-7v-5h7v-9h5v9h7v5h-7L-5-4h3l1 6ZM4 2L6-17q7-9 13 1L18 2ZM-1.5 2v-8h2v8Z",
      )
      .line("M-8.5-39a6.5 6.5 0 1 0 .1 0", 1.4)
      .lamp(-0.5, -8, 1.7),
  tuft: (brush) => blades(brush, 22),
  paving: flagstones,
  pallor: 0.05,
  birds: true,
  weather: [
    { shape: "mote", colour: "accent", count: 12, size: 11, wind: 8, fall: -12, blinks: true },
    { shape: "leaf", colour: "ink", count: 7, size: 4, wind: -44, fall: 22, alpha: 0.75 },
  ],
};
