import type { Beat, Cue } from "../../play/cue.ts";
import { isForked } from "../../play/looks.ts";
import type { Content, Element, GameEvent, Grade } from "../../sim/types/index.ts";
import type { Point } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { BLOOD, DOOM, elementTint, ICE, WHITE } from "../paint/tints.ts";
import { burst, link, spectacle, wonder } from "../vfx/elements.ts";
import { shockwave } from "../vfx/forces.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Actors } from "./actors.ts";
import { Attacks, woundOf } from "./attacks.ts";
import { type Body, GUARD } from "./body.ts";
import { FINISHER_SKY, finisherLands, finisherRises } from "./finisher.ts";
import type { FoeActor } from "./foe-actor.ts";
import {
  deathSparks,
  dust,
  parrySparks,
  perfectSparks,
  roarSparks,
  strikeSparks,
} from "./impacts.ts";
import { type ScreenVfx, HIT_STOP } from "./screen-vfx.ts";

/**
 * An evolved boon or a forked skill may call for a large VFX on every hit, so one is shown at
 * most once in this many milliseconds.
 */
const SPECTACLE_GAP = 900;
const FINISHER_LEAP = 92;
/** The sky behind a Perfect is the same in every biome. */
const NIGHT = 0x24052c;

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** What happens where a blow meets a body: parries, wounds and deaths. */
export class Clashes {
  readonly attacks: Attacks;

  readonly #actors: Actors;
  readonly #sparks: Sparks;
  readonly #screen: ScreenVfx;
  /** The grade of the blow whose damage comes next. */
  #grade: Grade = "miss";
  /** The elements of the traits that have fired, by their ids. */
  readonly #fired = new Map<string, Element | null>();
  /** The last body struck and when, from which a chain jumps on. */
  #struck: Body | null = null;
  #struckAt = 0;
  #spectacleAt = -Infinity;

  constructor(actors: Actors, sparks: Sparks, screen: ScreenVfx) {
    this.attacks = new Attacks(actors.hero, sparks);
    this.#actors = actors;
    this.#sparks = sparks;
    this.#screen = screen;
  }

  clear(): void {
    this.attacks.clear();
    this.#grade = "miss";
    this.#struck = null;
    this.#spectacleAt = -Infinity;
  }

