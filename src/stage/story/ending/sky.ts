import { palette, paletteOf } from "../../../look/palettes.ts";
import type { Stretch } from "../../../sim/types/index.ts";
import { Layer } from "../../layer.ts";
import { between, clamp, type Point, ramp, wrap } from "../../maths.ts";
import { scatter } from "../../noise.ts";
import { mix } from "../../paint/colour.ts";
import { WHITE } from "../../paint/tints.ts";
import { COMMON } from "../../scenery/common-pictures.ts";
import { type Tints, tintsOf } from "../../scenery/land.ts";
import { shapes } from "../../vfx/shapes.ts";
import type { Dials } from "./dials.ts";
import type { Frame } from "./frame.ts";

const DUSK = tintsOf(palette("#1c1030 #9c6478 #fff2cc #dcb094 #120818 #ffe9a8"));
const NIGHT = tintsOf(palette("#050720 #1d2868 #7f92d8 #4a5aa4 #070616 #ffd9a0"));
const DAWN = tintsOf(palette("#34408c #ee8a86 #ffe9b0 #f8bc9c #1c0e26 #fff0b8"));
const STARS = 150;
const CLOUDS = 8;

function blend(from: Tints, to: Tints, share: number): Tints {
  const tints = { ...from };
  for (const name of Object.keys(tints) as (keyof Tints)[])
    tints[name] = mix(from[name], to[name], share);
  return tints;
}

/** Gives the sky's colours for the dials. In the credits they are those of each land passed, and then of dawn. */
export function hoursOver(passing: readonly Stretch[]): (dials: Dials) => Tints {
  const lands = passing.map((stretch) => tintsOf(paletteOf(stretch)));
  return ({ night, dawn, passed }) => {
    if (passed < 0.01) return blend(blend(DUSK, NIGHT, night), DAWN, dawn);
    const [behind = DAWN, ahead = DAWN] = [-1, 0].map((step) => lands[Math.floor(passed) + step]);
    return blend(behind, ahead, ramp(0, 0.45, wrap(passed)));
  };
}

/** The sky over Road's End. The canvas is cleared to its zenith's colour. */
export class Sky {
  readonly view = new Layer();

  /** The sun rises to stand behind the lantern, or over the far end of the road when that is in view. */
  draw({ dials, time, width, horizon, unit, tints, origin }: Frame, lantern: Point): void {
    const { view } = this;
    const foot = Math.min(horizon + 30 * unit, origin.y);
    const glow = Math.min(foot, 230 * unit);
    view.put(COMMON.fade, 0, -foot * 0.15, width, foot * 1.15 - glow * 0.3, tints.mid);
    view.put(COMMON.solid, 0, foot - glow * 0.3 - 1, width, glow * 0.3 + 1, tints.mid);
    view.put(COMMON.fade, 0, foot - glow, width, glow, tints.horizon);
    const dark = clamp(1.2 - (((tints.zenith >> 8) & 255) + (tints.zenith & 255)) / 150);
    for (let index = 0; dark > 0 && index < STARS; index++) {
      const down = scatter(index, 1) ** 1.3;
      const size = 3 + 7 * scatter(index, 3) ** 4;
      const x = wrap(scatter(index, 2) - (dials.cameraX * 0.02 * unit) / width) * width;
      const twinkle = 0.7 + 0.3 * Math.sin((time / 900) * (1 + (index % 3)) + index);
      view.put(
        COMMON.mote,
        x,
        down * horizon * 0.9,
        size,
        size,
        WHITE,
        dark * (1 - down) * twinkle,
      );
    }

    const afar = Math.max(dials.crane, dials.parade, dials.onHook);
    const x = between(lantern.x, width / 2, afar);
    const risen = between(lantern.y, horizon - between(110, 46, dials.crane) * unit, afar);
    const y = between(horizon + 70 * unit, risen, dials.sun);
    const shown = ramp(0, 0.25, dials.sun);
    const { rays } = shapes();
    view.put(rays, x, y, 330 * unit, 330 * unit, tints.horizon, 0.5 * shown, time / 30_000);
    view.put(COMMON.haze, x, y, 150 * unit, 150 * unit, tints.horizon, 0.8 * shown);
    view.put(COMMON.disc, x, y, 54 * unit, 54 * unit, mix(tints.horizon, WHITE, 0.7), shown);

    for (let index = 0; index < CLOUDS; index++) {
      const size = unit * (0.9 + scatter(index, 4) * 1.1);
      const span = width + 200 * size;
      const along = index * 0.382 + ((time * 0.003 - dials.cameraX * 0.05) * size) / span;
      const tint = mix(tints.mid, tints.horizon, 0.62);
      const height = horizon * (0.3 + index * 0.07);
      view.put(COMMON.cloud, wrap(along) * span - 100 * size, height, size, size * 0.8, tint, 0.26);
    }
    view.end();
  }
}
