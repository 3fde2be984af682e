import { Container, type Sprite } from "pixi.js";
import type { Content } from "../../sim/types/index.ts";
import type { Frame } from "../frame.ts";
import { Runner } from "../hero/runner.ts";
import { wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { ambientTime, type Moment, type Scene } from "../scene.ts";
import type { StageSetup } from "../setup.ts";
import { addSprite, addSprites, put } from "../sprites.ts";
import { Backdrop } from "./backdrop.ts";
import { hillHeight, KIT } from "./kit.ts";
import type { Land } from "./land.ts";
import { addProp } from "./props.ts";

const TREES_IN_A_RANK = 110;
const STONES = 200;

/** The title's picture: the hero on a hill, looking over a forest to the gate. */
export class Vista implements Scene {
  readonly view = new Container();
  readonly base: number;
  readonly lands: readonly [Land];
  readonly #backdrop: Backdrop;
  readonly #plain: Sprite;
  readonly #dusk: Sprite;
  /** Hides the line where the plain meets the ridges. */
  readonly #mist: Sprite;
  readonly #path: Sprite[];
  readonly #ranks: { trees: Container[]; mist: Sprite }[];
  readonly #earth: Sprite;
  readonly #hill: Sprite;
  readonly #tufts: Sprite[];
  readonly #hero = new Runner();
  readonly #setup: StageSetup;
  /** Only a hero with gear of their own needs it. */
  #content: Content | null = null;
  #asked = false;

  constructor(land: Land, setup: StageSetup) {
    this.#setup = setup;
    const { view } = this;
    const { mid, horizon, fog, ink } = land.tints;
    this.base = ink;
    this.lands = [land];
    this.#backdrop = new Backdrop(land);
    view.addChild(this.#backdrop.view);
    this.#plain = addSprite(view, KIT.solid, mix(fog, mid, 0.2));
    this.#dusk = addSprite(view, KIT.fade, mix(mid, ink, 0.55));
    this.#mist = addSprite(view, KIT.fade, mix(fog, mid, 0.2));
    this.#path = addSprites(STONES, view, KIT.disc);
    this.#path.forEach(
      (stone, index) => (stone.tint = mix(horizon, mix(fog, mid, 0.5), index / STONES)),
    );
    this.#ranks = [0.22, 0.42, 0.68].map((depth) => ({
      trees: Array.from({ length: TREES_IN_A_RANK }, () =>
        addProp(view, land, 0, mix(mid, ink, depth), 0),
      ),
      mist: addSprite(view, KIT.haze, fog, 0.55 - depth * 0.45),
    }));
    this.#earth = addSprite(view, KIT.solid, ink);
    this.#hill = addSprite(view, KIT.hill, ink);
    this.#tufts = addSprites(40, view, land.tuft, ink);
    view.addChild(this.#hero.view);
  }

  update({ width, height }: Frame, moment: Moment): void {
    const time = ambientTime(moment);
    // On a wide screen the menu is at the left, and on a tall one below.
    const wide = width > height;
    const unit = wide ? Math.min(width / 760, height / 440) : Math.min(width / 390, height / 800);
    const horizon = height * (wide ? 0.64 : 0.44);
    const foot = horizon + (wide ? 118 : 96) * unit;
    const gateX = width * (wide ? (height < 500 ? 0.72 : 0.62) : 0.38);
    const heroX = width * (wide ? 0.87 : 0.77);
    const backdrop = this.#backdrop;
    backdrop.horizon = horizon;
    backdrop.unit = backdrop.sunSize = backdrop.landmarkSize = unit * (wide ? 1.1 : 0.92);
    backdrop.sunX = backdrop.landmarkX = gateX;
    backdrop.update(width, moment);

    const depth = foot - horizon;
    const pathAt = (near: number): number =>
      gateX + (Math.sin(near * 8) * 44 + 50 * near) * near * unit;
    put(this.#plain, 0, horizon, width, depth);
    put(this.#mist, 0, horizon - 18 * unit, width, 18 * unit + 1);
    put(this.#dusk, 0, horizon, width, depth);
    for (let index = 0, stone; (stone = this.#path[index]); index++) {
      const near = (index / STONES) ** 1.3;
      put(
        stone,
        pathAt(near),
        horizon + near * (depth - 4 * unit),
        (7 + near * 13) * unit,
        (1 + near * 3) * unit,
      );
    }
    for (let rank = 0, entry; (entry = this.#ranks[rank]); rank++) {
      const near = 0.3 + rank * 0.36;
      for (let index = 0, tree; (tree = entry.trees[index]); index++) {
        const side = index % 2 ? 1 : -1;
        const out =
          (24 + rank * 20) * unit +
          ((index + scatter(index, rank) * 2) / TREES_IN_A_RANK) *
            (330 + rank * 110) *
            Math.max(unit, width / 600);
        const size = (0.2 + rank * 0.14) * (0.75 + scatter(index, rank + 3) * 0.6) * unit;
        put(
          tree,
          pathAt(near) + side * out,
          horizon + near * depth + scatter(index, 7) * 16 * unit,
          side * size,
          size,
        );
      }
      const x = width * (0.5 + 0.3 * Math.sin(time / 9000 + rank * 2));
      put(entry.mist, x, horizon + near * depth, width * 0.8, 13 * unit);
    }
    put(this.#earth, 0, foot - 1, width, 30 * unit);
    put(this.#hill, heroX, foot, unit * 0.95, unit);
    for (let index = 0, tuft; (tuft = this.#tufts[index]); index++) {
      const x = wrap(index * 0.618) * width;
      put(
        tuft,
        x,
        foot + 2 * unit - hillHeight((x - heroX) / unit / 0.95) * unit,
        unit * 0.6,
        unit * 0.5,
      );
      tuft.rotation = Math.atan(
        (hillHeight((x - heroX) / unit - 9) - hillHeight((x - heroX) / unit + 9)) / 18,
      );
      tuft.skew.x = Math.sin(time / 900 + x / 60) * 0.14;
    }
    this.#stand(heroX, foot - hillHeight(0) * unit, unit * 1.15, time);
  }

  #stand(x: number, y: number, scale: number, time: number): void {
    const hero = this.#hero;
    const look = this.#setup.look.peek();
    if (look.build && !this.#asked) {
      this.#asked = true;
      this.#setup.content().then((content) => (this.#content = content), reportError);
    }
    hero.wear(this.#content ? look : { ...look, build: null }, this.#content);
    put(hero.view, x, y, scale);
    hero.light(this.lands[0].light, scale);
    hero.draw(time, 0, 0, 4);
  }

  destroy(): void {
    this.#hero.destroy();
    this.view.destroy({ children: true });
  }
}
