import type { Move, Skill } from "../../sim/types/index.ts";
import type { FoeFigure } from "../figure.ts";
import { REST } from "../foes/posing.ts";
import { between, type Point, progress, pulse, settling, smooth } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { elementTint, WHITE } from "../paint/tints.ts";
import { wonder } from "../vfx/elements.ts";
import { shockwave, UP } from "../vfx/forces.ts";
import { shapes } from "../vfx/shapes.ts";
import type { Sparks } from "../vfx/sparks.ts";
import { drawRay } from "./beams.ts";
import { drawMissile } from "./marks.ts";

/** One use of a Warden's move by the hero. Times are on the game's clock. */
export interface Haunting {
  readonly figure: FoeFigure;
  readonly skill: Skill;
  /** The move as the Warden itself makes it. */
  readonly move: Move | undefined;
  readonly isBeam: boolean;
  readonly target: Point;
  readonly start: number;
  readonly contact: number;
}

const SIZE = 0.88;
/** Where its middle looms, in units from the hero's feet. */
const BEHIND_HERO = 12;
/** Shares of the time before contact: it has formed by the first, and sets out at the second. */
const FORMED = 0.35;
const SETS_OUT = 0.74;
/** Milliseconds that it stays after its last hit, and then takes to fade. */
const LINGER = 330;
const FADE = 420;

/** A Warden's own figure, in the light of its move's element, which looms behind the hero and strikes. */
export class Apparition {
  readonly #haunting: Haunting;
  readonly #sparks: Sparks;
  readonly #tint: number;
  readonly #pose = { ...REST, phase: 1 };
  #target: Point;
  #struckAt: number;

  constructor(haunting: Haunting, sparks: Sparks) {
    const { skill, target, start, contact } = haunting;
    const element = skill.element ?? "dawn";
    this.#haunting = haunting;
    this.#sparks = sparks;
    this.#target = target;
    this.#struckAt = contact;
    const tint = (this.#tint = elementTint(element));
    shockwave(sparks, BEHIND_HERO, 0, tint, 150, 0.16);
    sparks.emit("streak", BEHIND_HERO, -70, tint, {
      count: 18,
      size: 22,
      thin: 0.06,
      heading: UP,
      scatter: 70,
      travel: 170,
      life: 600,
      over: (contact - start) / 2,
    });
    sparks.now = contact;
    wonder(sparks, element, skill.hit ? target.x + 20 : 0);
    sparks.now = start;
  }

  /** Call it for each hit, so that it strikes again. */
  land(target: Point, time: number): void {
    this.#target = target;
    this.#struckAt = time;
  }

  /** Returns false once it has gone. */
  draw(time: number, scale: number, reducedMotion: boolean): boolean {
    const { figure, skill, move, start, contact } = this.#haunting;
    const { view, box, reach } = figure;
    const [tint, pose, struckAt] = [this.#tint, this.#pose, this.#struckAt];
    const share = progress(time, start, contact);
    const formed = settling(progress(share, 0, FORMED));
    const left = pulse(time, start, struckAt - start + LINGER, FADE);
    const rush = progress(share, SETS_OUT, 1) ** 2;
    // Each later hit starts from a little way back.
    const rebound = struckAt > contact ? 0.45 * (1 - progress(time, struckAt, struckAt + 70)) : 0;
    pose.strike = skill.hit ? rush - rebound : 0;
    pose.windUp = skill.hit ? smooth(progress(share, 0.2, SETS_OUT)) * (1 - pose.strike) : 0;
    pose.call = skill.hit ? 0 : smooth(progress(share, 0.3, 1));

    const isRanged = this.#haunting.isBeam || (move?.intent === "attack" && !!move.ranged);
    const home = BEHIND_HERO + ((box.left + box.right) / 2) * SIZE;
    const goal = isRanged ? home - 16 : Math.max(home, this.#target.x + reach.x * SIZE);
    const x = between(home, goal, pose.strike);
    const y = reducedMotion ? 0 : 40 * (1 - formed) - 26 * (1 - left);
    // A foe faces left, so it is mirrored.
    view.place(x, y, -SIZE, SIZE);
    view.alpha = formed * left;
    view.visible = left > 0;
    const rim = mix(tint, WHITE, 0.7);
    figure.light(
      { ink: mix(tint, 0x1c1040, 0.7), rim, accent: tint, toSun: { x: -2, y: -2.2 } },
      scale * SIZE,
    );
    figure.pose(pose, time);
    const middle = { x: x - home + BEHIND_HERO, y: (box.top * SIZE) / 2 };
    this.#sparks.behind.put(shapes().glow, middle.x, middle.y, 190, 210, tint, view.alpha);
    if (isRanged && skill.hit)
      this.#drawShot({ x: middle.x + 30, y: middle.y * 1.45 }, share, left, time);
    return left > 0;
  }

  #drawShot(from: Point, share: number, left: number, time: number): void {
    const { skill, isBeam } = this.#haunting;
    const element = skill.element ?? "dawn";
    const flown = progress(share, SETS_OUT, 1);
    const target = this.#target;
    if (isBeam && flown > 0) {
      const to = { x: between(from.x, target.x, flown), y: between(from.y, target.y, flown) };
      drawRay(this.#sparks, { from, to, element, tint: this.#tint, radius: 12 * left }, time);
    } else if (flown < 1)
      drawMissile(this.#sparks, element, this.#tint, from, target, flown, 20 * share);
  }
}
