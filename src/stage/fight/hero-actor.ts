import { isFighting } from "../../sim/phase.ts";
import type { Content, State } from "../../sim/types/index.ts";
import { Duellist } from "../hero/duellist.ts";
import { type PoseName, POSES } from "../hero/poses.ts";
import { arch, between, progress, pulse, smooth } from "../maths.ts";
import { Body } from "./body.ts";
import { Swell } from "./swell.ts";

/** One thing that the hero does: get `ready`, reach `pose` exactly at `contact`, hold it, and go home. */
export interface Deed {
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
  /** Lets the springs find the pose, where a blow would snap to it. */
  readonly soft?: boolean;
}

const HOMEWARD = 280;
/** The share of a deed's time that goes to getting ready. */
const READYING = 0.62;

/** The hero in the arena. */
export class HeroActor extends Body {
  readonly figure = new Duellist();
  /** Units that a blow pushes the hero back. */
  readonly recoil = new Swell(70, 300);
  /** Turned to run away. */
  fleeing = false;

  #deed: Deed | null = null;
  #fromX = 0;
  #fromY = 0;
  #stance: PoseName = "steady";
  #flame = 0;

  show({ hero, fight, flame, phase }: State, content: Content): void {
    this.wearStatuses(hero, content);
    const fighting = isFighting(phase);
    if (hero.health <= 0) this.#stance = "fallen";
    else if (!fighting || !fight) this.#stance = "rest";
    else this.#stance = this.dazed ? "dazed" : fight.stance;
    if (!fighting || hero.health <= 0) {
      this.elements = [];
      this.shielded = this.dazed = false;
    }
    this.#flame = hero.health > 0 ? Math.max(2, flame) : 0;
  }

  get fallen(): boolean {
    return this.#stance === "fallen";
  }

  /** `fromX` is where it sets out from, if not from where it is. */
  perform(deed: Deed, fromX?: number): void {
    this.locate(deed.start ?? deed.contact);
    this.#fromX = fromX ?? this.figure.x + this.recoil.at(deed.start ?? deed.contact);
    this.#fromY = this.figure.y;
    this.#deed = deed;
  }

  settle(): void {
    this.#deed = null;
    this.fleeing = false;
    for (const swell of [this.recoil, this.flash, this.ward]) swell.clear();
  }

  locate(time: number): void {
    const { figure } = this;
    const deed = this.#deed;
    figure.x = -this.recoil.at(time);
    figure.y = 0;
    if (deed) {
      const { contact, start = contact, x = 0, y = 0, leap = 0 } = deed;
      const gone = smooth(
        progress(time, between(start, contact, 0.12), Math.max(contact, start + 60)),
      );
      const away = pulse(time, start, contact - start + deed.hold, HOMEWARD);
      figure.x += between(this.#fromX, x, gone) * away;
      figure.y =
        between(this.#fromY, y, gone) * away -
        leap * arch(gone) -
        Math.min(16, Math.abs(x) / 5) * arch(away);
    }
    this.x = figure.x;
    this.y = figure.y - 52;
  }

  draw(time: number, felt: number): void {
    const { figure } = this;
    const deed = this.#deed;
    let pose: PoseName | null = this.#stance;
    if (deed && time < deed.contact + deed.hold) {
      const { contact, start = contact, ready = deed.pose } = deed;
      const swung = progress(time, between(start, contact, READYING), contact);
      pose = swung > 0 ? deed.pose : ready;
      // After the hit-stop the springs take over again, and follow through.
      if (swung > 0 && !deed.soft && time < contact + 110) {
        figure.snap(POSES[ready], POSES[deed.pose], swung * swung);
        pose = null;
      }
    }
    figure.drinking = pose === "drink";
    figure.puppet.view.across = this.fleeing ? -1 : 1;
    figure.puppet.flash = this.flash.at(time);
    figure.puppet.jolt = Math.min(1, this.recoil.at(time) / 10);
    figure.draw(felt, pose && POSES[pose], this.#flame);
  }
}
