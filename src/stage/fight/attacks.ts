import type { Element, Skill, WeaponKind } from "../../sim/types/index.ts";
import type { PoseName } from "../hero/poses.ts";
import { arch, between, type Point, progress } from "../maths.ts";
import { elementTint, WHITE } from "../paint/tints.ts";
import { shockwave } from "../vfx/forces.ts";
import { shapes } from "../vfx/shapes.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Body } from "./body.ts";
import type { HeroActor } from "./hero-actor.ts";
import { dust } from "./impacts.ts";
import { drawMissile } from "./marks.ts";

/** A weapon's ready pose, contact pose and reach. A reach of 0 means that it is a ranged weapon. */
const STYLES: Readonly<Record<WeaponKind, readonly [PoseName, PoseName, number]>> = {
  sword: ["raise", "slash", 78],
  dagger: ["coil", "thrust", 70],
  axe: ["raise", "smash", 76],
  hammer: ["leap", "smash", 74],
  spear: ["coil", "thrust", 112],
  scythe: ["raise", "slash", 88],
  bow: ["aim", "loose", 0],
  staff: ["gather", "cast", 0],
  wand: ["raise", "cast", 0],
  chakram: ["raise", "cast", 0],
};

const HEAVY_LEAP = 46;
const HAND = { x: 44, y: -70 };
/** The share of a throw's time that passes before it leaves the hand. */
const RELEASE = 0.5;
const CHAKRAM_RETURN = 260;

/** Where a weapon meets a foe: toward its near side, and not far up a giant. */
export function woundOf({ x, y, across, down }: Body): Point {
  return { x: x - across * 0.3, y: Math.max(y, y + down - 80) };
}

/** The hero's blows and throws. */
export class Attacks {
  readonly #hero: HeroActor;
  readonly #sparks: Sparks;
  #shot: { kind: WeaponKind | "flask"; to: Point; from: number; until: number } | null = null;
  #element: Element | null = null;
  #heavy = false;
  #flask = false;
  /** Blows of this skill so far, the one that is on its way included. */
  #blows = 0;
  #contact = 0;
  #leap = HEAVY_LEAP;

  constructor(hero: HeroActor, sparks: Sparks) {
    this.#hero = hero;
    this.#sparks = sparks;
  }

  get tint(): number {
    return this.#element ? elementTint(this.#element) : this.#hero.figure.rig.trail;
  }

  get heavy(): boolean {
    return this.#heavy;
  }

  /** Starts an attack that lands exactly at `contact`. With no skill it is a counter or a finisher. */
  begin(
    skill: Skill | undefined,
    target: Body,
    start: number,
    contact: number,
    leap = HEAVY_LEAP,
  ): void {
    this.#leap = leap;
    this.#element = skill?.element ?? null;
    this.#heavy = !skill || skill.tags.includes("heavy");
    this.#flask = !!skill?.tags.includes("supply");
    this.#blows = 0;
    this.#contact = contact;
    this.#swing(target, start, contact);
  }

  /** The hits that follow get no swing of the weapon, since something else is seen to deal them. */
  standBy(element: Element | null, heavy: boolean): void {
    this.#element = element;
    this.#heavy = heavy;
    this.#contact = Infinity;
  }

