import type { Figures } from "../../foes/script.ts";
import { child, CHILD_GLOW, tinker, TINKER_GLOW, wolf, WOLF_GLOW } from "./travellers.ts";

/** Each traveller as they come to a fight, by their id. They `call` when they do what they came for. */
export const VISITOR_ART: Figures = {
  wolf: { plan: "still", glow: WOLF_GLOW, size: 0.84, bones: wolf("0 0") },
  tinker: {
    plan: "still",
    glow: TINKER_GLOW,
    size: 0.7,
    bones: tinker(
      "0 0",
      `
  arm: strand -4 68 5, -18 50 3.6, -32 48 3 | limb -30 42 1.2, -38 64 | shape -46 63; -43 55; -29 61; -32 69; | call 70`,
    ),
  },
  child: {
    plan: "still",
    glow: CHILD_GLOW,
    size: 0.9,
    bones: child(
      "0 0",
      `
  arm: strand -1 44 2.2, -7 33 1.7, -13 23 1.4 | oval -13.6 22 2.2 | call 100`,
    ),
  },
};
