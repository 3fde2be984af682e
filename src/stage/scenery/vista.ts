import type { Content } from "../../sim/types/index.ts";
import { HeroBackView } from "../hero/back-view.ts";
import { Layer } from "../layer.ts";
import { between, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { ambientTime, type Moment, type Scene } from "../scene.ts";
import type { StageSetup } from "../setup.ts";
import type { Viewport } from "../viewport.ts";
import { Backdrop } from "./backdrop.ts";
import { hillHeight, COMMON } from "./common-pictures.ts";
import type { Land } from "./land.ts";
import { putProp } from "./props.ts";

const TREES_IN_A_RANK = 110;
/** How near to black each rank of the forest is, farthest first. */
const RANKS = [0.22, 0.42, 0.68];
const STONES = 200;
const TUFTS = 40;

/** Where things are in one window, in pixels. */
interface VistaLayout {
  readonly viewport: Viewport;
  readonly unit: number;
  readonly horizon: number;
  /** Where the plain ends and the hill stands. */
  readonly foot: number;
  readonly gateX: number;
  readonly heroX: number;
}

/** `near` runs from 0 at the gate to 1 at the hill. */
function pathAt({ gateX, unit }: VistaLayout, near: number): number {
  return gateX + (Math.sin(near * 8) * 44 + 50 * near) * near * unit;
}

function nearnessOf(rank: number): number {
  return 0.3 + rank * 0.36;
}

/** The title's picture: the hero on a hill, looking over a forest to the gate. */
export class Vista implements Scene {
  readonly view = new Layer();
  readonly base: number;
  readonly lands: readonly [Land];
  readonly #backdrop: Backdrop;
  readonly #plain = new Layer();
  readonly #ranks = RANKS.map((depth) => ({ depth, trees: new Layer(), mist: new Layer() }));
  readonly #hill = new Layer();
  readonly #hero = new HeroBackView();
  readonly #setup: StageSetup;
  #layout: VistaLayout | null = null;
  /** Loaded only if the hero has gear to look up. */
  #content: Content | null = null;
  #asked = false;

  constructor(land: Land, setup: StageSetup) {
    this.#setup = setup;
    this.base = land.tints.ink;
    this.lands = [land];
    this.#backdrop = new Backdrop(land);
    const forest = this.#ranks.flatMap(({ trees, mist }) => [trees, mist]);
    this.view.children = [
      this.#backdrop.layer,
      this.#plain,
      ...forest,
      this.#hill,
      this.#hero.view,
    ];
  }

  update(viewport: Viewport, moment: Moment): void {
    if (this.#layout?.viewport !== viewport) this.#layout = this.#layOut(viewport);
    const { unit, horizon, foot, heroX } = this.#layout;
    const { width } = viewport;
    const { fog } = this.lands[0].tints;
    const time = ambientTime(moment);
    this.#backdrop.update(width, moment);
    this.#ranks.forEach(({ depth, mist }, rank) => {
      const x = width * (0.5 + 0.3 * Math.sin(time / 9000 + rank * 2));
      const y = between(horizon, foot, nearnessOf(rank));
      mist.put(COMMON.haze, x, y, width * 0.8, 13 * unit, fog, 0.55 - depth * 0.45);
      mist.end();
    });
    this.#drawHill(this.#layout, time);
    this.#stand(heroX, foot - hillHeight(0) * unit, unit * 1.15, time);
  }

  #layOut(viewport: Viewport): VistaLayout {
    const { width, height } = viewport;
    // On a wide screen the menu is at the left, and on a tall one below.
    const wide = width > height;
    const unit = wide ? Math.min(width / 760, height / 440) : Math.min(width / 390, height / 800);
    const horizon = height * (wide ? 0.64 : 0.44);
    const foot = horizon + (wide ? 118 : 96) * unit;
    const gateX = width * (wide ? (height < 500 ? 0.72 : 0.62) : 0.38);
    const layout = { viewport, unit, horizon, foot, gateX, heroX: width * (wide ? 0.87 : 0.77) };
    const backdrop = this.#backdrop;
    backdrop.horizon = horizon;
    backdrop.unit = backdrop.sunSize = backdrop.landmarkSize = unit * (wide ? 1.1 : 0.92);
    backdrop.sunX = backdrop.landmarkX = gateX;
    this.#pavePlain(layout);
    this.#plantForest(layout);
    return layout;
  }

  #pavePlain(layout: VistaLayout): void {
    const { viewport, unit, horizon, foot } = layout;
    const { tints } = this.lands[0];
    const { mid, fog, ink } = tints;
    const layer = this.#plain;
    const pale = mix(fog, mid, 0.2);
    layer.put(COMMON.solid, 0, horizon, viewport.width, foot - horizon, pale);
    layer.put(COMMON.fade, 0, horizon, viewport.width, foot - horizon, mix(mid, ink, 0.55));
    // Mist hides the line where the plain meets the ridges.
    layer.put(COMMON.fade, 0, horizon - 18 * unit, viewport.width, 18 * unit + 1, pale);
    for (let index = 0; index < STONES; index++) {
      const near = (index / STONES) ** 1.3;
      layer.put(
        COMMON.disc,
        pathAt(layout, near),
        between(horizon, foot - 4 * unit, near),
        (7 + near * 13) * unit,
        (1 + near * 3) * unit,
        mix(tints.horizon, mix(fog, mid, 0.5), index / STONES),
      );
    }
    layer.end();
  }

  #plantForest(layout: VistaLayout): void {
    const { viewport, unit, horizon, foot } = layout;
    const [land] = this.lands;
    this.#ranks.forEach(({ depth, trees }, rank) => {
      const near = nearnessOf(rank);
      const tint = mix(land.tints.mid, land.tints.ink, depth);
      const spread = (330 + rank * 110) * Math.max(unit, viewport.width / 600);
      for (let index = 0; index < TREES_IN_A_RANK; index++) {
        const side = index % 2 ? 1 : -1;
        const along = (index + scatter(index, rank) * 2) / TREES_IN_A_RANK;
        const x = pathAt(layout, near) + side * ((24 + rank * 20) * unit + along * spread);
        const y = between(horizon, foot, near) + scatter(index, 7) * 16 * unit;
        const size = (0.2 + rank * 0.14) * (0.75 + scatter(index, rank + 3) * 0.6) * unit;
        putProp(trees, land, 0, x, y, side * size, tint, 0);
      }
      trees.end();
    });
  }

  #drawHill({ viewport: { width }, unit, foot, heroX }: VistaLayout, time: number): void {
    const { tuft, tints } = this.lands[0];
    const layer = this.#hill;
    layer.put(COMMON.solid, 0, foot - 1, width, 30 * unit, tints.ink);
    layer.put(COMMON.hill, heroX, foot, unit * 0.95, unit, tints.ink);
    for (let index = 0; index < TUFTS; index++) {
      const x = wrap(index * 0.618) * width;
      const out = (x - heroX) / unit;
      const slope = Math.atan((hillHeight(out - 9) - hillHeight(out + 9)) / 18);
      const lean = slope - Math.sin(time / 900 + x / 60) * 0.14;
      layer.lay(
        tuft,
        x,
        foot + (2 - hillHeight(out / 0.95)) * unit,
        Math.cos(slope) * unit * 0.6,
        Math.sin(slope) * unit * 0.6,
        -Math.sin(lean) * unit * 0.5,
        Math.cos(lean) * unit * 0.5,
        tints.ink,
        1,
      );
    }
    layer.end();
  }

  #stand(x: number, y: number, scale: number, time: number): void {
    const hero = this.#hero;
    const look = this.#setup.look.peek();
    if (look.build && !this.#asked) {
      this.#asked = true;
      this.#setup.content().then((content) => (this.#content = content), reportError);
    }
    hero.wear(look, this.#content);
    hero.view.place(x, y, scale);
    hero.light(this.lands[0].light, scale);
    hero.draw(time, 0, 0, 4);
  }

  destroy(): void {
    this.#hero.destroy();
  }
}
