import type { Beat, Cue } from "../../play/cue.ts";
import type { Content, Element, GameEvent, Grade } from "../../sim/types/index.ts";
import { burst, link, pillar, type Point, shockwave, spectacle } from "../effects/elements.ts";
import { celebrate, exalt, mend } from "../effects/fanfare.ts";
import { WHITE } from "../effects/shapes.ts";
import type { Sparks } from "../effects/sparks.ts";
import type { Light } from "../figure.ts";
import { elementTint } from "../hero/outfit.ts";
import { mix } from "../paint/colour.ts";
import { Attacks, woundOf } from "./attacks.ts";
import { type Body, GUARD } from "./body.ts";
import type { Cast } from "./cast.ts";
import type { FoeActor } from "./foe-actor.ts";
import {
  breakSparks,
  deathSparks,
  dust,
  parrySparks,
  perfectSparks,
  roarSparks,
  strikeSparks,
} from "./impacts.ts";
import type { Lens } from "./lens.ts";
import { BLOOD, DOOM, GOLD, ICE } from "./marks.ts";

/** Hit-stops, in milliseconds. */
const STOP = { light: 40, heavy: 70, perfect: 100, final: 160 };
/** An evolved boon may fire on every hit, but a spectacle needs room. */
const SPECTACLE_GAP = 900;
const NIGHT = 0x24052c;

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** Turns cues into motion. It adds to what the state shows, so a missed cue loses nothing that matters. */
export class Director {
  readonly attacks: Attacks;
  light: Light = { ink: NIGHT, rim: WHITE, accent: GOLD, toSun: { x: 1, y: -1 } };

  readonly #cast: Cast;
  readonly #sparks: Sparks;
  readonly #lens: Lens;
  readonly #limiter: () => boolean;
  #flashedAt = -Infinity;
  /** The grade of the blow whose damage comes next. */
  #grade: Grade = "miss";
  /** The elements of the traits that have fired, by their ids. */
  readonly #fired = new Map<string, Element | null>();
  /** The last body struck and when, from which a chain jumps on. */
  #struck: Body | null = null;
  #struckAt = 0;
  #spectacleAt = -Infinity;

  constructor(cast: Cast, sparks: Sparks, lens: Lens, limiter: () => boolean) {
    this.#cast = cast;
    this.#sparks = sparks;
    this.#lens = lens;
    this.#limiter = limiter;
    sparks.mayFlash = (time) => this.#mayFlash(time);
    this.attacks = new Attacks(cast.hero, sparks);
  }

  cut(): void {
    this.#cast.settle();
    this.#sparks.clear();
    this.#lens.clear();
    this.attacks.clear();
    this.#struck = null;
    this.#spectacleAt = this.#flashedAt = -Infinity;
  }

