import type { HeroLook } from "../../play/gallery.ts";
import type { Content } from "../../sim/types/index.ts";
import type { Light } from "../figure.ts";
import { between, TURN } from "../maths.ts";
import { HeroRig } from "./rig.ts";

/** The hero from behind, on the road and on the title. Its origin is at the feet, and it is 100 tall. */
export class HeroBackView {
  readonly #rig = new HeroRig("back");
  readonly view = this.#rig.view;

  wear(look: HeroLook, content: Content | null): void {
    this.#rig.wear(look, content);
  }

  light(light: Light, scale: number): void {
    this.#rig.light(light, scale);
  }

  /** `pace` runs from standing at 0 to running at 1, `lean` from −1 to 1, and `flame` from 0 to 5. */
  draw(time: number, pace: number, lean: number, flame: number): void {
    const rig = this.#rig;
    const { physique, gait } = rig.art;
    const { leg, arm, girth } = physique;
    const cycle = (TURN * time) / gait.stride;
    const sway = Math.sin(cycle) * pace * gait.roll;
    rig.advance(time);
    rig.pose = pace > 0.5 ? "run" : "rest";
    rig.stride = Math.sin(cycle * (2 - gait.hop) - 0.6) * pace;
    rig.meter = rig.art.ownLamps ? Math.round(flame) : 0;
    const breath = Math.sin(time / 620) * (1 - pace);
    // Lowest as a foot takes the weight, and highest in the flight between two.
    const flight = Math.abs(Math.cos(cycle * (1 - gait.hop / 2) + 0.25 - gait.hop));
    const bounce = pace * (flight * 6.5 * gait.bounce - 3);
    const hipX = lean * 8 - sway * 1.6;
    const hipY = 1 - 2 * leg - bounce + Math.abs(lean) * 3;
    const tilt = lean * 0.3 + sway * 0.045;
    const spine = between(1, 0.9, pace) + breath * 0.012;
    const neckX = hipX + Math.sin(tilt) * physique.spine * spine;
    const neckY = hipY - Math.cos(tilt) * physique.spine * spine;

    for (let side = -1; side <= 1; side += 2) {
      const phase = cycle + ((side - 1) * (1 - gait.hop * 0.85) * TURN) / 4;
      // The heel kicks up toward the viewer, so the sole grows as it rises.
      const kick = pace * Math.max(0, (Math.sin(phase) + 0.35) / 1.35) ** 1.2;
      const footX = side * (between(12, 5, pace) * girth + kick * 5) - lean * 7 * (1 - kick);
      const footY = -4 - kick * (leg - 1) + pace * Math.cos(phase) * 2.5 - Math.max(0, bounce - 1);
      const kneeX = between(hipX + side * 5 * girth, footX, 0.55) + side * (1 + kick * 1.5);
      const kneeY = between(hipY, -4, 0.52) - kick * 1.5;
      rig.bone("thigh", leg, hipX + side * 4.5 * girth, hipY, kneeX, kneeY);
      rig.bone("shin", leg, kneeX, kneeY, footX, footY);
      rig.place("foot", footX, footY, side * kick * 0.3, girth + kick * 0.2, 1 + kick * 0.7);
    }

    const broad = 10 * (girth - 1);
    const pump = Math.sin(cycle + 0.4) * pace;
    const handX = neckX + broad + 35 + pump * 2.5;
    const handY = neckY + 11 + bounce * 0.6 + pump * 2 + lean * 7 + breath;
    for (let side = -1; side <= 1; side += 2) {
      const swing = -side * pump;
      const holdsLantern = side > 0 && !rig.art.ownLamps;
      const out = holdsLantern ? 22 : between(16, 21 + swing * 2, pace);
      const elbowX = neckX + side * (broad + out);
      const elbowY = holdsLantern ? handY + 5 : neckY + 19 - pace * 3 - swing * 5;
      const x = holdsLantern ? handX : elbowX + pump * 5;
      const y = holdsLantern ? handY : elbowY + between(14, 3 + swing * 9, pace);
      rig.bone("arm", arm, neckX + side * (broad + 10), neckY + 6, elbowX, elbowY);
      rig.bone("forearm", arm, elbowX, elbowY, x, y);
    }

    rig.place("torso", hipX, hipY, tilt, 1, spine);
    for (let strip = -1; strip <= 1; strip++) {
      const flap = pace * Math.sin(2 * cycle - 1.4 + strip * 1.1);
      const drift = 0.05 * Math.sin(time / 340 + strip) + (0.15 - strip * 0.02) * (1 - pace);
      const turn = -strip * (0.08 + pace * 0.13 + flap * 0.05) + lean * 0.42 - sway * 0.1 + drift;
      const length = between(1.12, 0.84, pace) + flap * 0.07;
      rig.place("cape", neckX + strip * 5 * girth, neckY + 1, turn, strip > 0 ? -1 : 1, length);
    }
    this.#sling(neckX, neckY, tilt + bounce * 0.012);
    rig.place("head", neckX, neckY + pace, tilt * 0.5 + lean * 0.12 - sway * 0.04);

    rig.show(time, lean);
    rig.scarf(neckX, neckY, tilt, TURN / 2 - 0.3 + lean * 0.35, pace);
    // A load on the back is nearer than the scarf.
    rig.costume?.place("load", hipX, hipY, tilt, 1, 1);
    rig.show(time, lean);
    rig.lantern(handX, handY + 1, flame);
    rig.end(neckX - 8, neckY + 6);
  }

  destroy(): void {
    this.#rig.destroy();
  }

  /**
   * Puts the weapon on the hero's back: a blade with its hilt up, and anything else with its head
   * over the shoulder.
   */
  #sling(x: number, y: number, tilt: number): void {
    const rig = this.#rig;
    const { kind } = rig.outfit;
    if (kind === "sword" || kind === "dagger") rig.place("weapon", x - 18, y - 11, tilt + 2.68);
    else if (kind === "bow") rig.place("weapon", x - 9, y + 8, tilt - 0.6, -1);
    else if (kind === "wand" || kind === "chakram") rig.place("weapon", x - 11, y + 6, tilt - 0.6);
    else rig.place("weapon", x - 1, y + 24, tilt - 0.52, -1);
  }
}
