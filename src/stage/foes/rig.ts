import type { FoeFigure, FoePose, Light } from "../figure.ts";
import { Layer } from "../layer.ts";
import type { Point } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import { WHITE } from "../paint/tints.ts";
import { type Joint, placeBones, jointsFor } from "./posing.ts";
import { type Skeleton, whereIs } from "./skeleton.ts";
import type { Part } from "./strokes.ts";
import type { Textures } from "./textures.ts";

/**
 * For the far, middle and near planes: how much of the rim's colour is mixed into the body, and
 * into its edge.
 */
const PLANES = [
  [0.07, 0.8],
  [0, 1],
  [0, 0.7],
] as const;

interface Piece {
  readonly picture: Picture;
  readonly joint: Joint;
}

function piecesOf(joints: readonly Joint[], pictures: ReadonlyMap<Part, Picture>): Piece[] {
  return joints.flatMap((joint) => {
    const picture = pictures.get(joint.bone.part);
    return picture ? { picture, joint } : [];
  });
}

/**
 * One foe on the stage. Each plane is drawn in the rim's colour and then in ink, and the glowing
 * parts go on top.
 */
export class FoeRig implements FoeFigure {
  readonly view = new Layer();
  readonly box: FoeFigure["box"];
  readonly reach: FoeFigure["reach"];
  readonly joints: readonly Joint[];
  readonly #skeleton: Skeleton;
  readonly #planes: { pieces: Piece[]; haze: number; shine: number; near: boolean }[];
  readonly #lights: Piece[];
  /** Takes the near plane and the lights. */
  #front = this.view;
  #release: (() => void) | null;
  #light: Light = { ink: 0, rim: WHITE, accent: WHITE, toSun: { x: 0, y: 0 } };
  #scale = 1;

  constructor(skeleton: Skeleton, textures: Textures, release: () => void) {
    this.#skeleton = skeleton;
    this.#release = release;
    this.box = skeleton.box;
    this.reach = skeleton.reach;
    this.joints = jointsFor(skeleton.bones);
    this.#planes = PLANES.map(([haze, shine], plane) => {
      const joints = this.joints.filter(({ bone }) => bone.plane === plane);
      return { pieces: piecesOf(joints, textures.ink), haze, shine, near: plane === 2 };
    });
    this.#lights = piecesOf(this.joints, textures.glow);
  }

  /** Puts a layer between its middle plane and its near one. */
  enclose(layer: Layer): void {
    this.#front = new Layer();
    this.view.children = [layer, this.#front];
  }

  /** Where its `tip` is in the pose last drawn. */
  get tip(): Point {
    const {
      tip: [bone, at],
      size,
    } = this.#skeleton;
    const joint = this.joints[bone];
    const [x, y] = joint ? whereIs(joint, at) : at;
    return { x: x * size, y: -y * size };
  }

  light(light: Light, scale: number): void {
    this.#light = light;
    this.#scale = scale;
  }

  pose(pose: FoePose, time: number): void {
    // The idle gives way to a blow, so that contact is exactly at `reach`.
    const life = Math.max(0, 1 - Math.max(pose.strike, pose.death));
    placeBones(this.#skeleton.bones, this.joints, pose, time / 1000, life);
    const { ink, rim, toSun } = this.#light;
    for (const { pieces, haze, shine, near } of this.#planes) {
      const layer = near ? this.#front : this.view;
      const edge = mix(mix(ink, rim, shine), WHITE, pose.flash);
      this.#pass(layer, pieces, edge, 1, toSun.x / this.#scale, toSun.y / this.#scale);
      this.#pass(layer, pieces, mix(mix(ink, rim, haze), WHITE, pose.flash), 1, 0, 0);
    }
    const ember = 0.9 + 0.1 * Math.sin(time / 400) - 0.45 * pose.reel;
    const lit = Math.min(1, ember + pose.windUp + pose.call) * (1 - pose.death);
    this.#pass(this.#front, this.#lights, WHITE, lit, 0, 0);
    this.#end();
  }

  destroy(): void {
    this.#release?.();
    this.#release = null;
    this.#end();
  }

  #end(): void {
    this.view.end();
    if (this.#front !== this.view) this.#front.end();
  }

  #pass(
    layer: Layer,
    pieces: readonly Piece[],
    tint: number,
    alpha: number,
    x: number,
    y: number,
  ): void {
    const { size } = this.#skeleton;
    for (const { picture, joint } of pieces) {
      const wide = joint.wide * size;
      const tall = joint.tall * size;
      layer.lay(
        picture,
        x + joint.x * size,
        y - joint.y * size,
        wide * joint.cos,
        wide * joint.sin,
        -tall * joint.sin,
        tall * joint.cos,
        tint,
        alpha * joint.alpha,
      );
    }
  }
}