  /** The hero only points the way, and an apparition deals the hits. */
  command(skill: Skill, start: number, contact: number): void {
    this.standBy(skill.element ?? null, true);
    this.#hero.perform({
      ready: "victory",
      pose: skill.hit ? "cast" : "braced",
      start,
      contact,
      hold: 420,
    });
  }

  /**
   * Call it for each hit. `begin` has animated only the first, so each later one gets a quick swing
   * here.
   */
  land(target: Body, time: number): void {
    if (time > this.#contact + 1) this.#swing(target, time - 50, time);
  }

  clear(): void {
    this.#shot = null;
  }

  draw(time: number): void {
    const shot = this.#shot;
    const { figure } = this.#hero;
    figure.armed = true;
    if (!shot || time < shot.from) return;
    const { solid } = this.#sparks;
    const { streak, shard, crescent } = shapes();
    const { to, kind, until } = shot;
    const { tint } = this;
    const back = progress(time, until, until + (kind === "chakram" ? CHAKRAM_RETURN : 0));
    if (back === 1) return;
    const share = progress(time, shot.from, until) - back;
    const x = between(HAND.x, to.x, share);
    const y = between(HAND.y, to.y, share) - 40 * arch(back);
    if (kind === "chakram") {
      figure.armed = false;
      figure.rig.place(
        "weapon",
        x - 11 * Math.sin(time / 25),
        y + 11 * Math.cos(time / 25),
        time / 25,
      );
      for (let half = 0; half < 2; half++)
        solid.put(crescent, x, y, 26, 26, tint, 1, time / 25 + half * Math.PI);
    } else if (kind === "bow") {
      const turn = Math.atan2(to.y - HAND.y, to.x - HAND.x);
      const tail = Math.min(50, (x - HAND.x) / 2 + 12);
      solid.put(
        streak,
        x - tail * Math.cos(turn),
        y - tail * Math.sin(turn),
        tail,
        3,
        tint,
        0.9,
        turn,
      );
      solid.put(shard, x, y, 11, 11, WHITE, 1, turn);
    } else {
      const size = this.#heavy ? 16 : kind === "staff" ? 12 : 9;
      drawMissile(
        this.#sparks,
        this.#element ?? figure.rig.outfit.element ?? "dawn",
        tint,
        HAND,
        to,
        share,
        size,
      );
    }
  }

  #swing(target: Body, start: number, contact: number): void {
    const hero = this.#hero;
    const sparks = this.#sparks;
    const { outfit, art } = hero.figure.rig;
    const { kind } = outfit;
    const style = STYLES[this.#flask ? "wand" : kind];
    const own = style[2] > 0 && !this.#heavy ? art.blow : undefined;
    const [ready, pose] = own ?? style;
    const reach = style[2] + (own?.[2] ?? 0);
    const to = woundOf(target);
    const backhand = this.#blows++ % 2 === 1;
    const { tint } = this;
    if (reach === 0) {
      const from = between(start, contact, this.#blows > 1 ? 0 : RELEASE);
      hero.perform({ ready, pose, start, contact: from, hold: 300 });
      this.#shot = { kind: this.#flask ? "flask" : kind, to, from, until: contact };
      const delay = from - sparks.now;
      sparks.emit("ring", HAND.x, HAND.y, tint, { size: 6, grow: 2.4, thin: 2, delay, life: 260 });
      const turn = Math.atan2(to.y - HAND.y, to.x - HAND.x);
      const size = Math.hypot(to.x - HAND.x, to.y - HAND.y) / 2;
      sparks.emit("streak", (HAND.x + to.x) / 2, (HAND.y + to.y) / 2, tint, {
        size,
        grow: 1,
        thin: 2 / size,
        turn,
        delay: contact - sparks.now,
        life: 200,
        alpha: 0.7,
      });
      return;
    }

    const smashes = this.#heavy && pose !== "thrust" && contact - start > 60;
    const springs = smashes || this.#leap > HEAVY_LEAP;
    const x = Math.max(0, to.x - reach - 8);
    const y = Math.min(0, to.y + 62);
    hero.perform({
      ready: smashes ? "leap" : backhand ? pose : ready,
      pose: backhand ? "uppercut" : smashes ? "smash" : pose,
      start,
      contact,
      hold: 210,
      x,
      y,
      leap:
        this.#blows > 1 ? 0 : springs ? this.#leap : (ready === "leap" ? 24 : 5) * art.gait.leap,
    });
    if (this.#blows === 1) dust(sparks, -10, WHITE, -1);
    const delay = contact - 45 - sparks.now;
    const size = reach * (this.#heavy ? 1.12 : 0.95);
    if (pose === "thrust" && !backhand) {
      const thrust = { travel: 50, grow: 0.8, delay, life: 240 };
      sparks.emit("streak", to.x - 20, to.y, tint, { ...thrust, size, thin: 0.075 });
      sparks.emit("streak", to.x - 10, to.y, WHITE, { ...thrust, size: size * 0.8, thin: 0.04 });
      sparks.emit("ring", to.x, to.y, tint, {
        size: 5,
        grow: 3,
        thin: 2.6,
        travel: 30,
        delay: delay + 45,
      });
    } else {
      const way = backhand ? -1 : 1;
      const arc = { thin: 0.88 * way, turn: -0.75 * way, spin: 0.9 * way, grow: 1.06, delay };
      sparks.emit("crescent", x + 24, y - 62, tint, { ...arc, size, life: 260 });
      sparks.emit("crescent", x + 24 + size * 0.13, y - 62, WHITE, {
        ...arc,
        size: size * 0.86,
        life: 150,
      });
    }
    if (y < -20 || (!smashes && kind !== "hammer")) return;
    const { now } = sparks;
    sparks.now = contact;
    shockwave(sparks, to.x, 0, tint, 110, 0.14);
    sparks.now = now;
  }
}
