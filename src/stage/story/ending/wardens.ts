import type { Stretch } from "../../../sim/types/index.ts";
import type { FoeFigure } from "../../figure.ts";
import { figureOf } from "../../foes/load-foe.ts";
import { REST } from "../../foes/posing.ts";
import { artOf } from "../../foes/roster.ts";
import { Layer } from "../../layer.ts";
import { arch, between, ramp } from "../../maths.ts";
import { mix } from "../../paint/colour.ts";
import { WHITE } from "../../paint/tints.ts";
import { COMMON } from "../../scenery/common-pictures.ts";
import { pause } from "../../scenery/land.ts";
import type { Frame } from "./frame.ts";
import type { Lands } from "./lands.ts";
import { PARADE } from "./shots.ts";

/** They are painted at this share of their size, since all are in memory at once and none is seen close. */
const SMALL = 0.5;

/** The Wardens who stopped: far off along the road, and then one by one in the credits. */
export class Wardens {
  readonly view = new Layer();
  readonly #passing: readonly Stretch[];
  readonly #lands: Lands;
  readonly #figures: FoeFigure[] = [];
  readonly #pose = { ...REST };
  #loading: Promise<void> | undefined;
  #gone = false;

  /** `passing` is nearest to Road's End first. */
  constructor(passing: readonly Stretch[], lands: Lands) {
    this.#passing = passing;
    this.#lands = lands;
  }

  load(): Promise<void> {
    return (this.#loading ??= this.#paint().catch(reportError));
  }

  draw(frame: Frame): void {
    this.#figures.forEach((figure, index) => {
      if (frame.dials.parade > 0.01) this.#standBeside(frame, figure, index);
      else this.#standAfar(frame, figure, index);
    });
    this.view.end();
  }

  destroy(): void {
    this.#gone = true;
    for (const figure of this.#figures) figure.destroy();
  }

  async #paint(): Promise<void> {
    for (const { warden } of this.#passing) {
      const art = await artOf(warden);
      if (this.#gone) return;
      const figure = figureOf({ ...art, size: (art.size ?? 1) * SMALL });
      this.#figures.push(figure);
      this.view.children = [figure.view, ...this.view.children];
      await pause();
    }
  }

  #standAfar(frame: Frame, figure: FoeFigure, index: number): void {
    const { wardens, risen } = frame.dials;
    const share = index / this.#passing.length;
    const near = between(0.86, 0.1, share);
    const { x, y, size } = this.#lands.roadAt(frame, near, index % 2 ? 44 : -44);
    const woken = ramp(0, 0.25, risen * 1.25 - share);
    const glow = mix(frame.tints.horizon, WHITE, 0.4);
    this.view.put(
      COMMON.haze,
      x,
      y - 44 * size,
      70 * size,
      70 * size,
      glow,
      wardens * woken * 0.55,
    );
    Object.assign(this.#pose, {
      reel: 1 - woken,
      call: 0.5 * arch(woken),
      death: 0.5 * (1 - woken),
    });
    this.#stand(frame, figure, x, y, size * 0.38, wardens, between(0.05, 0.36, share));
  }

  #standBeside(frame: Frame, figure: FoeFigure, index: number): void {
    const { dials, origin, scale, width } = frame;
    const x = origin.x + (PARADE.start - index * PARADE.gap) * scale;
    const inView = Math.abs(x - width / 2) < width / 2 + 150 * scale;
    const beside = dials.passed - 0.5 - index;
    // Each salutes the children as they go by.
    Object.assign(this.#pose, { reel: 0, death: 0, call: 0.55 * ramp(0.7, 0.1, Math.abs(beside)) });
    this.#stand(
      frame,
      figure,
      x,
      origin.y - 6 * scale,
      scale * 0.92,
      inView ? dials.parade : 0,
      0.36,
    );
  }

  /** They face Road's End, from where the children come. `haze` is how far they are lost in the fog. */
  #stand(
    { tints, time }: Frame,
    figure: FoeFigure,
    x: number,
    y: number,
    size: number,
    alpha: number,
    haze: number,
  ): void {
    const { view, box } = figure;
    view.visible = alpha > 0.01;
    if (!view.visible) return;
    const scale = size / SMALL;
    view.alpha = alpha;
    view.place(x + (scale * (box.left + box.right)) / 2, y, -scale, scale);
    const ink = mix(tints.ink, mix(tints.mid, tints.fog, 0.4), haze);
    figure.light(
      { ink, rim: tints.horizon, accent: tints.accent, toSun: { x: -0.8, y: -0.8 } },
      scale,
    );
    figure.pose(this.#pose, time);
  }
}
