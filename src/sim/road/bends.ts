import { LANES, ROWS_IN_VIEW } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { clamp } from "../numbers.ts";
import { hardshipOf } from "../pilgrimage/nights.ts";
import type { View } from "../turn.ts";
import type { Bend, Lane, Row } from "../types/index.ts";

export function bendOf({ content, state: { leg } }: View): Bend {
  return leg.bend ? entry(content.bends, leg.bend) : {};
}

/** The rows that the player may know of. The state holds three, whatever the land hides. */
export function rowsInSight(view: View): readonly Row[] {
  const { ahead, flame, mode } = view.state;
  const { sight: most = ROWS_IN_VIEW } = hardshipOf(view.content, mode);
  const { sight = ROWS_IN_VIEW } = bendOf(view);
  return ahead.slice(0, clamp(sight === "flame" ? flame : sight, 1, most));
}

/** The lanes of a row that can be taken from this one. No land bends the Warden's row, where all are open. */
export function lanesInReach(view: View, from: Lane, row: Row): Lane[] {
  if (row[0].kind === "warden") return [...LANES];
  const { least, most } = bendOf(view).reach ?? { least: 0, most: 1 };
  return LANES.filter((lane) => Math.abs(lane - from) >= least && Math.abs(lane - from) <= most);
}
