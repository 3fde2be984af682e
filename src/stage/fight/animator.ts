import type { Beat } from "../../play/cue.ts";
import type { Content } from "../../sim/types/index.ts";
import { DOOM, elementTint, GOLD, ICE } from "../paint/tints.ts";
import { burst, link } from "../vfx/elements.ts";
import { celebrate, exalt, mend } from "../vfx/fanfare.ts";
import { pillar, shockwave } from "../vfx/forces.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Actors } from "./actors.ts";
import { woundOf } from "./attacks.ts";
import { Cascade } from "./cascade.ts";
import { Clashes, type EventOf } from "./clashes.ts";
import type { FoeActor } from "./foe-actor.ts";
import { againSparks, breakSparks, dust, falterSparks, roarSparks } from "./impacts.ts";
import { type ScreenVfx, HIT_STOP } from "./screen-vfx.ts";
import type { FoeAttack } from "./swing.ts";

/** A blow with no wind-up, which is over as its beat ends. */
function untimedBlow({ start, length, state: { phase } }: Beat): FoeAttack["blows"][number] {
  const end = start + length;
  const isBeam = phase.kind === "parry" && phase.attack.blows[0]?.style === "beam";
  return isBeam
    ? { impact: start + length / 2, end, style: "beam" }
    : { impact: end, end, style: "plain" };
}

/**
 * Turns cues into animation. It only adds to what `Actors` shows from the state, so a missed cue
 * loses nothing that matters.
 */
export class FightAnimator {
  readonly clashes: Clashes;

  readonly #actors: Actors;
  readonly #sparks: Sparks;
  readonly #screen: ScreenVfx;
  readonly #cascade: Cascade;

  constructor(actors: Actors, sparks: Sparks, screen: ScreenVfx) {
    this.#actors = actors;
    this.#sparks = sparks;
    this.#screen = screen;
    this.clashes = new Clashes(actors, sparks, screen);
    this.#cascade = new Cascade(actors, sparks, screen);
    sparks.mayFlash = (time) => screen.mayFlash(time);
  }

  cut(): void {
    this.#actors.settle();
    this.#sparks.clear();
    this.#screen.clear();
    this.clashes.clear();
    this.#cascade.clear();
  }

  play(beat: Beat, content: Content, reducedMotion: boolean): void {
    const { event, start, length } = beat;
    const { hero, foes } = this.#actors;
    const sparks = this.#sparks;
    const foe = "who" in event ? foes[event.who - 1] : undefined;
    const body = foe ?? hero;
    sparks.now = start;
    if (!this.#cascade.admits(beat)) return;
    celebrate(sparks, event, content);
    const { attacks } = this.clashes;
    const fight = { actors: this.#actors, attacks, sparks, screen: this.#screen, content };
    if (hero.figure.rig.art.play?.(beat, fight)) return;
    switch (event.type) {
      case "fightBegun":
        return this.#begin(beat, reducedMotion);
      case "acted":
        return this.#act(event, beat, content);
      case "graded":
        return this.clashes.parry(event, beat);
      case "hurt":
        return this.clashes.hurt(event, beat, content, this.#cascade.might);
      case "finisher":
        return this.clashes.finish(this.#actors.bodyOf(event.target), beat);
      case "faltered":
        falterSparks(sparks, body);
        foe?.falter.set(start, 1, length + 400);
        foe?.recoil.set(start, 26, HIT_STOP.heavy);
        return this.#screen.jolt(start, HIT_STOP.heavy, 4, 0.04, body);
      case "actsAgain":
        return againSparks(sparks, hero);
      case "fired":
        return this.clashes.fire(event, start, content, reducedMotion);
      case "lunged":
        return foe?.beginAttack(start, [untimedBlow(beat)], event.move, content);
      case "moved": {
        if (event.intent === "attack" || !foe) return;
        const element = foe.moves[event.move]?.element;
        const tint =
          event.intent === "charge"
            ? DOOM
            : element
              ? elementTint(element)
              : this.#screen.light.accent;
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
        this.#screen.darken(start, 0.5, HIT_STOP.final);
        foe?.recoil.set(start, 30, HIT_STOP.final);
        return this.#screen.jolt(start, HIT_STOP.final, 7, 0.05, body);
      case "summoned":
        if (foe) foe.summonedAt = start;
        if (body.y + body.down > -8) pillar(sparks, body.x, this.#screen.light.accent, 30);
        return shockwave(sparks, body.x, body.y, this.#screen.light.accent, 70);
      case "slain":
        return foe && this.clashes.slay(foe, start);
      case "phased":
        if (!foe) return;
        foe.phasedAt = start;
        this.#screen.darken(start, 0.6, length * 0.8);
        return this.#roar(foe, start, length * 0.75);
      case "boonTaken":
        if (content.boons[event.boon]?.wild) this.#screen.darken(start, 0.7, length);
        return;
      case "won":
      case "levelled":
      case "forked":
      case "trophyTaken":
      case "evolved":
        if (event.type !== "won") this.#screen.darken(start, 0.6, length * 0.7);
        return hero.perform({
          pose: "victory",
          start,
          contact: start + 240,
          hold: length + 300,
          soft: true,
        });
      case "fled":
        hero.fleeing = true;
        dust(sparks, 0, this.#screen.light.rim, 1);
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
        this.#screen.darken(start, 0.6, length);
        this.#screen.jolt(start, HIT_STOP.final, 8, 0.08, hero);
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

  #begin({ start, length }: Beat, reducedMotion: boolean): void {
    const { hero, foes } = this.#actors;
    const contact = start + Math.min(420, length);
    hero.perform(
      { ready: "run", pose: "braced", start, contact, hold: 60, soft: true },
      reducedMotion ? 0 : -130,
    );
    foes.forEach((foe, index) => {
      foe.enteredAt = start + index * 50;
      if (!foe.warden) return void foe.call.set(start + length * 0.5, 0.7, 150);
      this.#screen.darken(start, 0.74, length * 0.8);
      this.#sparks.emit("glow", 230, -90, 0xff4a30, {
        size: 260,
        grow: 1.6,
        life: length * 1.3,
        behind: true,
      });
      this.#roar(foe, start + length * 0.52, length * 0.36);
    });
  }

  #roar(foe: FoeActor, time: number, length: number): void {
    this.#sparks.now = time + 120;
    roarSparks(this.#sparks, foe, this.#screen.light);
    foe.call.set(time, 1, length);
    this.#actors.hero.recoil.set(time + 150, 12, length / 2);
    this.#screen.shake.set(time + 120, 7, length * 0.6);
    this.#screen.zoom(time, 0.06, foe, length);
  }

  #act({ skill: id, target }: EventOf<"acted">, beat: Beat, content: Content): void {
    const { start, length } = beat;
    const { hero, apparitions } = this.#actors;
    const skill = content.skills[id];
    const contact = start + length;
    const wound = woundOf(this.#actors.bodyOf(target));
    if (skill && apparitions.summon(id, wound, beat, content, this.#sparks)) {
      this.#screen.darken(start, 0.8, length + 380);
      return this.clashes.attacks.command(skill, start, contact);
    }
    const aimed = skill?.operations?.some(
      (operation) => "to" in operation && operation.to !== "self",
    );
    const supply = skill?.tags.includes("supply");
    if (skill?.hit || (supply && aimed))
      return this.clashes.attacks.begin(skill, this.#actors.bodyOf(target), start, contact);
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
}
