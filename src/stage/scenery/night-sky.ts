// What a Night does to a land. It is loaded only for a run that has one.

import { depthOf, signOfNight } from "../../look/night.ts";
import type { Atlas } from "../paint/atlas.ts";
import { cssOf, mix, tintOf } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import type { Tints } from "./land.ts";

/** Without them a full red moon would pass for a sun. */
const CRATERS = [
  [4, -4, 2.6],
  [-3.5, -2, 3],
  [1.5, 5, 2],
  [7, 2, 1.2],
  [-5, 4.5, 1.2],
] as const;

/** The horizon and the fog keep most of their light, since the figures are seen against them. */
export function darkened(tints: Tints, night: number): Tints {
  const depth = depthOf(night);
  return {
    ...tints,
    zenith: mix(tints.zenith, mix(0x090c2c, 0x10020a, depth), 0.82 + 0.14 * depth),
    mid: mix(tints.mid, mix(0x101650, 0x40062c, depth), 0.58 + 0.14 * depth),
    horizon: mix(tints.horizon, mix(0xa8b4f0, 0xff8ca0, depth), 0.28 + 0.1 * depth),
    fog: mix(tints.fog, mix(0x4a50a8, 0x7a3490, depth), 0.28),
  };
}

export function paintMoon(atlas: Atlas, night: number, detail: number): Picture {
  const { colour, disc, moon, litStars, darkStars } = signOfNight(night);
  return atlas.paint([-30, -30, 30, 30], 4 * detail, ({ canvas }) => {
    const halo = canvas.createRadialGradient(0, 0, 8, 0, 0, 30);
    halo.addColorStop(0, cssOf(tintOf(colour), 0.2 + 0.25 * depthOf(night)));
    halo.addColorStop(1, cssOf(tintOf(colour), 0));
    const fill = (path: string, style: string | CanvasGradient): void => {
      canvas.fillStyle = style;
      canvas.fill(new Path2D(path));
    };
    fill("M-30-30h60v60h-60z", halo);
    fill(disc, cssOf(0x141234, 0.55));
    fill(darkStars, cssOf(0xffffff, 0.45));
    fill(moon + litStars, colour);
    for (const [x, y, radius] of CRATERS)
      fill(`M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`, cssOf(0x141234, 0.2));
  });
}
