import type { Clock } from "../../play/clock.ts";
import type { Cue } from "../../play/cue.ts";
import type { Game } from "../../play/game.ts";
import type { Layout } from "../../play/layout.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Light } from "../figure.ts";
import { Layer } from "../layer.ts";
import { clamp, ramp } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { GOLD } from "../paint/tints.ts";
import type { Wash } from "../render/renderer.ts";
import type { Moment } from "../scene.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import type { FlashLimiter } from "../vfx/flash-limiter.ts";
import { Sparks } from "../vfx/sparks.ts";
import type { Viewport } from "../viewport.ts";
import { Actors } from "./actors.ts";
import { FightAnimator } from "./animator.ts";
import { drawBeams } from "./beams.ts";
import { GUARD } from "./body.ts";
import { EARTH, SEAM } from "./field.ts";
import { drawHalo, drawTarget, drawThread } from "./foe-markers.ts";
import { drawCondition, drawThreat } from "./marks.ts";
import { drawRings } from "./rings.ts";
import { ScreenVfx } from "./screen-vfx.ts";
import { Visits } from "./visits.ts";

interface FightSetup {
  readonly settings: Settings;
  readonly layout: Layout;
  readonly flashes: FlashLimiter;
  readonly clock: Clock;
}

/** The depth of the earth while a foe sinks into it. */
const DEEPEST = 600;

/** Everything in the arena but its scenery. */
export class FightView {
  /** In CSS pixels. It goes above the backdrop, inside the camera. */
  readonly view: Layer;
  /** The parry ring, which goes above everything and is never shaken. */
  readonly overlay = new Layer();
  readonly wash: Wash = { tint: 0, alpha: 0 };
  /** Darkens the scenery behind the fighters. */
  readonly gloom: Wash = { tint: 0, alpha: 0 };

