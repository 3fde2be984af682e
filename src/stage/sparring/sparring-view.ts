import type { Sparring, SparringCue } from "../../play/sparring.ts";
import type { Content, Foe, Likeness } from "../../sim/types/index.ts";
import { drawBeams } from "../fight/beams.ts";
import { GUARD } from "../fight/body.ts";
import { EARTH, type Placement, placeHero, SEAM } from "../fight/field.ts";
import { FoeActor } from "../fight/foe-actor.ts";
import { HeroActor } from "../fight/hero-actor.ts";
import { dust, parrySparks, roarSparks, strikeSparks } from "../fight/impacts.ts";
import { drawThreat } from "../fight/marks.ts";
import { placeFoes } from "../fight/placement.ts";
import { drawRings } from "../fight/rings.ts";
import { HIT_STOP, ScreenVfx } from "../fight/screen-vfx.ts";
import type { FoeFigure, Light } from "../figure.ts";
import { HeroSideView } from "../hero/side-view.ts";
import { Layer } from "../layer.ts";
import { lookOf } from "../likeness/likeness-figure.ts";
import { clamp, progress } from "../maths.ts";
import { elementTint, GOLD } from "../paint/tints.ts";
import type { Moment } from "../scene.ts";
import type { Occupants } from "../scenery/arena.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import { burst } from "../vfx/elements.ts";
import { pillar, shockwave } from "../vfx/forces.ts";
import { Sparks } from "../vfx/sparks.ts";
import type { Viewport } from "../viewport.ts";

/** Milliseconds that the hero stands at its own size, and then from the start of its growth to its roar. */
const UNGROWN = 750;
const GROWING = 520;
/** The part of an entrance in which a Warden walks in, which one that is here already leaves out. */
const WALK = 330;

export interface SparringSetup {
  readonly content: Content;
  readonly sparring: Sparring;
  readonly likeness: Likeness;
  readonly foe: Foe;
  /** The ids of the foe's moves that have a rhythm to tap. */
  readonly moves: readonly string[];
  readonly mayFlash: () => boolean;
}

/** The maker's stage: a hero who grows into a Warden, and a walker for it to strike. */
export class SparringView implements Occupants {
  readonly view = new Layer();
  readonly overlay = new Layer();
  readonly camera: ScreenVfx["camera"];

  readonly #setup: SparringSetup;
  readonly #figure: FoeFigure;
  readonly #warden: FoeActor;
  readonly #ungrown = new HeroSideView();
  readonly #walker = new HeroActor();
  readonly #earth = new Layer();
  readonly #sparks: Sparks;
  readonly #screen: ScreenVfx;
  readonly #stopListening: () => void;
  #viewport: Viewport | null = null;
  #origin: Placement = placeHero({ top: 0, right: 1, ground: 1, text: 1 });
  #time = 0;
  #growsAt: number | undefined;
  #roarsAt = Infinity;

