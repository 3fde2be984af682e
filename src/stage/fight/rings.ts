import { RING, type WindUp } from "../../play/wind-up.ts";
import type { Layer } from "../layer.ts";
import { between, progress, TURN } from "../maths.ts";
import { EDGE, ICE, PARRY } from "../paint/tints.ts";
import { RING_RADII, shapes } from "../vfx/shapes.ts";
import type { FoeAttack } from "./swing.ts";

// The parry's rings, about the origin. They are drawn from the wind-up and the time alone.

type Ringed = Pick<WindUp, "graded" | "waits" | "holding"> & Pick<FoeAttack, "blows">;

const CLOSED = RING_RADII[0];
const OPEN = RING_RADII[4];
const BEADS = 12;

function putRing(layer: Layer, radius: number, tint: number, alpha: number): void {
  let index = 0;
  while (radius > (RING_RADII[index] ?? Infinity) * 1.19) index++;
  const picture = shapes().rings[index];
  const scale = radius / (RING_RADII[index] ?? radius);
  if (picture) layer.put(picture, 0, 0, scale, scale, tint, alpha);
}

/** Beads mark both rings of a beam, so that it is told from a blow by more than colour. */
function putBeads(layer: Layer, radius: number, tint: number, alpha: number): void {
  const { disc } = shapes();
  for (let bead = 0; bead < BEADS; bead++) {
    const x = radius * Math.cos((bead * TURN) / BEADS);
    const y = radius * Math.sin((bead * TURN) / BEADS);
    layer.put(disc, x, y, 4.6, 4.6, EDGE, alpha);
    layer.put(disc, x, y, 3.2, 3.2, tint, alpha);
  }
}

/** The mark that rings close on. Its four points face in for a press, and out for a release. */
function putMark(
  layer: Layer,
  closed: number,
  alpha: number,
  throb: number,
  holding: boolean,
): void {
  const { disc, shard } = shapes();
  const tint = holding ? ICE : PARRY;
  layer.put(disc, 0, 0, CLOSED, CLOSED, tint, alpha * 0.4 * closed ** 6);
  putRing(layer, CLOSED, tint, alpha * 0.7);
  for (let side = 0; side < 4; side++) {
    const angle = ((side + 0.5) * TURN) / 4;
    const out = CLOSED + 8 + throb;
    const turn = holding ? angle : angle + Math.PI;
    layer.put(shard, Math.cos(angle) * out, Math.sin(angle) * out, 5, 7, tint, alpha, turn);
  }
}

/** One ring for each blow to come and a second for a beam's end, all closing at the same even pace. */
export function drawRings(layer: Layer, windUp: Ringed, time: number, pageTime: number): void {
  const { blows, graded, waits, holding } = windUp;
  for (let index = blows.length - 1, blow; index >= graded && (blow = blows[index]); index--) {
    const isBeam = blow.style === "beam";
    for (let ring = Number(isBeam); ring >= 0; ring--) {
      const isRelease = ring === 1;
      const due = isRelease ? blow.end : blow.impact;
      if (time < due - RING || (index === graded && holding && !isRelease)) continue;
      const closed = progress(time, due - RING, due);
      const alpha = Math.min(1, 0.3 + closed * 8) * (1 - progress(time, due + 60, due + 220));
      const isNext = index === graded && isRelease === holding;
      const throb = waits && closed === 1 ? 2 + 2 * Math.sin(pageTime / 130) : 0;
      if (isNext) putMark(layer, closed, alpha, throb, holding);
      const radius = between(OPEN, CLOSED, closed);
      const [tint, shown] = [isRelease ? ICE : PARRY, isNext ? alpha : alpha * 0.55];
      putRing(layer, radius, tint, shown);
      if (isBeam) putBeads(layer, radius, tint, shown);
    }
  }
}
