import { newJourney } from "../../../src/sim/begin.ts";
import { forecast, intentOf, refusalOf } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { merged, plainContent } from "./plain-content.ts";

const OFFSETS = { perfect: 0, parry: 100, guard: -190, miss: null };

/** A journey on plain content that a test plays by hand. It is a `View`, so queries take it. */
export class Scenario {
  /** Those of the last command. */
  events = [];

  constructor(changes = {}, seed = "scenario") {
    this.content = plainContent(changes);
    this.state = newJourney(this.content, seed);
  }

  get hero() {
    return this.state.hero;
  }

  get fight() {
    return this.state.fight;
  }

  get phase() {
    return this.state.phase.kind;
  }

  foe(id = 1) {
    return this.fight.foes[id - 1];
  }

  intent(id = 1) {
    return intentOf(this, this.foe(id));
  }

  told(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Lays these over the state, to set a scene. */
  given(changes) {
    this.state = merged(this.state, changes);
    return this;
  }

  refusal(command) {
    return refusalOf(this, command);
  }

  do(type, details = {}) {
    const result = step(this.content, this.state, { type, ...details });
    if (result.refused) throw new Error(`"${type}" was refused: ${result.refused}.`);
    return Object.assign(this, result);
  }

  /** Puts the encounter in the hero's own lane, and takes it. */
  meet(kind, details = {}) {
    const encounter = { kind, ...details };
    this.given({ ahead: this.state.ahead.with(0, [encounter, encounter, encounter]) });
    return this.do("lane", { lane: this.state.lane });
  }

  face(...foes) {
    return this.meet("monster", { pack: { foes } });
  }

  faceWarden() {
    return this.meet("warden", { pack: { foes: ["warden"] } });
  }

  act(skill, target = 1) {
    return this.do("act", { skill, target });
  }

  forecast(skill, target = 1) {
    return forecast(this, { type: "act", skill, target });
  }

  /** Meets the coming blows, one grade each. */
  parry(...grades) {
    for (const grade of grades) this.do("parry", { offset: OFFSETS[grade] });
    return this;
  }
}

/** A fight against one foe made for the test. */
export function duel(foe, changes = {}) {
  return new Scenario(merged({ foes: { rival: foe } }, changes)).face("rival");
}

/** Content changes that give the hero this trait. */
export function heroWith(trait) {
  return { rules: { none: { hero: trait } } };
}

export function item(uid, base, more = {}) {
  return { uid, base, rarity: 0, level: 1, affixes: [], ...more };
}
