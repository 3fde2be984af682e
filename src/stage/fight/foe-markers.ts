import type { Light } from "../figure.ts";
import { BLOOD, GOLD } from "../paint/tints.ts";
import { shapes } from "../vfx/shapes.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Placement } from "./field.ts";
import type { FoeActor } from "./foe-actor.ts";

// The marks around a foe at rest: its halo, the thread to its plate, and the target's ring.

export function drawHalo({ behind }: Sparks, foe: FoeActor, time: number, { rim }: Light): void {
  const { glow } = shapes();
  const { x, y, across, down, presence } = foe;
  // High in the sky there is no pale fog behind a dark figure, so it gets a halo to stay visible.
  if (y + down < -70) behind.put(glow, x, y, across * 2.4, down * 2.4, rim, 0.55 * presence);
  const throb = 0.75 + 0.15 * Math.sin(time / 400);
  if (foe.elite) behind.put(glow, x, y, across * 1.7, down * 2, BLOOD, presence * throb);
}

/** A plate that had to move up for its neighbours hangs on a thread. */
export function drawThread(
  { behind }: Sparks,
  foe: FoeActor,
  origin: Placement,
  { ink }: Light,
): void {
  const { x, y, down, place } = foe;
  const slack = place ? (y - down - (place.spot.top - origin.y) / origin.scale) / 2 : 0;
  if (slack > 6) behind.put(shapes().bar, x, y - down - slack + 8, 0.5, slack + 8, ink, 0.5);
}

/** A ring on the ground under the target. A foe in the air has only the arrow on its plate. */
export function drawTarget(sparks: Sparks, { x, y, across, down }: FoeActor, time: number): void {
  if (y + down < -8) return;
  const { ring, glow } = shapes();
  const radius = Math.min(46, across * 0.75) + Math.sin(time / 240);
  sparks.solid.put(ring, x, y + down + 3, radius, radius * 0.2, GOLD);
  sparks.glow.put(glow, x, y + down + 3, radius * 1.5, radius * 0.4, GOLD, 0.8);
}
