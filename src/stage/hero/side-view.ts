import { between, DEGREE, follow, TURN } from "../maths.ts";
import { shapes } from "../vfx/shapes.ts";
import { type Pose, type PoseName, POSES } from "./poses.ts";
import { HeroRig } from "./rig.ts";
import type { PartName } from "./wardrobe.ts";

/** Radians a millisecond, and a damping that leaves a little overshoot. */
const STIFFNESS = 0.024;
const DAMPING = 0.68;
const ANKLE = 4;

/** The hero from the side, facing right. Every joint follows its pose on a spring. */
export class HeroSideView {
  readonly rig: HeroRig;
  /**
   * Where the feet are. The figure moves within its layer, and not with it, so that the scarf
   * trails behind.
   */
  x = 0;
  y = 0;
  /** False while a chakram is in the air. */
  armed = true;
  /** Shows a flask in the free hand. */
  drinking = false;

  /** Where its weapon hand was last drawn. */
  readonly hand = { x: 0, y: 0 };

  readonly #joints: [...Pose] = [...POSES.steady];
  readonly #speeds = new Float32Array(POSES.steady.length);
  #lastX = 0;
  #rush = 0;

  /** `density` is its texture's pixels to a unit, for a figure that is shown large. */
  constructor(density?: number) {
    this.rig = new HeroRig("side", density);
  }

  /**
   * Sets every joint to an exact blend of two poses, bypassing the springs, so that a swing lands
   * on time.
   */
  snap(before: PoseName, after: PoseName, share: number): void {
    const { [before]: from, [after]: to } = this.rig.art.poses;
    this.rig.pose = after;
    for (let i = 0; i < to.length; i++) this.#joints[i] = between(from[i] ?? 0, to[i] ?? 0, share);
    this.#speeds.fill(0);
  }

  /** A pose is one of the Walker's own, by name, or any other. With none, the joints stay as snapped. */
  draw(time: number, pose: PoseName | Pose | null, flame: number): void {
    const { rig, x, y } = this;
    const { physique, gait, poses } = rig.art;
    rig.advance(time);
    const { elapsed } = rig;
    if (pose) this.#spring(typeof pose === "string" ? poses[(rig.pose = pose)] : pose, elapsed);
    if (elapsed > 0) {
      const speed = Math.tanh((this.x - this.#lastX) / elapsed);
      this.#rush = follow(this.#rush, speed, elapsed, 70);
      this.#lastX = this.x;
    }

    rig.x = x;
    rig.stride = this.#rush;
    const joints = this.#joints;
    const upright = Math.min(1, -joints[1] / (1.3 * physique.leg)) ** 2;
    const breath = Math.sin((time * gait.breath[0]) / 380) * upright * gait.breath[1];
    const lean = (joints[2] + breath * 1.2) * DEGREE;
    const hipX = x + joints[0];
    const hipY = y + joints[1] + breath * 0.9;
    const neckX = hipX + Math.sin(lean) * physique.spine;
    const neckY = hipY - Math.cos(lean) * physique.spine;
    const shoulderX = between(hipX, neckX, 0.8);
    const shoulderY = between(hipY, neckY, 0.8);
    const handX = shoulderX + joints[4];
    const handY = shoulderY + joints[5] + Math.sin(time / 380 - 1) * upright;
    this.hand.x = handX;
    this.hand.y = handY;
    const offX = shoulderX + joints[7];
    const offY = shoulderY + joints[8];
    const nod = lean + joints[3] * DEGREE;
    const gust = Math.abs(this.#rush);

    for (let strip = 2; strip >= 0; strip--) {
      const flutter =
        Math.sin(time / 230 - strip * 1.2) * 0.06 + Math.sin(time / 50 - strip) * 0.1 * gust;
      const spread = (0.1 + strip * 0.27 + flutter) * between(0.15, 1, upright);
      const turn = Math.max(lean * 0.95, 0) + spread + this.#rush * (0.6 - strip * 0.14);
      rig.place("cape", neckX - 3, neckY + 2, turn, 1, 0.92 + strip * 0.07);
    }
    this.#reach("arm", "forearm", physique.arm, shoulderX, shoulderY, offX, offY, 1);
    this.#leg(hipX - 1, hipY, x + joints[11], y + joints[12]);
    rig.place("torso", hipX, hipY, lean);
    this.#leg(hipX + 1, hipY, x + joints[9], y + joints[10]);
    rig.place("head", neckX, neckY, nod);
    const turn = joints[6] * DEGREE + breath * 0.025;
    if (this.armed)
      rig.place("weapon", handX, handY, rig.outfit.kind === "bow" ? turn * 0.6 : turn);
    this.#reach("arm", "forearm", physique.arm, shoulderX, shoulderY, handX, handY, 1);

    rig.show(time, lean);
    rig.scarf(neckX + 1, neckY + 1, nod, TURN / 2 - 0.1 * (1 - gust) + 0.4 * (1 - upright), gust);
    rig.lantern(hipX - 8 * physique.girth, Math.min(hipY - 8, y - 20), flame);
    const cos = Math.cos(nod) * physique.head;
    const sin = Math.sin(nod) * physique.head;
    const blink = time % 3700 < 110 ? 0.2 : 1;
    rig.eye(neckX + 8 * cos + 10 * sin, neckY + 8 * sin - 10 * cos, nod + 0.2, upright * blink);
    if (this.drinking) {
      rig.glow.put(shapes().flame, offX + 3, offY - 4, 7, 9, 0x9fe08a, 1, 2.5);
      rig.glow.put(shapes().glow, offX + 3, offY - 4, 20, 20, 0x9fe08a, 0.7);
    }
    rig.end(neckX, neckY);
  }

  #spring(pose: Pose, elapsed: number): void {
    const stiffness = STIFFNESS * this.rig.art.gait.quickness;
    for (let i = 0; i < pose.length; i++) {
      let at = this.#joints[i] ?? 0;
      let speed = this.#speeds[i] ?? 0;
      for (let left = elapsed; left > 0; left -= 8) {
        const step = Math.min(8, left);
        speed += stiffness * (stiffness * ((pose[i] ?? 0) - at) - 2 * DAMPING * speed) * step;
        at += speed * step;
      }
      this.#joints[i] = at;
      this.#speeds[i] = speed;
    }
  }

  #leg(hipX: number, hipY: number, x: number, y: number): void {
    this.#reach("thigh", "shin", this.rig.art.physique.leg, hipX, hipY, x, y - ANKLE, -1);
    const size = Math.sqrt(this.rig.art.physique.girth);
    this.rig.place("foot", x, y - ANKLE, Math.min(1, (this.y - y) / 14), size);
  }

  /** Two equal bones from a joint to a target. `bend` is 1 for an elbow and −1 for a knee. */
  #reach(
    upper: PartName,
    lower: PartName,
    length: number,
    x: number,
    y: number,
    toX: number,
    toY: number,
    bend: number,
  ): void {
    const dx = toX - x;
    const dy = toY - y;
    const out = bend * Math.sqrt(Math.max(0, length ** 2 / (dx * dx + dy * dy + 1) - 0.25));
    const jointX = x + dx / 2 - dy * out;
    const jointY = Math.min(y + dy / 2 + dx * out, this.y - ANKLE);
    this.rig.bone(upper, length, x, y, jointX, jointY);
    this.rig.bone(lower, length, jointX, jointY, toX, toY);
  }
}
