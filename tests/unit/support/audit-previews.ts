import { isDeepStrictEqual } from "node:util";
import { sum } from "../../../src/sim/numbers.ts";
import * as queries from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";

const { choicesOf, GRADE_DAMAGE, HERO, intentOf, isFighting, livingFoes } = queries;

const has = (events, ...types) => events.some(({ type }) => types.includes(type));
const threat = (intent) =>
  intent?.rhythm && !intent.postponed ? intent.damage * intent.rhythm.blows.length : 0;

/**
 * Holds what was previewed against what real steps then do. Outcomes are measured from the hero's
 * state, with none of the previews' own code, so that one mistake can't hide in both.
 */
export class PreviewAudit {
  lies = [];
  /** How often each thing was checked, so that a test can tell that it reached them all. */
  seen = new Map();

  /** `planted` replaces previews, to show that the audit can fail. */
  constructor(content, planted = {}) {
    this.content = content;
    this.previews = { ...queries, ...planted };
  }

  /** Checks whatever is on offer in this state. Of a fight's actions, it checks the one taken. */
  check(state, command) {
    const view = { content: this.content, state };
    this.#note(`mode ${state.mode.kind}`);
    if (command.type === "act") this.#action(view, command);
    for (const offered of choicesOf(view)) {
      if (offered.type === "lane") this.#lane(view, offered);
      else if (offered.type === "choose") this.#tale(view, offered);
      else if (["rest", "pray", "flee", "wake", "secondWind"].includes(offered.type))
        this.#stop(view, offered);
    }
  }

