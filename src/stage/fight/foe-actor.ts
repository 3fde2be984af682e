import { rhythmIn } from "../../play/looks.ts";
import type { Content, Element, Foe, FoeInFight, Move } from "../../sim/types/index.ts";
import type { FoeFigure, FoePose, Light } from "../figure.ts";
import { REST } from "../foes/posing.ts";
import { arch, between, clamp, follow, progress, pulse, settling, smooth } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { Body, GUARD } from "./body.ts";
import { Envelope } from "./envelope.ts";
import { flies, type Placement } from "./field.ts";
import { type FoeAttack, STILL, type Swing, swingAt } from "./swing.ts";

const NEVER = -Infinity;

/** One foe in the arena: where it stands, and everything that is moving it. */
export class FoeActor extends Body {
  readonly kind: string;
  readonly moves: Foe["moves"];
  readonly warden: boolean;
  /** Null until its art has loaded. */
  figure: FoeFigure | null = null;
  place: Placement | null = null;
  alive = false;
  /** A summoned foe that is still standing when the fight is won, and leaves with the last real one. */
  routed = false;
  elite = false;
  /** Its next move is one that no parry stops. */
  looming = false;
  attack: FoeAttack | null = null;
  ranged = false;
  element: Element | null = null;
  readonly swing: Swing = { ...STILL };
  /** Units that it is knocked back. */
  readonly recoil = new Envelope(40, 300);
  readonly call = new Envelope(220, 320);
  /** It sags, having given up its move. */
  readonly falter = new Envelope(120, 500);
  enteredAt = NEVER;
  summonedAt = NEVER;
  diedAt = NEVER;
  phasedAt = NEVER;
  /** Where it rests, and its size, in the hero's units. */
  homeX = 0;
  homeY = 0;
  size = 1;
  /** Where its jaws or weapon would be, were it in the contact pose now. */
  readonly jaws = { x: 0, y: 0 };
  /** Its opacity: 0 before it enters and after it has died. */
  presence = 0;

  readonly #pose: FoePose = { ...REST };
  /** A Warden's art has three forms, however many phases it has. */
  readonly #formsPerPhase: number;
  #phase = 0;
  #animationTime = 0;
  #movedAt = NEVER;
  #fromX = 0;
  #fromY = 0;
  #fromSize = 1;
  #unit = 1;
  #light: Light | null = null;

  constructor(kind: string, foe: Foe) {
    super();
    this.kind = kind;
    this.moves = foe.moves;
    this.warden = foe.archetype === "warden";
    this.#formsPerPhase = 2 / Math.max(1, foe.phases.length - 1);
  }

  /** Copies what it needs from the state as shown. */
  show(foe: FoeInFight | undefined, content: Content, won = false): void {
    const standing = !!foe && foe.health > 0;
    this.alive = standing && !won;
    this.routed = standing && won;
    if (!foe) return;
    this.wearStatuses(foe, content);
    this.dazed ||= foe.broken;
    this.elite = foe.mark !== null;
    this.#phase = foe.phase;
    this.looming = isDoom(this.moves[foe.move ?? ""], content);
  }

  beginAttack(start: number, blows: FoeAttack["blows"], id: string, content: Content): void {
    const move = this.moves[id];
    this.attack = { start, blows, doom: isDoom(move, content) };
    this.ranged = move?.intent === "attack" && !!move.ranged;
    this.element = move?.element ?? null;
  }

