import type { Cue } from "../../play/cue.ts";
import type { Game } from "../../play/game.ts";
import type { Spot } from "../../play/layout.ts";
import type { Light } from "../figure.ts";
import { HeroBackView } from "../hero/back-view.ts";
import { Layer } from "../layer.ts";
import { arch, clamp, follow, progress, wrap } from "../maths.ts";
import { jitter } from "../noise.ts";
import type { Moment } from "../scene.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import type { StageSetup } from "../setup.ts";
import { Fanfare } from "../vfx/fanfare.ts";
import type { BendArt } from "./bends.ts";
import type { Perspective } from "./perspective.ts";
import { Stops } from "./stops.ts";

/** The hero on the road, with the pool of light from the lantern, and friends' ghosts beside them. */
export class RoadHero {
  readonly view = new Layer();
  /** In lanes from the middle one. */
  lane = 0;
  /** From 0, standing, to 1, running. */
  pace = 1;
  readonly #figure = new HeroBackView();
  readonly #fanfare = new Fanfare();
  readonly #ghost: Stops;
  readonly #game: Game;
  readonly #setup: StageSetup;
  readonly #light: Light;
  #lean = 0;
  #flame = 0;
  /** Where each friend's lantern has drifted to, and how bright it still is. */
  readonly #lanterns: { lane: number; lit: number }[] = [];
  #spot: Spot | null = null;
  /** The last change of lane: when, and by how many lanes to the right. */
  #crossing = { start: 0, end: 0, lanes: 0 };

  constructor(game: Game, setup: StageSetup, light: Light) {
    this.#game = game;
    this.#setup = setup;
    this.#light = light;
    this.#ghost = new Stops(this.view, light);
    this.view.children = [this.#figure.view, this.#fanfare.view];
  }

  hear(cue: Cue): void {
    const { x, y, scaleX } = this.#figure.view;
    this.#fanfare.hear(cue, this.#game.content, x, y, scaleX);
    if (cue.kind === "cut") this.#crossing.lanes = 0;
    if (cue.kind !== "beat" || cue.event.type !== "laneTaken") return;
    const { start, length, event } = cue;
    this.#crossing = { start, end: start + length * 0.8, lanes: event.lane - event.from };
  }

  /** Heads for `lane`, and stands still there if `halted`. */
  move(lane: number, halted: boolean, { elapsed }: Moment): void {
    this.#lean = follow(this.#lean, clamp((lane - this.lane) * 2.2, -1, 1), elapsed, 70);
    this.lane = follow(this.lane, lane, elapsed, Math.abs(this.#crossing.lanes) > 1 ? 220 : 170);
    if (elapsed === Infinity) this.#lean = 0;
    this.pace = follow(this.pace, halted ? 0 : 1, elapsed, 130);
  }

  draw(perspective: Perspective, { glide, spray }: BendArt, moment: Moment): void {
    const { hero, flame } = this.#game.shown.peek();
    const { time, elapsed } = moment;
    const { unit } = perspective;
    const x = perspective.x(this.lane, 1);
    const y = perspective.y(1);
    const layer = this.view;
    this.#flame = follow(this.#flame, flame, elapsed, 300);
    const glow = unit * (50 + this.#flame * 17);
    layer.put(
      COMMON.haze,
      x + 24 * unit,
      y - 4 * unit,
      glow,
      glow * 0.3,
      0xffb050,
      this.#flame * 0.075,
    );
    layer.put(COMMON.haze, x, y + 2 * unit, 42 * unit, 10 * unit, this.#light.ink, 0.6);
    for (let index = 0; index < 4; index++) {
      const age = wrap(time / 1280 + index / 4);
      const size = (6 + age * 16) * unit;
      const puffX = x + (index % 2 ? 1 : -1) * (5 + age * 14) * unit;
      layer.put(
        COMMON.haze,
        puffX,
        y + age * 46 * unit,
        size,
        size * 0.55,
        this.#light.rim,
        0.3 * (1 - age) ** 2 * this.pace,
      );
    }
    const { start, end, lanes } = this.#crossing;
    const crossing = lanes === 0 ? 0 : arch(progress(time, start, end));
    for (let index = 0; spray !== undefined && crossing > 0 && index < 12; index++) {
      const age = wrap(time / 420 + index / 12);
      const atX = x - Math.sign(lanes) * (8 + age * (70 + 30 * jitter(index + 1))) * unit;
      const atY = y - arch(age) * (18 + 14 * jitter(index + 20)) * unit;
      const size = 4.5 * (1 - age) * unit;
      layer.put(COMMON.disc, atX, atY, size, size, spray, crossing);
    }
    this.#drawGhosts(perspective, moment);
    layer.end();

    const figure = this.#figure;
    const lift = moment.reducedMotion ? 0 : (glide ?? 0) * Math.abs(lanes) * crossing;
    figure.view.place(x, y - lift * unit, unit);
    const { skin } = this.#setup.look.peek();
    figure.wear({ build: hero.build, skin }, this.#game.content);
    figure.light(this.#light, unit);
    const stride = glide === undefined ? 1 : Math.max(0, 1 - 2 * crossing);
    figure.draw(time, this.pace * stride, this.#lean, this.#flame);
    this.#fanfare.draw(time, moment.reducedMotion);
    if (this.#spot && Math.abs(this.#spot.x - x) + Math.abs(this.#spot.bottom - y) < 6) return;
    this.#spot = { x, top: y - 104 * unit, bottom: y, width: 60 * unit };
    this.#setup.layout.spots.value = new Map([[0, this.#spot]]);
  }

  destroy(): void {
    this.#figure.destroy();
  }

  #drawGhosts(perspective: Perspective, { time, elapsed }: Moment): void {
    const ghost = this.#ghost;
    const { unit } = perspective;
    ghost.scale = unit * 1.15;
    this.#setup.layout.ghosts.peek().forEach((friend, index) => {
      const lantern = (this.#lanterns[index] ??= { lane: 0, lit: 1 });
      lantern.lane = follow(lantern.lane, friend.lane - 1, elapsed, 260 + 40 * index);
      lantern.lit = follow(lantern.lit, friend.out ? 0 : 1, elapsed, 700);
      // They hang in pairs to either side of a lane, each pair higher, so that none hides another.
      const side = index % 2 === 0 ? -0.4 : 0.46;
      const height = (24 + 30 * Math.floor(index / 2)) * lantern.lit;
      ghost.x = perspective.x(lantern.lane + side, 1);
      ghost.y = perspective.y(1) - (2 + height + Math.sin(time / 420 + index * 2) * 4) * unit;
      ghost.seconds = time / 1000 + index;
      ghost.alpha = 0.4 + 0.55 * lantern.lit;
      ghost.ghost(lantern.lit);
    });
  }
}
