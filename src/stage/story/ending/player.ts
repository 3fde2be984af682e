import type { HeroLook } from "../../../play/gallery.ts";
import type { Content } from "../../../sim/types/index.ts";
import type { FoePose, Light } from "../../figure.ts";
import { figureOf } from "../../foes/load-foe.ts";
import { REST } from "../../foes/posing.ts";
import type { FoeRig } from "../../foes/rig.ts";
import type { FoeArt } from "../../foes/script.ts";
import type { Pose } from "../../hero/poses.ts";
import { HeroSideView } from "../../hero/side-view.ts";
import type { Layer } from "../../layer.ts";
import { between, clamp, follow, type Point, TURN } from "../../maths.ts";
import { LARGE } from "./cast-art.ts";
import type { Frame } from "./frame.ts";

/** The hero's texture has this many pixels to a unit, to stay sharp close to. */
const HERO_DENSITY = 5.5;

/** Works out a walk from the ground covered, so that feet never slide. */
class Steps {
  /** Units walked in all. */
  walked = 0;
  /** From 0, standing, to 1. */
  pace = 0;
  #x: number | undefined;

  goTo(x: number, elapsed: number): void {
    const step = elapsed === Infinity ? 0 : Math.abs(x - (this.#x ?? x));
    this.#x = x;
    this.walked += step;
    if (elapsed > 0) this.pace = follow(this.pace, clamp((step / elapsed) * 40), elapsed, 90);
  }
}

/** Where a player stands, in the scene's units, and how. */
export interface Mark {
  readonly x: number;
  readonly y?: number;
  /** 1 to look right, and −1 to look left. Between them it is turning, as a paper puppet does. */
  readonly facing?: number;
  readonly size?: number;
  readonly alpha?: number;
}

/** One of the ending's drawn figures. */
export class Player {
  readonly view: Layer;
  readonly #figure: FoeRig;
  readonly #steps = new Steps();
  /** Units covered by a step with each foot. */
  readonly #stride: number;

  constructor(art: FoeArt, stride = 60) {
    this.#figure = figureOf(art);
    this.#stride = stride;
    this.view = this.#figure.view;
  }

  /** Where its drawing's `tip` now is. */
  get tip(): Point {
    const { x, y, scaleX, scaleY } = this.view;
    const { tip } = this.#figure;
    return { x: x + tip.x * scaleX, y: y + tip.y * scaleY };
  }

  draw(
    frame: Frame,
    light: Light,
    mark: Mark,
    poses: Record<string, number> = {},
    usual: Partial<FoePose> = {},
  ): void {
    const { x, y = 0, facing = -1, size = 1, alpha = 1 } = mark;
    const [steps, { view }] = [this.#steps, this];
    steps.goTo(x, frame.elapsed);
    const stride = steps.pace * Math.sin((TURN * steps.walked) / this.#stride);
    view.alpha = alpha;
    view.visible = alpha > 0.01;
    view.place(x, y + 2 * Math.abs(stride), (-facing * size) / LARGE, size / LARGE);
    if (!view.visible) return;
    const toSun = { x: -facing * light.toSun.x, y: light.toSun.y };
    this.#figure.light({ ...light, toSun }, frame.scale * view.scaleY);
    this.#figure.pose({ ...REST, ...usual, own: { ...poses, stride } }, frame.time);
  }

  destroy(): void {
    this.#figure.destroy();
  }
}

/** The player's own hero, in their Walker, gear and skin. */
export class HeroPlayer {
  readonly #figure = new HeroSideView(HERO_DENSITY);
  readonly view = this.#figure.rig.view;
  readonly #steps = new Steps();

  constructor(look: HeroLook, content: Content) {
    this.#figure.rig.wear(look, content);
    this.#figure.rig.pose = "rest";
  }

  get hand(): Point {
    const { x, scaleX, scaleY } = this.view;
    const { hand } = this.#figure;
    return { x: x + hand.x * scaleX, y: hand.y * scaleY };
  }

  draw(frame: Frame, light: Light): void {
    const { heroX, heroFacing, heroSize, heroReach } = frame.dials;
    const [figure, steps] = [this.#figure, this.#steps];
    steps.goTo(heroX, frame.elapsed);
    // It walks forward within its layer, which leaves its scarf trailing whichever way it faces.
    figure.x = steps.walked;
    figure.armed = heroReach < 0.15;
    const wide = heroFacing * heroSize;
    this.view.place(heroX - figure.x * wide, 0, wide, heroSize);
    const toSun = { x: heroFacing * light.toSun.x, y: light.toSun.y };
    figure.rig.light({ ...light, toSun }, frame.scale * heroSize);
    figure.draw(frame.time, this.#pose(heroReach), 4);
  }

  destroy(): void {
    this.#figure.rig.destroy();
  }

  /** Its Walker's own rest, with the legs walking and the weapon hand held up by `reach`. */
  #pose(reach: number): Pose {
    const { physique, poses } = this.#figure.rig.art;
    const [hipX, hipY, lean, nod, handX, handY, weapon, offX, offY, front, , back] = poses.rest;
    const { walked, pace } = this.#steps;
    const cycle = (TURN * walked) / (physique.leg * 3.4);
    const [swing, lift] = [
      Math.sin(cycle) * physique.leg * 0.85,
      Math.cos(cycle) * physique.leg * 0.36,
    ];
    return [
      hipX,
      hipY + pace * Math.abs(swing) * 0.16,
      lean + pace * 7 - reach * 5,
      nod - reach * 8,
      between(handX - pace * swing * 0.2, physique.arm * 1.62, reach),
      between(handY, -physique.arm * 1.15, reach),
      weapon,
      offX + pace * swing * 0.5,
      offY,
      between(front, swing, pace),
      -pace * Math.max(0, lift),
      between(back, -swing, pace),
      -pace * Math.max(0, -lift),
    ];
  }
}
