import { rebuild } from "../../src/sim/growth/build.ts";
import { Turn, type View } from "../../src/sim/turn.ts";
import type { Build, State } from "../../src/sim/types/index.ts";
import { train } from "./bots/gear.ts";
import type { Player } from "./bots/mind.ts";
import { POLICIES, REFERENCE } from "./bots/policies.ts";
import { clears } from "./journey.ts";

// A build is tried by replaying legs with it, from the heads of legs that the reference player reached.

function rebuilt(view: View, change: Partial<Build>): State {
  const turn = new Turn(view);
  rebuild(turn, change);
  return turn.state;
}

const KEEPS_GEAR: Player = { ...REFERENCE, policy: { ...POLICIES.planner, tend: train } };

/** 100 points if the leg is cleared in this gear, which is never changed, and otherwise none. */
export function pointsIn(view: View, gear: Build["gear"]): number {
  return clears(view.content, KEEPS_GEAR, rebuilt(view, { gear })) ? 100 : 0;
}
