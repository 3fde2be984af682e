import type { State } from "../../sim/types/index.ts";
import { Envelope } from "../fight/envelope.ts";
import {
  arch,
  between,
  clamp,
  DEGREE,
  follow,
  type Point,
  progress,
  smooth,
  TURN,
} from "../maths.ts";
import { Costume } from "./costume.ts";

const FORE = "in bite -46 -16 20 | in cover -26 0 10 | in bay -30 50 30 | in down -62 -22 40";
const HIND = "in bite 62 0 20 | in cover 14 0 0 | in bay -16 10 0 | in down -62 112 -120";

/** It is drawn about the middle of its body, which is this far above the ground when it stands. */
const HEIGHT = 36;

export const HOUND = {
  side: `
hound: limb -20 3 7, -6 4 5.6, 8 1 10, 17 1 9.6 | fur 5 3.4 150 | limb 20 -6, 8 -10, -4 -2 | fur 6 3 130 3 | pale shape 25 6, 26.4 -1, 21 -8; 21.4 -1,
  etch limb 2 4, 15 5 | etch slits 9 4.4 -100
  tail: strand -25 6 2.6, -31 12 2.2, -33 21 1.8, -28 30 0 | fur 6 2.6 40 | pale limb -32.6 22 1.8, -28 31 0 | sway 9 9 | loose 0.8 | in bite -40 -20 -10 | in cover -20 -20 | in bay -80 -20 | in down -70 -10
  farFore: strand 11 -4 4.6, 9 -19 2.4, 9 -32 1.7, 13 -35 1.9 | gait 44 -20 30 | loose 0.6 | ${FORE}
  farHind: strand -16 1 6, -10 -14 3.4, -19 -24 1.9, -16 -35 1.7 | limb -16 -35 1.7, -12 -35.4 | gait -40 20 | loose 0.6 | ${HIND}
  fore: strand 18 -3 5, 17 -19 2.6, 20 -32 1.8, 24 -35 2 | gait 54 -24 30 | loose 0.5 | ${FORE}
  hind: strand -21 2 7, -18 -14 3.6, -30 -23 2, -30 -35 1.8 | limb -30 -35 1.8, -26 -35.4 | gait -50 24 | loose 0.5 | ${HIND}
  neck: at 18 4 | near | limb 17 3 8, 25 14 5.6, 29 21 5 | fur 6 3 140 | dye limb 19.6 16 1.7, 29.6 10.6 | pale oval 30.6 8 1.7 | sway 2 1.7 | loose 0.9 | in bite 48 | in cover 52 | in bay -26 | in down 74
    head: at 29 21 | near | shape 24 24, 31 28, 37 24.6, 48 22.4, 49.6 20; 46 18.4; 30 16, | oval 48.6 21.6 1.8 | eye 35 23 1.7 -15 | sway 3 1.1 | loose 0.8 | in bite -52 | in cover -44 | in down -62
      jaw: at 32 18 | limb 31 18 2.8, 39 17 1.7, 46 17 1 | pale spikes 2.4 3.6 90 | loose 0.5 | in bite 38 | in cover 18 | in bay 24
      ear: at 27 26 | near | shape 31 26; 27 34, 22 39; 22.6 31, 24 22; | etch limb 26.6 26 1, 24 34 0 | sway 5 2.3 | gait -14 | loose 0.9 | in bite -44 | in cover -34 | in down -60`,
  // From three quarters behind, since a dog seen end on is no dog.
  back: `
hound: limb -7 -5 8.4, 1 -1 6.4, 9 3 8.4 | fur 4 3 140 | etch limb 2 4, 11 7 | etch slits 7 4 -100
  fore: strand 7 0 3.4, 6 -13 2, 7 -23 1.7 | gait 26 -20
  fore: strand 13 1 3.6, 14 -12 2.1, 15 -22 1.8 | gait 34 -24
  neck: at 10 6 | limb 10 5 6.6, 14 15 4.4 | dye limb 8 14 1.6, 18.4 10.6 | sway 4 1.6 | gait 6 | loose 1
    head: at 15 17 | near | oval 15 19 5.8 5.2 | limb 18 19 3.4, 27 21 1.8
      ear: at 12 22 | limb 12 22 2.6, 10 27 2.2, 8 33 0 | gait -14 | loose 1
      ear: at 17 23 | limb 17 23 2.4, 17 28 2, 16 34 0 | gait -14 | loose 1
  hind: strand -3 -7 5, 0 -17 3, -4 -25 1.9, -3 -33 2.1 | near | gait -24 20 -10
  hind: strand -10 -6 5.6, -10 -17 3.2, -15 -25 2, -14 -34 2.2 | near | gait -32 24 -10
  tail: strand -12 0 2.4, -19 4 2.2, -24 11 1.8, -23 20 0 | near | fur 5 2.6 40 | pale limb -24 12 1.7, -23 22 0 | sway 14 11 | loose 0.8`,
};

/** How far its body sinks, and how many degrees its nose dips, in each pose. */
const CARRIAGE = {
  stand: [0, 0],
  bite: [0, -8],
  cover: [3, 4],
  bay: [0, -16],
  down: [26, 0],
} as const;

type HoundPose = keyof typeof CARRIAGE;

