import { isFighting } from "../../sim/phase.ts";
import type { Content, State } from "../../sim/types/index.ts";
import type { PoseName } from "../hero/poses.ts";
import { HeroSideView } from "../hero/side-view.ts";
import { arch, between, progress, pulse, smooth } from "../maths.ts";
import { Body } from "./body.ts";
import { Envelope } from "./envelope.ts";

/** One thing that the hero does: get `ready`, reach `pose` exactly at `contact`, hold it, and go home. */
export interface HeroAnimation {
  readonly pose: PoseName;
  readonly contact: number;
  readonly hold: number;
  readonly ready?: PoseName;
  readonly start?: number;
  /** Where the feet go, in units. */
  readonly x?: number;
  readonly y?: number;
  /** The height of the jump there. */
  readonly leap?: number;
  /** Eases into the pose on the joints' springs. Without it, the pose snaps, as a blow should. */
  readonly soft?: boolean;
}

const GUARDS: readonly PoseName[] = ["parry", "deflect", "braced"];
const HOMEWARD = 280;
/** The share of an animation's time that is spent in its `ready` pose. */
const READYING = 0.62;

/** The hero in the arena. */
export class HeroActor extends Body {
  readonly figure = new HeroSideView();
  /** Units that a blow pushes the hero back. */
  readonly recoil = new Envelope(70, 300);
  /** Turned to run away. */
  fleeing = false;
  /** Holding a beam off. */
  holding = false;

  #animation: HeroAnimation | null = null;
  #fromX = 0;
  #fromY = 0;
  #stance: PoseName = "steady";
  #flame = 0;
  #state: State | null = null;

  show(state: State, content: Content): void {
    const { hero, fight, flame, phase } = state;
    this.#state = state;
    this.wearStatuses(hero, content);
    const fighting = isFighting(phase);
    if (hero.health <= 0) this.#stance = "fallen";
    else if (!fighting || !fight) this.#stance = "rest";
    else this.#stance = this.dazed ? "dazed" : fight.stance;
    if (!fighting || hero.health <= 0) {
      this.elements.length = 0;
      this.shielded = this.dazed = false;
    }
    this.#flame = hero.health > 0 ? Math.max(2, flame) : 0;
  }

  get fallen(): boolean {
    return this.#stance === "fallen";
  }

  /** Whether the weapon is up against a blow. */
  guards(time: number): boolean {
    const { pose = "rest", contact = 0, hold = 0 } = this.#animation ?? {};
    return this.holding || (GUARDS.includes(pose) && time < contact + hold);
  }

  /** `fromX` is where it sets out from, if not from where it is. */
  perform(animation: HeroAnimation, fromX?: number): void {
    this.locate(animation.start ?? animation.contact);
    this.#fromX = fromX ?? this.figure.x + this.recoil.at(animation.start ?? animation.contact);
    this.#fromY = this.figure.y;
    this.#animation = animation;
  }

  settle(): void {
    this.#animation = null;
    this.fleeing = false;
    for (const envelope of [this.recoil, this.flash, this.ward]) envelope.clear();
  }

  locate(time: number): void {
    const { figure } = this;
    const animation = this.#animation;
    figure.x = -this.recoil.at(time);
    figure.y = 0;
    if (animation) {
      const { contact, start = contact, x = 0, y = 0, leap = 0 } = animation;
      const gone = smooth(
        progress(time, between(start, contact, 0.12), Math.max(contact, start + 60)),
      );
      const away = pulse(time, start, contact - start + animation.hold, HOMEWARD);
      figure.x += between(this.#fromX, x, gone) * away;
      figure.y =
        between(this.#fromY, y, gone) * away -
        leap * arch(gone) -
        Math.min(16, Math.abs(x) / 5) * arch(away);
    }
    this.x = figure.x;
    this.y = figure.y - 52;
  }

  draw(time: number, animationTime: number): void {
    const { figure } = this;
    const animation = this.#animation;
    let pose: PoseName | null = this.holding ? "withstand" : this.#stance;
    if (animation && time < animation.contact + animation.hold) {
      const { contact, start = contact, ready = animation.pose } = animation;
      const swung = progress(time, between(start, contact, READYING), contact);
      pose = swung > 0 ? animation.pose : ready;
      // After the hit-stop the springs take over again, and follow through.
      if (swung > 0 && !animation.soft && time < contact + 110) {
        figure.snap(ready, animation.pose, swung * swung);
        pose = null;
      }
    }
    if (this.#state) {
      figure.rig.meter = this.fallen ? 0 : (figure.rig.art.meter?.(this.#state) ?? 0);
      figure.rig.costume?.follow?.(this.#state, time);
    }
    figure.drinking = pose === "drink";
    figure.rig.view.scaleX = this.fleeing ? -1 : 1;
    figure.rig.flash = this.flash.at(time);
    figure.rig.jolt = Math.min(1, this.recoil.at(time) / 10);
    figure.draw(animationTime, pose, this.#flame);
  }
}
