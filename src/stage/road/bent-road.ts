import { Layer } from "../layer.ts";
import { follow } from "../maths.ts";
import { ambientTime, type Moment } from "../scene.ts";
import type { Tints } from "../scenery/land.ts";
import type { BendArt, drawBend } from "./bends.ts";
import type { Perspective } from "./perspective.ts";

/** The look of a leg's bend, which is loaded only for a leg that has one. */
export class BentRoad {
  readonly layer = new Layer();
  readonly loaded: Promise<void>;
  art: BendArt = {};
  #draw: typeof drawBend | null = null;
  #inSight: number | null = null;

  constructor(bend: string | null | undefined, redraw: () => void) {
    this.loaded = bend ? this.#load(bend).then(redraw, reportError) : Promise.resolve();
  }

  draw(perspective: Perspective, tints: Tints, inSight: number, moment: Moment): void {
    this.#inSight = follow(this.#inSight ?? inSight, inSight, moment.elapsed, 300);
    this.#draw?.(
      this.layer,
      this.art,
      perspective,
      tints,
      this.#inSight,
      ambientTime(moment) / 1000,
    );
    this.layer.end();
  }

  async #load(bend: string): Promise<void> {
    const { BEND_ART, drawBend: draw } = await import("./bends.ts");
    this.art = BEND_ART[bend] ?? {};
    this.#draw = draw;
  }
}