/** How far it stands ahead of where its keeper's feet would be. */
const AHEAD = 20;
/** From its middle to its teeth. */
const REACH = 48;
const HOMEWARD = 340;
/** Milliseconds for one bound. */
const BOUND = 400;
/** The keeper's poses in which it keeps to her side. It holds its ground when she attacks. */
const AT_HEEL = ["run", "rest", "steady"];

/** A leap to a point and back. Times are on the game's clock. */
interface Leap extends Point {
  readonly from: Point;
  readonly pose: HoundPose;
  readonly start: number;
  readonly contact: number;
  readonly hold: number;
}

/** The Houndkeeper's costume, which brings the hound. */
export class HoundCostume extends Costume {
  readonly #flash = new Envelope(0, 160);
  #stance: HoundPose = "stand";
  #leap: Leap | null = null;
  #time = 0;
  #home: number | null = null;
  #x = 0;
  #y = 0;
  #sink = 0;
  #dip = 0;
  #pace = 0;

  /** The middle of its body. */
  get middle(): Point {
    return { x: this.#x, y: this.#y - HEIGHT };
  }

  /** Leaps so that its teeth meet `wound` at `contact`. */
  bite(wound: Point, start: number, contact: number): void {
    const y = Math.min(-12, wound.y + HEIGHT + 14);
    this.#leap = {
      from: { x: this.#x, y: this.#y },
      pose: "bite",
      x: wound.x - REACH,
      y,
      start,
      contact,
      hold: 190,
    };
  }

  /** Rears up into a blow that was meant for its keeper. */
  take(time: number, mayFlash: boolean): void {
    this.#leap = {
      from: { x: this.#x, y: this.#y },
      pose: "bay",
      x: AHEAD - 8,
      y: -18,
      start: time - 60,
      contact: time,
      hold: 200,
    };
    if (mayFlash) this.#flash.set(time, 0.9, 60);
  }

  override follow({ hero, fight }: State, time: number): void {
    const hound = fight?.companions?.find(({ kind }) => kind === "hound");
    const isOver = !fight?.foes.some(({ health }) => health > 0);
    const lies = hero.health <= 0 || (hound?.health === 0 && !isOver);
    this.#stance = lies ? "down" : hound?.covers && !isOver ? "cover" : "stand";
    // The game's clock goes back when another game begins.
    if (time < this.#time) this.#leap = null;
    this.#time = time;
  }

  override drawApart(): void {
    const { rig } = this;
    const { pose, stride, flash } = rig;
    rig.flash = this.#flash.at(this.#time);
    if (rig.facing === "side") this.#fromSide();
    else this.#fromBehind();
    rig.show(rig.time, 0);
    Object.assign(rig, { pose, stride, flash });
  }

  #fromBehind(): void {
    const { rig } = this;
    const cycle = (TURN * rig.time) / BOUND;
    const pace = (this.#pace = follow(this.#pace, rig.pose === "run" ? 1 : 0, rig.elapsed, 130));
    const x = -47 + 4 * pace * Math.sin(rig.time / 900);
    const y = -2 - HEIGHT - pace * 5 * (1 + Math.sin(cycle));
    rig.stride = pace * Math.sin(cycle);
    this.place(
      "hound",
      x,
      y,
      0.06 * pace * Math.cos(cycle / 2),
      1,
      1 + 0.07 * pace * Math.cos(cycle),
    );
  }

  #fromSide(): void {
    const { rig } = this;
    const { elapsed } = rig;
    const time = this.#time;
    const was = this.#home ?? rig.x;
    const heels = AT_HEEL.includes(rig.pose) && this.#stance !== "down";
    const home = (this.#home = follow(
      was,
      heels ? rig.x : 0,
      elapsed,
      rig.pose === "run" ? 40 : 260,
    ));
    let pose = rig.pose === "victory" && this.#stance === "stand" ? "bay" : this.#stance;
    this.#x = home + AHEAD;
    this.#y = 0;
    let runs = elapsed > 0 ? clamp(Math.abs(home - was) / elapsed / 0.12) : this.#pace;
    const leap = this.#leap;
    if (leap) {
      const { from, start, contact, hold } = leap;
      const gone = progress(time, start, contact);
      const back = progress(time, contact + hold, contact + hold + HOMEWARD);
      const away = 1 - smooth(back);
      this.#x = between(this.#x, between(from.x, leap.x, gone), away);
      this.#y = between(from.y, leap.y, gone) * away - 12 * (arch(gone) + arch(away));
      if (back === 0) pose = leap.pose;
      else if (back < 1 && pose !== "down") runs = 1;
    }
    const [sink, dip] = CARRIAGE[pose];
    const cycle = (TURN * rig.time) / BOUND;
    const pace = (this.#pace = follow(this.#pace, runs, elapsed, 60));
    this.#sink = follow(this.#sink, sink, elapsed, 70);
    this.#dip = follow(this.#dip, dip, elapsed, 50);
    rig.pose = pose;
    rig.stride = pace * Math.sin(cycle);
    const y = this.#y + this.#sink - HEIGHT - 3 * pace * (1 + Math.cos(cycle));
    const pant = 1 + 0.015 * Math.sin(rig.time / 130);
    this.place("hound", this.#x, y, (this.#dip + 5 * pace * Math.cos(cycle)) * DEGREE, 1, pant);
  }
}
