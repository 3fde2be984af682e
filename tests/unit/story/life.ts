import { content as real } from "../../../src/content/index.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { choicesOf } from "../../../src/sim/queries.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { step } from "../../../src/sim/step.ts";
import { flagsOf, storySoFar } from "../../../src/sim/story/memory.ts";
import * as story from "../../../src/sim/story/queries.ts";
import { merged } from "../support/plain-content.ts";

// The story is the real one, and every command is one that the rules offer. Only the tuning is
// changed: legs are short and full of tales, and a fight soon goes the way that the player means it to.

const flat = { linear: 0, square: 0 };
const brief = { health: 1, power: 1 };
const legs = real.pilgrimage.legs.map((leg) => ({
  ...leg,
  rows: 2,
  ramp: { health: 100, power: 100 },
}));
const withWardens = (warden) =>
  merged(real, {
    tunables: {
      road: { firstRows: 2, mostRows: 2, edgeOdds: { unknown: 200 }, middleOdds: { unknown: 200 } },
      foe: { health: flat, power: { ...flat, base: 1 }, ramp: { health: [100], power: [100] } },
      fights: { monster: brief, elite: brief, mimic: brief, warden },
    },
    pilgrimage: { legs },
  });
const GENTLE = withWardens({ health: 40, power: 1 });
const DEADLY = withWardens({ health: 100_000, power: 10_000_000 });
const MOST_STEPS = 10_000;

/** One player's runs, from a new profile. They seek whatever `read` doesn't yet hold, and add to it. */
export class Life {
  profile = NEW_PROFILE;

  constructor(name, read = new Set()) {
    this.name = name;
    this.read = read;
    this.die = namedDie(name);
  }

  journey(walker, legs) {
    const start = newJourney(GENTLE, this.#seed(), walker, flagsOf(real, this.profile));
    return this.play(start, ({ leg }) => leg.number > legs);
  }

  pilgrimage(walker, until) {
    const road = { walker, night: 1, seed: this.#seed(), pools: real.pilgrimage.linkPools };
    return this.play(newPilgrimage(GENTLE, road, storySoFar(real, this.profile)), until);
  }

  play(start, until = () => false) {
    this.state = start;
    for (let steps = 0; this.state.phase.kind !== "ended" && !until(this.state); steps++) {
      if (steps > MOST_STEPS)
        throw new Error(`Stuck in ${this.state.phase.kind}, before ${this.state.leg.warden}.`);
      this.do(this.#choose());
    }
    return this;
  }

  do(command) {
    const before = this.state;
    const content = this.#meansToLose() ? DEADLY : GENTLE;
    const { state, events, refused } = step(content, before, command, (event, then) =>
      this.#listen(event, then),
    );
    if (refused) throw new Error(`"${command.type}" was refused: ${refused}.`);
    this.state = state;
    this.profile = recordStep(real, this.profile, { before, events, state });
    return this;
  }

  #seed() {
    return `${this.die(1e9)}`;
  }

  #isUnread = (message) => !this.read.has(message);

  /** It loses to a Warden that has more to say to a loser, but never twice running. */
  #meansToLose() {
    const { leg, row, phase } = this.state;
    if (phase.kind !== "road" || row < leg.rows) return false;
    const last = this.profile.story.lastFights.find(({ warden }) => warden === leg.warden);
    const lines = ["winning-2", "after-lost"].map((name) => `line-${leg.warden}.${name}`);
    return last?.outcome !== "lost" && lines.some(this.#isUnread);
  }

  #listen(event, state) {
    const view = { content: real, state };
    const speech = story.speechAt(view, this.profile, event);
    if (speech) this.profile = story.withHeard(this.profile, speech.line);
    const messages = [speech?.message, speech?.answer];
    if (event.type === "told") {
      const { tale, choice, outcome } = event.telling;
      messages.push(`tale-${tale}-${choice}.${outcome}`);
    } else if (event.type === "endingChosen") {
      const from = story.standpointOf(view);
      const { passages } = story.endingsOf(from).find(({ id }) => id === event.ending);
      messages.push(...[...story.preludeOf(from), ...passages].map(({ message }) => message));
    }
    for (const message of messages) if (message) this.read.add(message);
  }

  #choose() {
    const view = { content: GENTLE, state: this.state };
    const choices = choicesOf(view);
    const firstOf = (...wishes) => {
      const wished = wishes.map((wish) => choices.filter(wish)).find((some) => some.length > 0);
      return pick(this.die, wished ?? choices);
    };
    const { phase, ahead } = this.state;
    switch (phase.kind) {
      case "road": {
        const leadsTo = (kind) => (command) => ahead[0][command.lane].kind === kind;
        return firstOf(leadsTo("unknown"), leadsTo("campfire"), ({ lane }) => lane === 1);
      }
      case "action":
        return firstOf(({ skill }) => real.skills[skill]?.hit);
      case "parry":
        return choices.at(phase.attack.blows[0].damage > this.state.hero.health ? -1 : 0);
      case "tale": {
        this.read.add(story.openingOf(view, phase.tale));
        const offered = story.choicesInTale(view);
        if (![2, 3].includes(offered.length) || offered.every(({ price }) => price))
          throw new Error(`${phase.tale} must offer two or three choices, and one that is free.`);
        return firstOf(({ choice }) =>
          offered
            .find(({ id }) => id === choice)
            .outcomes.some(({ id }) => this.#isUnread(`tale-${phase.tale}-${choice}.${id}`)),
        );
      }
      case "triumph":
        return firstOf(
          ({ take }) => take === "keepsake",
          ({ type }) => type === "leave",
        );
      case "ending": {
        const keeperHasMore = real.story.lines.some(
          ({ id, speaker }) => speaker === "keeper" && this.#isUnread(`line-${id}`),
        );
        return firstOf(
          ({ ending }) => keeperHasMore && real.story.endings[ending].stays,
          ({ ending }) => real.story.endings[ending].credits,
          ({ ending }) => !real.story.endings[ending].stays,
        );
      }
      default:
        return choices[0];
    }
  }
}
