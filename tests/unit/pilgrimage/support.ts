import { content } from "../../../src/content/index.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { withRunEnded } from "../../../src/sim/pilgrimage/history.ts";
import { choicesOf } from "../../../src/sim/queries.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { Scenario } from "../support/scenario.ts";

export { content };

export const ROAD = { walker: "wayfarer", night: 1, seed: "pilgrim", pools: [] };

/** A Pilgrimage on the real content that a test plays by hand, standing on the road with no boon. */
export class Pilgrim extends Scenario {
  /** Every step taken, as the profile is told of it. */
  steps = [];

  constructor(road = {}) {
    super();
    this.content = content;
    this.state = newPilgrimage(content, { ...ROAD, ...road });
    this.do("leave");
  }

  do(type, details = {}) {
    const before = this.state;
    super.do(type, details);
    this.steps.push({ before, events: this.events, state: this.state });
    return this;
  }

  /** Whatever the land's bend. */
  meet(kind, details) {
    this.given({ leg: { bend: null } });
    return super.meet(kind, details);
  }

  /** Takes the first of the phase's choices. */
  first() {
    const { type, ...details } = choicesOf(this)[0];
    return this.do(type, details);
  }

  /** Steps up to this leg's Warden. */
  reachWarden() {
    this.given({ row: this.state.leg.rows, flame: 3 });
    const warden = { kind: "warden", pack: { foes: [this.state.leg.warden] } };
    return this.given({ ahead: [[warden, warden, warden]] }).do("lane", { lane: 1 });
  }

  /** Wins the fight with one blow. */
  slay() {
    const frail = { health: 1, shield: 0, statuses: {}, faltersAt: 0 };
    const foes = this.fight.foes.map((foe, at) => ({ ...foe, ...frail, health: at ? 0 : 1 }));
    return this.given({ fight: { foes } }).first();
  }

  /** From a Warden's fall to the next leg's road. */
  goOn(way = 0) {
    this.do("leave").do("way", { way });
    while (this.phase === "boon") this.do("leave");
    return this;
  }

  toRoadsEnd() {
    while (this.state.leg.number < content.pilgrimage.legs.length) this.reachWarden().slay().goOn();
    return this;
  }

  win() {
    return this.toRoadsEnd().reachWarden().slay().first();
  }

  lose() {
    this.reachWarden().given({ hero: { health: 1 } });
    while (this.phase === "action" || this.phase === "parry") {
      if (this.phase === "parry") this.parry("miss");
      else this.first();
    }
    return this;
  }

  recordedIn(profile, now = 1000) {
    return this.steps.reduce(
      (sofar, played) => withRunEnded(content, recordStep(content, sofar, played), played, now),
      profile,
    );
  }
}
