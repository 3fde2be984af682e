import { Container, Sprite, type Texture } from "pixi.js";
import type { FoeFigure, FoePose, Light } from "../figure.ts";
import { mix } from "../paint/colour.ts";
import { WHITE } from "../paint/tints.ts";
import { type Joint, placeBones, jointsFor, REST } from "./posing.ts";
import type { Skeleton } from "./skeleton.ts";
import type { Part } from "./strokes.ts";
import type { Textures } from "./textures.ts";

/** For the far, middle and near layers: how much of the rim's colour is in the ink, and in the rim. */
const LAYERS = [
  [0.07, 0.8],
  [0, 1],
  [0, 0.7],
] as const;

/** One foe on the stage: each layer once in the rim's colour and once in ink, and then its lights. */
export class Puppet implements FoeFigure {
  readonly view = new Container();
  readonly box: FoeFigure["box"];
  readonly reach: FoeFigure["reach"];
  readonly #skeleton: Skeleton;
  readonly #joints: readonly Joint[];
  readonly #sprites: { sprite: Sprite; joint: Joint }[] = [];
  readonly #layers: { rim: Container; ink: Container; haze: number; shine: number }[];
  readonly #lights: Container;
  readonly #release: () => void;
  #ink = 0;
  #rim = WHITE;
  #flash = 0;

  constructor(skeleton: Skeleton, textures: Textures, release: () => void) {
    this.#skeleton = skeleton;
    this.#release = release;
    this.box = skeleton.box;
    this.reach = skeleton.reach;
    this.#joints = jointsFor(skeleton.bones);
    this.#layers = LAYERS.map(([haze, shine], layer) => {
      const joints = this.#joints.filter(({ bone }) => bone.layer === layer);
      return {
        rim: this.#pass(joints, textures.ink),
        ink: this.#pass(joints, textures.ink),
        haze,
        shine,
      };
    });
    this.#lights = this.#pass(this.#joints, textures.glow);
    this.pose(REST, 0);
  }

  light({ ink, rim, toSun }: Light, scale: number): void {
    this.#ink = ink;
    this.#rim = rim;
    for (const layer of this.#layers) layer.rim.position.set(toSun.x / scale, toSun.y / scale);
    this.#tint();
  }

  pose(pose: FoePose, time: number): void {
    // The idle gives way to a blow, so that contact is exactly at `reach`.
    const life = Math.max(0, 1 - Math.max(pose.strike, pose.death));
    placeBones(this.#skeleton.bones, this.#joints, pose, time / 1000, life);
    for (const { sprite, joint } of this.#sprites) {
      sprite.position.set(joint.x, -joint.y);
      sprite.scale.set(joint.wide, joint.tall);
      sprite.rotation = joint.turn;
      sprite.alpha = joint.alpha;
    }
    const ember = 0.9 + 0.1 * Math.sin(time / 400) - 0.45 * pose.reel;
    this.#lights.alpha = Math.min(1, ember + pose.windUp + pose.call) * (1 - pose.death);
    this.#flash = pose.flash;
    this.#tint();
  }

  destroy(): void {
    if (this.#sprites.splice(0).length > 0) this.#release();
    this.view.destroy({ children: true });
  }

  #pass(joints: readonly Joint[], textures: ReadonlyMap<Part, Texture>): Container {
    const pass = this.view.addChild(new Container({ scale: this.#skeleton.size }));
    for (const joint of joints) {
      const texture = textures.get(joint.bone.part);
      if (texture) this.#sprites.push({ sprite: pass.addChild(new Sprite(texture)), joint });
    }
    return pass;
  }

  #tint(): void {
    for (const { rim, ink, haze, shine } of this.#layers) {
      rim.tint = mix(mix(this.#ink, this.#rim, shine), WHITE, this.#flash);
      ink.tint = mix(mix(this.#ink, this.#rim, haze), WHITE, this.#flash);
    }
  }
}