  /** Answers a press at once, before its blow has landed. */
  press({ grade, offset }: Extract<Cue, { kind: "press" }>, time: number): void {
    const fumbled = grade === "fumble";
    const hold = fumbled ? 130 : 240 - Math.min(0, offset);
    this.#actors.hero.perform({ pose: "parry", contact: time, hold });
    this.#sparks.now = time;
    this.#sparks.emit("crescent", 8, -62, fumbled ? 0x8a8496 : WHITE, {
      size: 38,
      thin: 1.2,
      turn: -0.4,
      spin: 0.5,
      grow: 1,
      alpha: 0.7,
      life: 180,
    });
  }

  catchBeam(time: number, end: number): void {
    this.#actors.hero.perform({ pose: "withstand", contact: time, hold: 110 });
    this.#sparks.now = time;
    strikeSparks(this.#sparks, GUARD, ICE, -1);
    dust(this.#sparks, -34, this.#screen.light.rim, -1);
    this.#screen.shake.set(time, 2, end - time - 200);
    this.#screen.darken(time, 0.45, end - time - 100, NIGHT);
  }

  parry({ by, grade }: EventOf<"graded">, { start, state }: Beat): void {
    const { hero, foes } = this.#actors;
    const sparks = this.#sparks;
    const foe = foes[by - 1];
    const near = foe?.ranged ? undefined : foe;
    // No damage follows a Perfect, so its grade must not be left for a later blow.
    this.#grade = grade === "perfect" ? "miss" : grade;
    if (grade === "miss") return;
    dust(sparks, -24, this.#screen.light.rim, -1);
    if (grade === "perfect") {
      hero.perform({ pose: "deflect", contact: start, hold: 330, x: 4 });
      perfectSparks(sparks, hero.figure.rig.outfit.element, state.fight?.streak ?? 1);
      near?.recoil.set(start + HIT_STOP.perfect * 0.6, 44, 90);
      this.#screen.jolt(start, HIT_STOP.perfect, 6, 0.08, GUARD);
      this.#screen.darken(start, 0.78, HIT_STOP.perfect + 110, NIGHT);
      return;
    }
    const parried = grade === "parry";
    hero.perform({ pose: parried ? "parry" : "braced", contact: start, hold: 220 });
    hero.recoil.set(start, parried ? 6 : 15, HIT_STOP.light);
    if (parried) near?.recoil.set(start + HIT_STOP.light, 22, 60);
    if (parried) parrySparks(sparks);
    else strikeSparks(sparks, GUARD, 0xaab6c4, -1);
    this.#screen.jolt(
      start,
      parried ? HIT_STOP.heavy : HIT_STOP.light,
      3,
      parried ? 0.03 : 0.01,
      GUARD,
    );
  }

  finish(foe: Body, { start, length }: Beat): void {
    const wound = woundOf(foe);
    this.attacks.begin(undefined, foe, start, start + length, FINISHER_LEAP);
    finisherRises(this.#sparks, wound, length);
    this.#screen.darken(start, 0.92, length + 620, FINISHER_SKY);
    this.#screen.zoom(start, 0.04, wound, length);
  }

  fire(
    { source, element }: EventOf<"fired">,
    time: number,
    content: Content,
    reducedMotion: boolean,
  ): void {
    this.#fired.set(source.id, element);
    const evolved = source.kind === "boon" && content.boons[source.id]?.evolvesFrom;
    if (!element || !evolved || !this.#mayAmaze(time)) return;
    const { foes, hero } = this.#actors;
    if (reducedMotion) return burst(this.#sparks, element, hero);
    spectacle(
      this.#sparks,
      element,
      Math.max(200, ...foes.map((foe) => (foe.alive ? foe.x + 30 : 0))),
    );
    this.#screen.shake.set(time, 6, 300);
    this.#screen.darken(time, 0.8, 560, mix(0x080418, elementTint(element), 0.08));
  }

  hurt(
    { who, by, amount, blocked, source }: EventOf<"hurt">,
    { start }: Beat,
    content: Content,
    might: number,
  ): void {
    const { hero, foes } = this.#actors;
    const { attacks } = this;
    const sparks = this.#sparks;
    const foe = foes[who - 1];
    const body = foe ?? hero;
    const dealer = foes[by - 1];
    const wound = foe ? woundOf(foe) : { x: hero.x + 12, y: hero.y - 8 };
    if (blocked > 0) body.ward.set(start, 1, 60);

    if (foe && source.kind === "finisher") {
      finisherLands(sparks, wound, attacks.tint);
      foe.recoil.set(start, 46, HIT_STOP.final);
      this.#screen.jolt(start, HIT_STOP.final, 8, 0.11, wound);
    } else if (foe && (source.kind === "skill" || source.kind === "counter")) {
      if (source.kind === "counter") attacks.begin(undefined, foe, start - 50, start);
      else attacks.land(foe, start);
      if (source.kind === "skill") this.#actors.apparitions.land(wound, start);
      const { heavy } = attacks;
      const element = content.skills[source.id]?.element;
      sparks.might = heavy ? 1.45 : 1;
      strikeSparks(sparks, wound, amount > 0 ? attacks.tint : ICE, 1);
      if (element) burst(sparks, element, wound);
      sparks.might = 1;
      if (element && isForked(content, source.id) && this.#mayAmaze(start))
        wonder(sparks, element, foe.x);
      foe.recoil.set(start, heavy ? 22 : 14, heavy ? HIT_STOP.heavy : HIT_STOP.light);
      this.#screen.jolt(
        start,
        heavy ? HIT_STOP.heavy : HIT_STOP.light,
        heavy ? 7 : 3,
        heavy ? 0.05 : 0.02,
        wound,
      );
      if (this.#screen.mayFlash(start)) foe.flash.set(start, foe.warden ? 0.45 : 1, 35);
    } else if (!foe && source.kind === "move") {
      if (this.#grade === "miss") this.#suffer(dealer, wound, start, amount);
      this.#grade = "miss";
    } else {
      const element = this.#fired.get(source.id) ?? "iron";
      const chained =
        foe && this.#struck !== foe && start - this.#struckAt < 700 ? this.#struck : null;
      if (who !== by) link(sparks, element, woundOf(chained ?? dealer ?? hero), wound);
      sparks.might = might;
      burst(sparks, element, wound);
      sparks.might = 1;
      (foe ?? hero).recoil.set(start, 9);
      this.#screen.shake.set(start, 2);
    }
    this.#struck = foe ?? null;
    this.#struckAt = start;
  }

  #mayAmaze(time: number): boolean {
    if (time < this.#spectacleAt + SPECTACLE_GAP) return false;
    this.#spectacleAt = time;
    return true;
  }

  /** A blow that was not parried. `amount` is 0 if a shield took all of it. */
  #suffer(foe: FoeActor | undefined, wound: Point, time: number, amount: number): void {
    const { hero } = this.#actors;
    const doom = !!foe?.attack?.doom;
    const tint = amount === 0 ? ICE : doom ? DOOM : BLOOD;
    this.#sparks.might = doom ? 1.6 : 1.1;
    strikeSparks(this.#sparks, wound, tint, -1);
    if (foe?.element) burst(this.#sparks, foe.element, wound);
    this.#sparks.might = 1;
    if (doom) shockwave(this.#sparks, wound.x, 0, DOOM, 190, 0.14);
    dust(this.#sparks, -20, this.#screen.light.rim, -1);
    hero.perform({
      pose: amount > 0 ? "hurt" : "braced",
      contact: time,
      hold: hero.fallen ? 600 : 190,
    });
    hero.recoil.set(time, doom ? 28 : 18, HIT_STOP.heavy);
    this.#screen.jolt(time, HIT_STOP.heavy, doom ? 8 : 5, 0.02, wound);
    if (amount === 0 || !this.#screen.mayFlash(time)) return;
    this.#screen.wash.set(time, 0.16);
    this.#screen.washTint = tint;
    hero.flash.set(time, 0.9, 50);
  }

  slay(foe: FoeActor, time: number): void {
    const last = !this.#actors.foes.some(({ alive }) => alive);
    for (const lost of this.#actors.foes.filter((other) => other === foe || other.routed)) {
      lost.diedAt = time;
      lost.recoil.set(time, 22, lost.deathLength);
      deathSparks(this.#sparks, lost, this.#screen.light, lost.deathLength * 0.55);
    }
    this.#screen.jolt(time, HIT_STOP.final, last ? 8 : 4, last ? 0.07 : 0.03, foe);
    if (last) this.#screen.darken(time, foe.warden ? 0.75 : 0.4, foe.deathLength * 0.8);
    if (foe.warden) roarSparks(this.#sparks, foe, this.#screen.light);
  }
}
