import type { FoeFigure, Light } from "../figure.ts";
import { figureOf } from "../foes/load-foe.ts";
import { REST } from "../foes/posing.ts";
import { Layer } from "../layer.ts";
import { between, follow } from "../maths.ts";
import type { Perspective } from "../road/perspective.ts";
import type { Stops } from "../road/stops.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import { TALE_ART } from "./art/tales.ts";

/** From afar it keeps to its lane: it is at most this many units wide and tall. */
const FAR = { width: 128, height: 118 };
/** Close to, it is at most this many lanes wide, and this many times its size from afar. */
const NEAR = { lanes: 1.38, growth: 1.95 };

/** A tale's picture on the road. It grows to fill the view as the hero comes up to it. */
export class TaleFigure {
  readonly view = new Layer();
  readonly tale: string;
  choice: string | undefined;
  readonly #figure: FoeFigure;
  readonly #changedBy: readonly string[];
  readonly #facing: number;
  readonly #light: Light;
  readonly #pose = { ...REST };
  #time = -Infinity;

  /** `facing` is −1 to mirror it, for a hero who will stand on its right. */
  constructor(tale: string, facing: number, light: Light) {
    const art = TALE_ART[tale];
    if (!art) throw new Error(`The tale "${tale}" has no picture.`);
    this.tale = tale;
    this.#figure = figureOf(art);
    this.#changedBy = art.changedBy ?? [];
    this.#facing = facing;
    this.#light = light;
    this.view.children = [this.#figure.view];
  }

  /** It stands where `place` says. `met` runs from 0 to 1 as the hero comes up to it. */
  draw(
    place: Pick<Stops, "x" | "y" | "scale" | "alpha">,
    { top, laneWidth }: Perspective,
    met: number,
    time: number,
  ): void {
    const { view, box } = this.#figure;
    const { x, y, scale, alpha } = place;
    const { rim, ink } = this.#light;
    const [width, height] = [box.right - box.left, -box.top];
    this.view.visible = alpha > 0.01;
    this.view.alpha = alpha;
    if (!this.view.visible) return;
    const far = scale * Math.min(1, FAR.width / width, FAR.height / height);
    const near = Math.min(
      scale * NEAR.growth,
      (laneWidth * NEAR.lanes) / width,
      ((y - top) * 0.9) / height,
    );
    const size = between(far, Math.max(far, near), met);
    const [across, up] = [width * size, height * size];
    this.view.put(COMMON.haze, x, y - up * 0.45, across * 0.85, up * 0.8, rim, 0.5 + 0.4 * met);
    this.view.put(COMMON.haze, x, y + size, across * 0.62, 10 * size, ink, 0.5);
    this.view.end();

    const changed = this.choice !== undefined && this.#changedBy.includes(this.choice);
    this.#pose.phase = follow(this.#pose.phase, changed ? 1 : 0, time - this.#time, 260);
    this.#time = time;
    const wide = size * this.#facing;
    view.place(x - (wide * (box.left + box.right)) / 2, y, wide, size);
    this.#figure.light(this.#light, size);
    this.#figure.pose(this.#pose, time);
  }

  destroy(): void {
    this.#figure.destroy();
    this.view.end();
  }
}
