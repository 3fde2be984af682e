import type { Layer } from "../layer.ts";
import { ramp } from "../maths.ts";
import { scatter } from "../noise.ts";
import type { Moment } from "../scene.ts";
import { COMMON } from "./common-pictures.ts";

const JOINTS = 11;
const PALE = 0xe8f6ff;

/** A bolt behind the ridges, and the glow that it leaves in the clouds. */
export function drawLightning(layer: Layer, width: number, horizon: number, moment: Moment): void {
  const { time, struckAt } = moment;
  const glow = time < struckAt ? 0 : ramp(520, 40, time - struckAt);
  if (glow === 0) return;
  const seed = Math.round(struckAt);
  const drop = horizon / JOINTS;
  let x = width * (0.1 + 0.8 * scatter(seed, 0));
  layer.put(COMMON.haze, x, horizon * 0.4, horizon * 1.1, horizon * 0.8, PALE, glow * 0.45);
  for (let joint = 0; joint < JOINTS; joint++) {
    const across = (scatter(seed, joint + 1) - 0.5) * drop * 2;
    const length = Math.hypot(across, drop);
    const heading = Math.atan2(drop, across);
    layer.put(COMMON.solid, x, joint * drop, length + 1, 3.4 - joint * 0.2, PALE, glow, heading);
    if (joint % 3 === 1)
      layer.put(
        COMMON.solid,
        x,
        joint * drop,
        length * 1.3,
        1,
        PALE,
        glow * 0.7,
        Math.PI - heading,
      );
    x += across;
  }
}