  /** Answers a press at once, before its blow has landed. */
  press({ grade, offset }: Extract<Cue, { kind: "press" }>, time: number): void {
    const fumbled = grade === "fumble";
    const hold = fumbled ? 130 : 240 - Math.min(0, offset);
    this.#cast.hero.perform({ pose: "parry", contact: time, hold });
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

  play(beat: Beat, content: Content, still: boolean): void {
    const { event, start, length } = beat;
    const { hero, foes } = this.#cast;
    const sparks = this.#sparks;
    const foe = "who" in event ? foes[event.who - 1] : undefined;
    const body = foe ?? hero;
    sparks.now = start;
    celebrate(sparks, event);
    switch (event.type) {
      case "fightBegun":
        return this.#begin(beat, still);
      case "acted":
        return this.#act(event, beat, content);
      case "graded":
        return this.#parry(event, beat);
      case "hurt":
        return this.#hurt(event, beat, content);
      case "fired":
        return this.#fire(event, start, content, still);
      case "lunged":
        this.#grade = "miss";
        return foe?.assail(
          start,
          [{ impact: start + length, style: "plain" }],
          event.move,
          content,
        );
      case "moved": {
        if (event.intent === "attack" || !foe) return;
        const element = content.foes[foe.kind]?.moves[event.move]?.element;
        const tint =
          event.intent === "charge" ? DOOM : element ? elementTint(element) : this.light.accent;
        foe.call.set(start, 1, length * 0.7);
        sparks.emit("streak", foe.x, foe.y, tint, {
          count: 16,
          size: 13,
          thin: 0.1,
          travel: -120,
          over: length / 2,
        });
        if (event.intent === "hex") link(sparks, element ?? "void", foe, hero);
        return;
      }
      case "postponed":
        return void foe?.recoil.set(start, 7, length / 2);
      case "healed":
      case "cleansed":
        return mend(sparks, body.x, body.y);
      case "shielded":
        body.ward.set(start, 1, 80);
        return shockwave(sparks, body.x, body.y, ICE, 76);
      case "afflicted": {
        const element = content.statuses[event.status]?.element;
        sparks.might = 0.65;
        if (element) burst(sparks, element, body);
        sparks.might = 1;
        return;
      }
      case "broken":
        breakSparks(sparks, woundOf(body));
        this.#darken(start, 0.5, STOP.final);
        foe?.recoil.set(start, 30, STOP.final);
        return this.#jolt(start, STOP.final, 7, 0.05, body);
      case "summoned":
        if (foe) foe.enteredAt = start;
        pillar(sparks, body.x, this.light.accent, 30);
        return shockwave(sparks, body.x, body.y, this.light.accent, 70);
      case "slain":
        return foe && this.#slay(foe, start);
      case "phased":
        if (!foe) return;
        foe.phasedAt = start;
        this.#darken(start, 0.6, length * 0.8);
        return this.#roar(foe, start, length * 0.75);
      case "won":
      case "levelled":
      case "evolved":
        if (event.type !== "won") this.#darken(start, 0.6, length * 0.7);
        return hero.perform({
          pose: "victory",
          start,
          contact: start + 240,
          hold: length + 300,
          soft: true,
        });
      case "fled":
        hero.fleeing = true;
        dust(sparks, 0, this.light.rim, 1);
        return hero.perform({
          pose: "run",
          start,
          contact: start + length,
          hold: 9000,
          x: 260,
          leap: 14,
          soft: true,
        });
      case "fell":
        this.#darken(start, 0.6, length);
        this.#jolt(start, STOP.final, 8, 0.08, hero);
        return hero.perform({
          ready: "hurt",
          pose: "kneel",
          start,
          contact: start + length * 0.35,
          hold: length * 0.35,
          x: -8,
          soft: true,
        });
      case "revived":
        exalt(sparks, 0, GOLD);
        return hero.perform({
          ready: "kneel",
          pose: "victory",
          start,
          contact: start + length * 0.7,
          hold: length * 0.3,
          soft: true,
        });
      default:
    }
  }

  #jolt(time: number, stop: number, shake: number, zoom: number, at: Point): void {
    this.#lens.stop(time, stop);
    this.#lens.shake.set(time, shake, stop / 2);
    this.#lens.zoom(time, zoom, at, stop);
  }

  /** All that lights up in one instant is one flash. */
  #mayFlash(time: number): boolean {
    if (time !== this.#flashedAt && !this.#limiter()) return false;
    this.#flashedAt = time;
    return true;
  }

  /** A sudden dark counts as a flash, but keeping the sky dark does not. */
  #darken(time: number, depth: number, hold: number, tint = this.light.ink): void {
    const { gloom } = this.#lens;
    const dark = gloom.at(time) > 0.25;
    if ((dark || this.#mayFlash(time)) && gloom.set(time, depth, hold) && !dark)
      this.#lens.gloomTint = tint;
  }

  #begin({ start, length }: Beat, still: boolean): void {
    const { hero, foes } = this.#cast;
    const contact = start + Math.min(420, length);
    hero.perform(
      { ready: "run", pose: "braced", start, contact, hold: 60, soft: true },
      still ? 0 : -130,
    );
    foes.forEach((foe, index) => {
      foe.enteredAt = start + index * 50;
      if (!foe.warden) return void foe.call.set(start + length * 0.5, 0.7, 150);
      this.#darken(start, 0.62, length * 0.8);
      this.#roar(foe, start + length * 0.52, length * 0.36);
    });
  }

