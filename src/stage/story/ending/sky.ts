import { palette, paletteOf } from "../../../look/palettes.ts";
import type { Stretch } from "../../../sim/types/index.ts";
import { Layer } from "../../layer.ts";
import { arch, between, clamp, type Point, ramp, wrap } from "../../maths.ts";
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
const STARS = 260;
/** Milliseconds from one falling star to the next. */
const STAR_FALLS = 7000;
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
  draw(frame: Frame, lantern: Point): void {
    const { dials, time, width, horizon, unit, tints, origin } = frame;
    const { view } = this;
    const foot = Math.min(horizon + 30 * unit, origin.y);
    const glow = Math.min(foot, 230 * unit);
    view.put(COMMON.fade, 0, -foot * 0.15, width, foot * 1.15 - glow * 0.3, tints.mid);
    view.put(COMMON.solid, 0, foot - glow * 0.3 - 1, width, glow * 0.3 + 1, tints.mid);
    view.put(COMMON.fade, 0, foot - glow, width, glow, tints.horizon);
    this.#drawStars(frame);

    const afar = Math.max(dials.crane, dials.parade, dials.onHook);
    const x = between(lantern.x, width / 2, afar);
    const risen = between(lantern.y, horizon - between(110, 46, dials.crane) * unit, afar);
    const y = between(horizon + 70 * unit, risen, dials.sun);
    const shown = ramp(0, 0.25, dials.sun);
    const { rays } = shapes();
    view.put(rays, x, y, 260 * unit, 260 * unit, tints.horizon, 0.5 * shown, time / 30_000);
    view.put(COMMON.haze, x, y, 125 * unit, 125 * unit, tints.horizon, 0.8 * shown);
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

  /** Every other star lies along one band, which is the road again, and now and then one falls. */
  #drawStars({ dials, time, width, horizon, unit, tints }: Frame): void {
    const { view } = this;
    const dark = clamp(1.2 - (((tints.zenith >> 8) & 255) + (tints.zenith & 255)) / 150);
    if (dark === 0) return;
    const sky = horizon * 0.9;
    const slant = Math.atan2(-sky * 0.46, width);
    view.put(
      COMMON.haze,
      width / 2,
      sky * 0.33,
      width * 0.75,
      52 * unit,
      tints.horizon,
      dark * 0.3,
      slant,
    );
    for (let index = 0; index < STARS; index++) {
      const across = wrap(scatter(index, 2) - (dials.cameraX * 0.02 * unit) / width);
      const astray = (scatter(index, 1) + scatter(index, 5) - 1) * 0.11;
      const down = index % 2 ? scatter(index, 1) ** 1.3 : 0.56 - across * 0.46 + astray;
      const size = 3 + 8 * scatter(index, 3) ** 5;
      const twinkle = 0.7 + 0.3 * Math.sin((time / 900) * (1 + (index % 3)) + index);
      view.put(
        COMMON.mote,
        across * width,
        down * sky,
        size,
        size,
        WHITE,
        dark * (1 - down) * twinkle,
      );
    }
    const turn = Math.floor(time / STAR_FALLS);
    const fallen = wrap(time / STAR_FALLS) * 9;
    if (fallen > 1) return;
    const x = scatter(turn, 6) * width * 0.7 + fallen * 130 * unit;
    const y = scatter(turn, 7) * sky * 0.4 + fallen * 55 * unit;
    view.put(COMMON.streak, x, y, 40 * unit, 40 * unit, WHITE, dark * arch(fallen), 0.4);
  }
}