  /** Walks to a new place from `time` on, or is simply there if it had none. */
  goTo(place: Placement, hero: Placement, time: number): void {
    this.#movedAt = this.place ? time : NEVER;
    [this.#fromX, this.#fromY, this.#fromSize] = [this.homeX, this.homeY, this.size];
    this.place = place;
    this.#unit = hero.scale;
    this.#light = null;
    this.homeX = (place.x - hero.x) / hero.scale;
    this.homeY = (place.y - hero.y) / hero.scale;
    this.size = place.scale / hero.scale;
  }

  /** Cancels every animation. */
  settle(): void {
    this.attack = null;
    this.enteredAt = this.summonedAt = this.diedAt = this.phasedAt = this.#movedAt = NEVER;
    for (const envelope of [this.recoil, this.call, this.falter, this.flash, this.ward])
      envelope.clear();
  }

  /** Works out its position at a time. */
  locate(time: number, reducedMotion: boolean): void {
    const { figure, swing } = this;
    if (!figure) return;
    const { box, reach, view } = figure;
    if (this.attack) swingAt(swing, this.attack, time);
    else Object.assign(swing, STILL);
    const moved = smooth(progress(time, this.#movedAt, this.#movedAt + 350));
    const size = between(this.#fromSize, this.size, moved);
    const homeX = between(this.#fromX, this.homeX, moved);
    const homeY = between(this.#fromY, this.homeY, moved);
    const entered = progress(time, this.enteredAt, this.enteredAt + (this.warden ? 1150 : 480));
    const formed = progress(time, this.summonedAt, this.summonedAt + 320);
    const dying = this.alive ? 0 : progress(time, this.diedAt, this.diedAt + this.deathLength);
    const advance = this.ranged ? swing.advance * 0.1 : swing.advance;
    // A foe on foot jumps toward the hero's guard, but not so high that it seems to fly.
    const rise = GUARD.y - reach.y * size;
    const contactY = flies(box)
      ? Math.min(rise, -box.bottom * size)
      : this.warden
        ? 0
        : clamp(rise, -26, 0);
    // A long weapon overshoots, rather than have its bearer step back to strike.
    const contactX = Math.min(GUARD.x - reach.x * size, flies(box) ? Infinity : homeX - 8);
    // Recoil fades out as a blow comes in, or the blow would fall short.
    const coming = (this.attack?.blows.at(-1)?.impact ?? NEVER) > time ? swing.strike : 0;
    const x =
      between(homeX, contactX, advance) +
      this.recoil.at(time) * (1 - coming) * (this.warden ? 0.5 : 1) +
      (reducedMotion ? 0 : 150 * (1 - settling(entered))) -
      // Drawing back leans a figure away, so it steps in to stay on a narrow screen.
      (flies(box) ? 0 : swing.windUp * box.right * size * 0.2 * Math.min(1, 1 - advance));
    const y =
      between(homeY, contactY, Math.max(0, advance)) * (flies(box) ? 1 - dying * dying * 0.5 : 1) -
      swing.hop * (this.ranged || this.warden ? 0.4 : 1) -
      (this.warden ? 5 * arch((entered * 3) % 1) : 0);
    view.place(x, y, size);
    this.jaws.x = x + reach.x * size;
    this.jaws.y = y + reach.y * size;
    this.presence = this.place
      ? Math.min(1, entered * 8, formed) * (1 - progress(dying, 0.72, 0.9))
      : 0;
    this.across = ((box.right - box.left) * size) / 2;
    this.down = ((box.bottom - box.top) * size) / 2;
    this.x = x + box.left * size + this.across;
    this.y = y + box.top * size + this.down;
    this.#pose.death = smooth(dying);
    this.#pose.enter = reducedMotion ? 0 : 1 - entered;
  }

  /** Moves a point to where its beams and missiles start, if its figure has a place for them. */
  findMuzzle(point: { x: number; y: number }): void {
    const { muzzle, view } = this.figure ?? {};
    if (!muzzle || !view) return;
    point.x = view.x + muzzle.x * view.scaleX;
    point.y = view.y + muzzle.y * view.scaleY;
  }

  /** The nearer of two is drawn over the other. */
  get nearness(): number {
    return this.place?.far ? 0 : this.warden ? 1 : 2;
  }

  get deathLength(): number {
    return this.warden ? 1700 : 620;
  }

  draw(time: number, animationTime: number, light: Light, seed: number): void {
    const { figure, swing, place } = this;
    if (!figure) return;
    figure.view.visible = this.presence > 0;
    if (!place || !figure.view.visible) return;
    if (light !== this.#light) {
      this.#light = light;
      const ink = mix(light.ink, light.rim, place.far ? (this.warden ? 0.16 : 0.03) : 0);
      figure.light({ ...light, ink }, this.size * this.#unit);
    }
    const pose = this.#pose;
    const free = 1 - Math.max(swing.strike, swing.windUp);
    const elapsed = Math.max(0, animationTime - this.#animationTime);
    this.#animationTime = animationTime;
    pose.strike = swing.strike;
    pose.held = swing.held;
    pose.feint = swing.feint;
    pose.beam = swing.beam;
    pose.windUp = Math.max(swing.windUp, this.looming && !this.dazed ? 0.4 * free : 0);
    pose.call = this.call.at(time) * free;
    pose.hurt = Math.min(1, this.recoil.at(time) / 14) * (1 - swing.strike) * (1 - pose.death);
    const sag = this.dazed ? 1 : this.falter.at(time);
    pose.reel = follow(pose.reel, this.alive ? sag : 0, elapsed, 110) * (free ? 1 : 0);
    pose.flash = this.flash.at(time);
    pose.phase =
      this.#formsPerPhase * Math.max(0, this.#phase - pulse(time, this.phasedAt, 200, 600));
    figure.view.alpha = this.presence;
    figure.pose(pose, animationTime + seed * 733);
  }
}

function isDoom(move: Move | undefined, content: Content): boolean {
  return move?.intent === "attack" && !!rhythmIn(content, move).unparryable;
}
