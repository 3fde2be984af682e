import type { Beat } from "../../play/cue.ts";
import type { State } from "../../sim/types/index.ts";
import type { Actors } from "../fight/actors.ts";
import { woundOf } from "../fight/attacks.ts";
import { Envelope } from "../fight/envelope.ts";
import { dust } from "../fight/impacts.ts";
import type { FoeFigure, Light } from "../figure.ts";
import { figureOf } from "../foes/load-foe.ts";
import { REST } from "../foes/posing.ts";
import type { Layer } from "../layer.ts";
import { arch, between, type Point, progress, pulse, settling } from "../maths.ts";
import { mix, tintOf } from "../paint/colour.ts";
import { shockwave } from "../vfx/forces.ts";
import type { Sparks } from "../vfx/sparks.ts";
import { VISITOR_ART } from "./art/visitors.ts";

/** Where it stands, in units from the hero: in front if it fights, and otherwise behind. */
const FRONT = 72;
const BEHIND = -54;
/** It runs in from this far to the left, in this many milliseconds. */
const RUN_UP = 260;
const ARRIVAL = 1100;
/** Milliseconds that a bite holds, and then takes to come home. */
const HOLD = 120;
const HOMEWARD = 340;

/** A traveller at a Warden's fight. One that has joined as a companion leaps at the foes. */
export class Visitor {
  readonly view: Layer;
  readonly #traveller: string;
  readonly #visit: string;
  readonly #figure: FoeFigure;
  readonly #tint: number;
  readonly #call = new Envelope(160, 420);
  #arrivedAt: number | undefined;
  #bite: { at: Point; start: number; contact: number } | null = null;

  constructor(traveller: string, visit: string) {
    const art = VISITOR_ART[traveller];
    if (!art) throw new Error(`The traveller "${traveller}" has no figure.`);
    this.#traveller = traveller;
    this.#visit = visit;
    this.#figure = figureOf(art);
    this.#tint = tintOf(art.glow);
    this.view = this.#figure.view;
  }

  play({ event, start, length }: Beat, actors: Actors, sparks: Sparks): void {
    if (event.type === "bit" && event.companion === this.#traveller) {
      this.#bite = { at: woundOf(actors.bodyOf(event.target)), start, contact: start + length };
      dust(sparks, this.view.x - 20, this.#tint, -1);
    } else if (event.type === "fired" && event.source.id === this.#visit) {
      this.#call.set(start, 1, 500);
      shockwave(sparks, this.view.x, 0, this.#tint, 70, 0.16);
    }
  }

  draw({ fight }: State, light: Light, scale: number, time: number, reducedMotion: boolean): void {
    const companions = fight?.companions ?? [];
    const fights = companions.some(({ kind }) => kind === this.#traveller);
    // A hero's own hound has the front already.
    const inFront = fights && companions.length === 1;
    const arrivedAt = (this.#arrivedAt ??= time + ARRIVAL / 2);
    const come = settling(progress(time, arrivedAt, arrivedAt + ARRIVAL));
    const home = (inFront ? FRONT : BEHIND) - (reducedMotion ? 0 : RUN_UP * (1 - come));

    const { at = { x: home, y: 0 }, start = Infinity, contact = Infinity } = this.#bite ?? {};
    const leapt =
      progress(time, start, contact) ** 1.5 *
        pulse(time, start, contact - start + HOLD, HOMEWARD) || 0;
    const { box } = this.#figure;
    const x = between(home, at.x + box.left, leapt);
    const y = Math.min(0, at.y - box.top / 2) * leapt - 14 * arch(leapt);
    this.view.place(x, y, -1, 1);
    this.view.alpha = come;
    const ink = fights ? light.ink : mix(light.ink, light.rim, 0.16);
    this.#figure.light({ ...light, ink, toSun: { x: -light.toSun.x, y: light.toSun.y } }, scale);
    const stride = Math.sin(come * 22) * Math.min(1, 6 * (1 - come));
    this.#figure.pose({ ...REST, strike: leapt, call: this.#call.at(time), own: { stride } }, time);
  }

  destroy(): void {
    this.#figure.destroy();
  }
}