  constructor(setup: SparringSetup, figure: FoeFigure) {
    const { content, likeness, foe, sparring, mayFlash } = setup;
    this.#setup = setup;
    this.#figure = figure;
    this.#warden = Object.assign(new FoeActor("friend", foe), { figure, alive: true });
    this.#warden.enteredAt = Infinity;
    this.#ungrown.rig.wear(lookOf(likeness), content);
    const { rig } = this.#walker.figure;
    rig.wear({ build: null, skin: null }, content);
    this.#sparks = new Sparks(figure.view, this.#earth, this.#ungrown.rig.view, rig.view);
    this.#sparks.behind.floor = SEAM;
    this.#screen = new ScreenVfx(mayFlash);
    this.#sparks.mayFlash = (time) => this.#screen.mayFlash(time);
    this.camera = this.#screen.camera;
    this.view.children = [this.#sparks.view];
    this.#stopListening = sparring.listen((cue) => this.#hear(cue));
  }

  update({ time, reducedMotion }: Moment, viewport: Viewport, light: Light): void {
    const { sparring, moves, content } = this.#setup;
    const [warden, walker, sparks, screen] = [
      this.#warden,
      this.#walker,
      this.#sparks,
      this.#screen,
    ];
    if (viewport !== this.#viewport) this.#place((this.#viewport = viewport));
    this.#time = time;
    screen.light = light;
    const flurry = sparring.flurry.peek();
    this.#grow(time, flurry !== null);
    warden.attack = null;
    if (flurry) warden.beginAttack(flurry.start, flurry.blows, moves[flurry.move] ?? "", content);
    warden.locate(time, reducedMotion);
    if (!flurry) this.#figure.view.x = warden.homeX;
    const inBeam = flurry?.blows.some(({ impact, end }) => time >= impact && time < end);
    walker.holding = !!inBeam && !!flurry?.playback;
    walker.locate(time);
    screen.reach(time);
    screen.aim(time, this.#origin, this.#origin.scale, reducedMotion);

    warden.draw(time, screen.animationTime, light, 0);
    drawThreat(sparks, warden, time);
    drawBeams(sparks, warden, time, light.accent, walker.holding);
    this.#drawUngrown(time, light);
    walker.figure.rig.light(light, this.#origin.scale);
    walker.draw(time, screen.animationTime);
    sparks.draw(time, reducedMotion);
    this.#earth.put(COMMON.solid, -2000, 1, 4000, EARTH, light.ink);
    this.#earth.end();
    if (flurry?.playback) {
      const graded = sparring.landed.peek() - Number(walker.holding);
      const rings = { blows: flurry.blows, graded, waits: false, holding: walker.holding };
      drawRings(this.overlay, rings, time, time);
    }
    this.overlay.end();
  }

  destroy(): void {
    this.#stopListening();
    this.#figure.destroy();
    this.#ungrown.rig.destroy();
    this.#walker.figure.rig.destroy();
  }

  #place({ top, right, ground }: Viewport): void {
    // It has no plate, so it may stand in the room that one would take.
    const field = { top, right, ground, text: 0.5 };
    const { x, scale } = (this.#origin = placeHero(field));
    const entrant = { box: this.#figure.box, warden: true };
    const place = placeFoes(field, [entrant]).places.get(entrant);
    this.#warden.place = null;
    if (place) this.#warden.goTo(place, this.#origin, this.#time);
    this.#sparks.view.place(x, ground, scale);
    this.overlay.place(x + GUARD.x * scale, ground + GUARD.y * scale, clamp(scale, 1, 2.2));
  }

  /** A tap doesn't wait for the growth. */
  #grow(time: number, hurried: boolean): void {
    const { sparring } = this.#setup;
    const warden = this.#warden;
    this.#growsAt ??= time + UNGROWN;
    if (hurried) warden.enteredAt = this.#growsAt = -Infinity;
    if (warden.enteredAt === Infinity && time >= this.#growsAt) {
      warden.enteredAt = this.#growsAt - WALK;
      this.#roarsAt = this.#growsAt + GROWING;
      sparring.tell({ kind: "grow" });
    }
    if (time < this.#roarsAt) return;
    this.#roarsAt = Infinity;
    if (!hurried) sparring.tell({ kind: "roar" });
  }

  #drawUngrown(time: number, light: Light): void {
    const { rig } = this.#ungrown;
    const growsAt = this.#growsAt ?? Infinity;
    rig.view.alpha = 1 - progress(time, growsAt, growsAt + 160);
    rig.view.visible = rig.view.alpha > 0;
    if (!rig.view.visible) return;
    rig.view.place(this.#warden.homeX, 0, -1, 1);
    rig.light(light, this.#origin.scale);
    this.#ungrown.draw(time, time > growsAt - 350 ? "victory" : "rest", 5);
  }

  #hear(cue: SparringCue): void {
    const [warden, sparks, screen, time] = [this.#warden, this.#sparks, this.#screen, this.#time];
    sparks.now = time;
    if (cue.kind === "land") this.#land(cue);
    else if (cue.kind === "grow") {
      pillar(sparks, warden.homeX, screen.light.accent, 70, 900);
      shockwave(sparks, warden.homeX, 0, GOLD, 220, 0.14);
      screen.shake.set(time, 3, GROWING);
    } else if (cue.kind === "roar") {
      roarSparks(sparks, warden, screen.light);
      warden.call.set(time, 1, 420);
      this.#walker.recoil.set(time + 120, 14, 260);
      screen.shake.set(time + 100, 6, 260);
    }
  }

  #land({ blow, parried }: Extract<SparringCue, { kind: "land" }>): void {
    const [walker, sparks, screen] = [this.#walker, this.#sparks, this.#screen];
    const { impact, end, style } = blow;
    const { element } = this.#warden;
    const heavy = style === "held";
    sparks.now = impact;
    dust(sparks, -24, screen.light.rim, -1);
    if (parried) {
      parrySparks(sparks);
      if (style !== "beam") walker.perform({ pose: "parry", contact: impact, hold: 220 });
      walker.recoil.set(impact, 6, HIT_STOP.light);
      return screen.jolt(impact, HIT_STOP.light, 3, 0.02, GUARD);
    }
    const wound = { x: walker.x + 12, y: walker.y - 8 };
    sparks.might = heavy ? 1.7 : 1.15;
    strikeSparks(sparks, wound, element ? elementTint(element) : GOLD, -1);
    if (element) burst(sparks, element, wound);
    sparks.might = 1;
    if (heavy) shockwave(sparks, wound.x, 0, GOLD, 170, 0.14);
    walker.perform({
      pose: "hurt",
      contact: impact,
      hold: 190 + end - impact,
      leap: heavy ? 30 : 0,
    });
    walker.recoil.set(impact, heavy ? 36 : 22, HIT_STOP.heavy + end - impact);
    screen.jolt(impact, HIT_STOP.light, heavy ? 8 : 5, heavy ? 0.05 : 0.02, wound);
  }
}