  #roar(foe: FoeActor, time: number, length: number): void {
    this.#sparks.now = time + 120;
    roarSparks(this.#sparks, foe, this.light);
    foe.call.set(time, 1, length);
    this.#cast.hero.recoil.set(time + 150, 12, length / 2);

    this.#lens.shake.set(time + 120, 7, length * 0.6);
    this.#lens.zoom(time, 0.06, foe, length);
  }

  #act({ skill: id, target }: EventOf<"acted">, { start, length }: Beat, content: Content): void {
    const { hero } = this.#cast;
    const skill = content.skills[id];
    const contact = start + length;
    const aimed = skill?.effects?.some((effect) => "to" in effect && effect.to !== "self");
    const supply = skill?.tags.includes("supply");
    if (skill?.hit || (supply && aimed))
      return this.attacks.begin(skill, this.#cast.bodyOf(target), start, contact);
    if (supply) return hero.perform({ pose: "drink", start, contact, hold: 300, soft: true });
    const braces = skill?.stance === "braced";
    hero.perform({ ready: "gather", pose: braces ? "braced" : "cast", start, contact, hold: 200 });
    const tint = skill?.element ? elementTint(skill.element) : ICE;
    this.#sparks.emit("streak", 12, -70, tint, {
      count: 10,
      size: 9,
      thin: 0.14,
      travel: -70,
      life: length,
    });
  }

  #parry({ by, grade }: EventOf<"graded">, { start, state }: Beat): void {
    const { hero, foes } = this.#cast;
    const sparks = this.#sparks;
    const foe = foes[by - 1];
    const near = foe?.ranged ? undefined : foe;
    this.#grade = grade;
    if (grade === "miss") return;
    dust(sparks, -24, this.light.rim, -1);
    if (grade === "perfect") {
      hero.perform({ pose: "deflect", contact: start, hold: 330, x: 4 });
      perfectSparks(sparks, hero.figure.puppet.outfit.element, state.fight?.streak ?? 1);
      near?.recoil.set(start + STOP.perfect * 0.6, 44, 90);
      this.#jolt(start, STOP.perfect, 6, 0.08, GUARD);
      this.#darken(start, 0.78, STOP.perfect + 110, NIGHT);
      return;
    }
    const parried = grade === "parry";
    hero.perform({ pose: parried ? "parry" : "braced", contact: start, hold: 220 });
    hero.recoil.set(start, parried ? 6 : 15, STOP.light);
    if (parried) near?.recoil.set(start + STOP.light, 22, 60);
    if (parried) parrySparks(sparks);
    else strikeSparks(sparks, GUARD, 0xaab6c4, -1);
    this.#jolt(start, parried ? STOP.heavy : STOP.light, 3, parried ? 0.03 : 0.01, GUARD);
  }

  #fire(
    { source, element }: EventOf<"fired">,
    time: number,
    content: Content,
    still: boolean,
  ): void {
    this.#fired.set(source.id, element);
    const evolved = source.kind === "boon" && content.boons[source.id]?.evolvesFrom;
    if (!element || !evolved || time < this.#spectacleAt + SPECTACLE_GAP) return;
    this.#spectacleAt = time;
    const { foes, hero } = this.#cast;
    if (still) return burst(this.#sparks, element, hero);
    spectacle(
      this.#sparks,
      element,
      Math.max(200, ...foes.map((foe) => (foe.alive ? foe.x + 30 : 0))),
    );
    this.#lens.shake.set(time, 6, 300);
    this.#darken(time, 0.8, 560, mix(0x080418, elementTint(element), 0.08));
  }

  #hurt(
    { who, by, amount, blocked, source }: EventOf<"hurt">,
    { start }: Beat,
    content: Content,
  ): void {
    const { hero, foes } = this.#cast;
    const { attacks } = this;
    const sparks = this.#sparks;
    const foe = foes[who - 1];
    const body = foe ?? hero;
    const dealer = foes[by - 1];
    const wound = foe ? woundOf(foe) : { x: hero.x + 12, y: hero.y - 8 };
    if (blocked > 0) body.ward.set(start, 1, 60);

    if (foe && (source.kind === "skill" || source.kind === "counter")) {
      if (source.kind === "counter") attacks.begin(undefined, foe, start - 50, start);
      else attacks.land(foe, start);
      const { heavy } = attacks;
      const element = content.skills[source.id]?.element;
      sparks.might = heavy ? 1.45 : 1;
      strikeSparks(sparks, wound, amount > 0 ? attacks.tint : ICE, 1);
      if (element) burst(sparks, element, wound);
      sparks.might = 1;
      foe.recoil.set(start, heavy ? 22 : 14, heavy ? STOP.heavy : STOP.light);
      this.#jolt(start, heavy ? STOP.heavy : STOP.light, heavy ? 7 : 3, heavy ? 0.05 : 0.02, wound);
      if (this.#mayFlash(start)) foe.flash.set(start, foe.warden ? 0.45 : 1, 35);
    } else if (!foe && source.kind === "move") {
      if (this.#grade === "miss") this.#suffer(dealer, wound, start, amount);
      this.#grade = "miss";
    } else {
      const element = this.#fired.get(source.id) ?? "iron";
      const chained =
        foe && this.#struck !== foe && start - this.#struckAt < 700 ? this.#struck : null;
      if (who !== by) link(sparks, element, woundOf(chained ?? dealer ?? hero), wound);
      burst(sparks, element, wound);
      (foe ?? hero).recoil.set(start, 9);
      this.#lens.shake.set(start, 2);
    }
    this.#struck = foe ?? null;
    this.#struckAt = start;
  }

  /** A blow that nothing turned aside, unless it was a shield. */
  #suffer(foe: FoeActor | undefined, wound: Point, time: number, amount: number): void {
    const { hero } = this.#cast;
    const doom = !!foe?.assault?.doom;
    const tint = amount === 0 ? ICE : doom ? DOOM : BLOOD;
    this.#sparks.might = doom ? 1.6 : 1.1;
    strikeSparks(this.#sparks, wound, tint, -1);
    if (foe?.element) burst(this.#sparks, foe.element, wound);
    this.#sparks.might = 1;
    dust(this.#sparks, -20, this.light.rim, -1);
    hero.perform({
      pose: amount > 0 ? "hurt" : "braced",
      contact: time,
      hold: hero.fallen ? 600 : 190,
    });
    hero.recoil.set(time, doom ? 28 : 18, STOP.heavy);
    this.#jolt(time, STOP.heavy, doom ? 8 : 5, 0.02, wound);
    if (amount === 0 || !this.#mayFlash(time)) return;
    this.#lens.wash.set(time, 0.16);
    this.#lens.washTint = tint;

    hero.flash.set(time, 0.9, 50);
  }

  #slay(foe: FoeActor, time: number): void {
    const last = !this.#cast.foes.some(({ alive }) => alive);
    foe.diedAt = time;
    foe.recoil.set(time, 22, foe.deathLength);
    deathSparks(this.#sparks, foe, this.light, foe.deathLength * 0.55);
    this.#jolt(time, STOP.final, last ? 8 : 4, last ? 0.07 : 0.03, foe);
    if (last) this.#darken(time, foe.warden ? 0.75 : 0.4, foe.deathLength * 0.8);
    if (foe.warden) roarSparks(this.#sparks, foe, this.light);
  }
}