  #note(what) {
    this.seen.set(what, (this.seen.get(what) ?? 0) + 1);
  }

  #same(what, shown, real) {
    this.#note(what);
    if (!isDeepStrictEqual(shown, real)) this.lies.push({ what, shown, real });
  }

  /** A real step, with the state on either side of each event. */
  #step(state, command) {
    const beats = [];
    const result = step(this.content, state, command, (event, after) =>
      beats.push({ event, before: beats.at(-1)?.after ?? state, after }),
    );
    return { ...result, beats };
  }

  /** The beats of a whole round, with `choose` picking from each blow's grades, which come best first. */
  #round({ content, state: start }, command, choose) {
    let { state, beats } = this.#step(start, command);
    while (state.phase.kind === "parry") {
      const next = this.#step(state, choose(choicesOf({ content, state })));
      state = next.state;
      beats = [...beats, ...next.beats];
    }
    return Object.assign(beats, { fell: beats.some(({ event }) => event.type === "fell") });
  }

  #action(view, command) {
    const told = this.previews.forecast(view, command);
    this.#note(this.content.skills[command.skill].stolenFrom ? "stolen" : `act ${command.skill}`);
    const missed = this.#round(view, command, (grades) => grades.at(-1));
    const perfect = this.#round(view, command, (grades) => grades[0]);
    for (const { kind } of livingFoes(view)) this.#note(`foe ${kind}`);

    // The action is over when the first foe stirs, when another is owed, or when the fight ends.
    const ends = missed.findIndex(({ event }) =>
      has([event], "moved", "postponed", "won", "fell", "actsAgain", "roundBegun"),
    );
    const { hero, fight, flame } = missed[ends - 1].after;
    this.#same(
      told.again ? "again" : "not again",
      told.again,
      missed[ends].event.type === "actsAgain",
    );
    const faltered = missed
      .slice(0, ends)
      .filter(
        ({ event, after }) =>
          event.type === "faltered" && after.fight.round === view.state.fight.round,
      );
    if (faltered.length > 0) this.#note("falters");
    this.#same(
      "who falters",
      told.foes.filter((foe) => foe.falters).map(({ id }) => id),
      faltered.map(({ event }) => event.who).toSorted((a, b) => a - b),
    );
    // If no foe is left to move, the round's end follows with no event to mark where.
    if (!told.wins && !told.again && told.foes.every(({ intent }) => !intent)) return;
    const was = view.state;
    this.#same("damage", told.damage, fight.dealt - was.fight.dealt);
    this.#same("shield", told.shield, hero.shield - was.hero.shield);
    this.#same("energy", told.energy, fight.energy - was.fight.energy);
    this.#same("flame", told.flame, flame - was.flame);
    this.#same("health", told.health, Math.max(told.wins ? 1 : 0, hero.health) - was.hero.health);
    this.#same("companions", told.companions, fight.companions ?? []);
    this.#same("wins", told.wins, missed[ends].event.type === "won");

    const counters = perfect.filter(({ event }) => event.source?.kind === "counter");
    const returned = counters.map(({ before, after }) => after.fight.dealt - before.fight.dealt);
    this.#same(returned.length > 0 ? "counters" : "no counters", told.counters, returned);

    const fate = `fatal ${told.fatal}`;
    this.#same(fate, told.fatal === "always" || told.fatal === "unparried", missed.fell);
    if (told.fatal !== "unparried") this.#same(fate, told.fatal !== null, perfect.fell);
    this.#blows(view, told, missed);
    this.#blows(view, told, perfect);
  }

  #blows(view, told, beats) {
    const badges = new Map(livingFoes(view).map((foe) => [foe.id, intentOf(view, foe)]));
    const intents = new Map(told.foes.map(({ id, intent }) => [id, intent]));
    const landed = [];
    beats.forEach(({ event, after }, index) => {
      if (event.type === "moved") {
        const { id, operations } = intents.get(event.who);
        this.#same("move", id, event.move);
        // Its first effect is the next thing to happen, if no other foe has moved since the forecast.
        const [first] = operations;
        const next = beats[index + 1]?.event;
        if (intents.size === 1 && first?.do === "shield" && first.to === "self")
          this.#same("foe's shield", first.amount, next.amount);
      }
      if (event.type !== "graded" && event.type !== "lunged") return;
      if (event.grade === "perfect") return void landed.push(intents.get(event.by).damage);
      const covered = beats[index + 1].event.type === "covered" ? beats[index + 1].event.amount : 0;
      const { amount, blocked, by, who } = beats[index + (covered ? 2 : 1)].event;
      const { damage } = intents.get(by);
      const softened = (force) => Math.round((force * GRADE_DAMAGE[event.grade ?? "miss"]) / 100);
      const { trait } = this.content.walkers[after.hero.build.walker];
      const isSpared = trait?.rewrites?.some(({ rule }) => rule === "sparesShield");
      const passed = isSpared ? softened(damage) - blocked : softened(damage - blocked);
      const guard = after.fight.companions?.find(({ covers }) => covers);
      if (guard) this.#same("covered", Math.min(passed, guard.health), covered);
      const due = passed - covered;
      const { health, maxHealth } = after.hero;
      // No blow takes more health than there is, or all of it from full.
      const taken = Math.min(due, health === maxHealth ? health - 1 : health);
      this.#same("blow", [HERO, taken], [who, amount]);
      if (damage !== badges.get(by).damage) this.#same("changed blow", told.changesBlows, true);
      landed.push(damage);
    });
    this.#same("announced", told.announced, sum([...badges.values()].map(threat)));
    const stirs = beats.findIndex(({ event }) => event.type === "moved");
    const sinceThen = beats.slice(stirs).map(({ event }) => event);
    const isCutShort = has(sinceThen, "fell", "won", "slain", "broken", "postponed", "faltered");
    if (stirs >= 0 && !isCutShort) this.#same("incoming", told.incoming, sum(landed));
  }

  /** XP is spent on levels as it comes, so it is counted from the row's spoils. */
  #purse({ hero, flame, spoils }, from) {
    return {
      flame: flame - from.flame,
      gold: hero.gold - from.hero.gold,
      gems: hero.gems - from.hero.gems,
      xp: spoils.xp,
    };
  }

  #lane(view, command) {
    const { gains, offer } = this.previews.previewLane(view, command.lane);
    const { flame, gold, gems, xp } = gains;
    const { kind } = view.state.ahead[0][command.lane];
    const { state, events } = this.#step(view.state, command);
    if (has(events, "fightBegun")) {
      const won = isFighting(state.phase) && this.#win(state);
      if (won) this.#same(`lane ${kind}`, { flame, gold, gems, xp }, this.#purse(won, view.state));
      return;
    }
    this.#same(`lane ${kind}`, { flame, gold, gems, xp }, this.#purse(state, view.state));
    // What a chest gives may be worn at once, which moves health along with its maximum.
    if (!has(events, "equipped"))
      this.#same("burn", gains.health, state.hero.health - view.state.hero.health);
    if (kind !== "campfire" && kind !== "shrine") return;
    const taken = this.#step(state, { type: kind === "shrine" ? "pray" : "rest" });
    this.#same(`offer ${taken.refused ?? "taken"}`, offer.refusal, taken.refused ?? null);
    if (!taken.refused)
      this.#same("offer", offer.gains.health, taken.state.hero.health - state.hero.health);
  }

  /** The state once a single Strike has won, or null where that would not be the lane's plain pay. */
  #win(state) {
    const foes = state.fight.foes.map((foe, index) => ({
      ...foe,
      health: index ? 0 : 1,
      shield: 0,
      faltersAt: 0,
    }));
    const [strike] = choicesOf({ content: this.content, state });
    const { bounty: _, ...stakes } = state.fight.stakes;
    const { beats } = this.#step({ ...state, fight: { ...state.fight, foes, stakes } }, strike);
    const won = beats.find(({ event }) => event.type === "won");
    if (!won || won.after.flame !== state.flame) return null;
    const paid = beats.findLast(({ event }) => has([event], "won", "flame", "gained"));
    return paid.after;
  }

  #tale(view, command) {
    const { tale } = view.state.phase;
    const choice = this.content.tales[tale].choices.find(({ id }) => id === command.choice);
    const { state, events } = this.#step(view.state, command);
    const outcome = choice.outcomes.find(({ id }) => id === state.phase.telling.outcome);
    const price = this.previews.talePrice(view, choice);
    const { gains, drops } = this.previews.previewOutcome(view, choice, outcome);
    const was = view.state;
    const net = (key) => gains[key] - price[key];
    const purse = this.#purse(state, was);
    this.#same(
      `tale ${tale} ${choice.id} ${outcome.id}`,
      { flame: net("flame"), gold: net("gold"), gems: net("gems"), xp: gains.xp },
      { ...purse, xp: purse.xp - was.spoils.xp },
    );
    // A new level or new gear moves health along with its maximum.
    if (state.hero.maxHealth === was.hero.maxHealth)
      this.#same("tale health", net("health"), state.hero.health - was.hero.health);
    const stocked = { ...was.hero.supplies };
    for (const [id, count] of Object.entries(gains.supplies))
      stocked[id] = (stocked[id] ?? 0) + count;
    this.#same("tale supplies", stocked, state.hero.supplies);
    this.#same("tale statuses", { ...was.hero.statuses, ...gains.statuses }, state.hero.statuses);
    this.#same("tale boons", gains.boons, state.owed.filter(({ from }) => from === "tale").length);
    this.#same("tale drops", drops.length, events.filter(({ type }) => type === "dropped").length);
    this.#same("tale report", state.phase.gains, gains);
  }

  #stop(view, command) {
    const { gains, after } = this.previews.preview(view, command);
    const { state } = this.#step(view.state, command);
    this.#same(command.type, after, state);
    if (command.type === "wake" || command.type === "secondWind") return;
    const { hero, flame } = view.state;
    const real = [state.hero.health - hero.health, state.flame - flame];
    this.#same(`${command.type} gains`, [gains.health, gains.flame], real);
  }
}