  readonly #setup: FightSetup;
  readonly #actors = new Actors();
  readonly #visits = new Visits();
  readonly #earth = new Layer();
  readonly #sparks = new Sparks(
    this.#actors.view,
    this.#actors.apparitions.view,
    this.#visits.view,
    this.#earth,
    this.#actors.hero.figure.rig.view,
  );
  readonly #screen = new ScreenVfx(() => this.#setup.flashes.allow(this.#setup.clock.now()));
  readonly #animator = new FightAnimator(this.#actors, this.#sparks, this.#screen);
  readonly camera = this.#screen.camera;
  #game: Game | null = null;

  constructor(setup: FightSetup) {
    this.#setup = setup;
    this.view = this.#sparks.view;
    this.#sparks.behind.endsBackground = true;
    this.#sparks.behind.floor = SEAM;
  }

  get ledge(): Actors["ledge"] {
    return this.#actors.ledge;
  }

  follow(game: Game | null): void {
    if (game === this.#game) return;
    this.#game = game;
    this.#actors.dismiss();
    this.#visits.dismiss();
    this.#actors.apparitions.keepOnly([]);
    this.#animator.cut();
  }

  /** Resolves once the art has loaded for every foe in the game's state. */
  async ready(): Promise<void> {
    if (this.#game) this.#actors.follow(this.#game, this.#game.time);
    if (this.#game) this.#visits.follow(this.#game);
    await Promise.all([this.#actors.loaded(), this.#visits.loaded]);
  }

  place({ width, ground }: Viewport): void {
    const { top, right } = this.#setup.layout.insets.peek();
    const { field } = this.#actors;
    const text = this.#setup.settings.values.peek().textSize / 100;
    const level = field.top === top && field.ground === ground;
    if (level && field.right === width - right && field.text === text) return;
    this.#actors.resize({ top, right: width - right, ground, text });
    const { x, scale } = this.#actors.origin;
    this.view.place(x, ground, scale);
    this.overlay.place(x + GUARD.x * scale, ground + GUARD.y * scale, clamp(scale, 1, 2.2));
  }

  hear(cue: Cue): void {
    const game = this.#game;
    if (!game) return;
    if (cue.kind === "cut" || (cue.kind === "beat" && cue.event.type === "fightBegun"))
      this.#animator.cut();
    // A beat is placed at its own start, however late the frame that brings it.
    const time = cue.kind === "beat" ? cue.start : game.time;
    const reducedMotion = this.#setup.settings.reducedMotion.peek();
    this.#locate(game, time, reducedMotion);
    if (cue.kind === "press") this.#animator.clashes.press(cue, time);
    if (cue.kind === "caught") this.#animator.clashes.catchBeam(time, cue.end);
    if (cue.kind !== "beat") return;
    this.#animator.play(cue, game.content, reducedMotion);
    this.#visits.visitor?.play(cue, this.#actors, this.#sparks);
  }

  draw(light: Light, skin: string | null, { time, reducedMotion }: Moment): void {
    const game = this.#game;
    if (!game) return;
    const { layout, clock } = this.#setup;
    const actors = this.#actors;
    const { hero, origin } = actors;
    const screen = this.#screen;
    const sparks = this.#sparks;
    const { build } = game.shown.peek().hero;
    hero.figure.rig.wear({ build, skin }, game.content);
    screen.light = light;
    this.#locate(game, time, reducedMotion);
    if (layout.spots.peek() !== actors.spots) layout.spots.value = actors.spots;
    screen.reach(time);
    screen.aim(time, origin, origin.scale, reducedMotion);

    this.#drawFoes(game, time, light);
    actors.apparitions.draw(time, origin.scale, reducedMotion);
    this.#visits.follow(game);
    this.#visits.visitor?.draw(game.shown.peek(), light, origin.scale, time, reducedMotion);
    this.#animator.clashes.attacks.draw(time);
    hero.figure.rig.light(light, origin.scale);
    hero.draw(time, screen.animationTime);
    if (!hero.fleeing) drawCondition(sparks, hero, time, 1);
    sparks.draw(time, reducedMotion);

    this.#drawEarth(light);
    this.gloom.tint = screen.gloomTint;
    this.gloom.alpha = screen.gloom.at(time);
    this.wash.tint = screen.washTint;
    this.wash.alpha = screen.wash.at(time);
    const windUp = game.windUp.peek();
    if (windUp) drawRings(this.overlay, windUp, time, clock.now());
    this.overlay.end();
  }

  #drawFoes(game: Game, time: number, light: Light): void {
    const { foes, hero, origin } = this.#actors;
    const sparks = this.#sparks;
    const atRest = !game.busy.peek();
    const isChoice = atRest && foes.filter(({ alive }) => alive).length > 1;
    const target = isChoice ? foes[game.target.peek() - 1] : undefined;
    for (let index = 0, foe; (foe = foes[index]); index++) {
      foe.draw(time, this.#screen.animationTime, light, index);
      if (!foe.alive || foe.presence === 0) continue;
      drawHalo(sparks, foe, time, light);
      drawThreat(sparks, foe, time);
      drawBeams(sparks, foe, time, light.accent, hero.guards(time));
      drawCondition(sparks, foe, time, -1);
      if (!atRest || foe.swing.advance !== 0) continue;
      drawThread(sparks, foe, origin, light);
      if (foe === target) drawTarget(sparks, foe, time);
    }
  }

  #drawEarth({ rim, ink }: Light): void {
    const { hero, foes } = this.#actors;
    const earth = this.#earth;
    let deep = EARTH;
    for (const foe of foes) {
      if (foe.presence === 0) continue;
      if (!foe.alive) deep = DEEPEST;
      if (!foe.alive || !foe.warden) continue;
      // When a Warden's dark body is behind the hero, a glow goes between them, or the two would merge
      // into one shape.
      const eclipse = Math.max(foe.swing.strike, ramp(20, -40, foe.x - foe.across - hero.x));
      earth.put(COMMON.haze, hero.x, hero.y - 12, 84, 96, mix(rim, GOLD, 0.4), eclipse * 0.9);
    }
    // The ground is drawn over the foes, to hide dead ones as they sink.
    earth.put(COMMON.solid, -2000, 1, 4000, deep, ink);
    earth.end();
  }

  #locate(game: Game, time: number, reducedMotion: boolean): void {
    this.#actors.follow(game, time);
    this.#actors.hero.holding = !!game.windUp.peek()?.holding;
    this.#actors.hero.locate(time);
    for (const foe of this.#actors.foes) foe.locate(time, reducedMotion);
  }
}
