import { playAction } from "../../../src/sim/fight/act.ts";
import { counterShare } from "../../../src/sim/fight/blow.ts";
import { foeById, isAlive } from "../../../src/sim/fight/fighter.ts";
import { aim } from "../../../src/sim/fight/hit.ts";
import { outcomeOf } from "../../../src/sim/fight/round.ts";
import { windowsOf } from "../../../src/sim/fight/timing.ts";
import {
  factorOf,
  GRADE_DAMAGE,
  intentOf,
  livingFoes,
  statOf,
  type View,
} from "../../../src/sim/queries.ts";
import { fightOf, Turn } from "../../../src/sim/turn.ts";
import type { CommandOf } from "../../../src/sim/types/index.ts";
import { type Knack, knackOf } from "./hands.ts";
import { oddsUnder } from "./luck.ts";
import type { Mind } from "./mind.ts";
import { burdenOf } from "./statuses.ts";

// An action is reckoned in one coin: the health that the rest of the fight should then cost. The rules
// of thumb here and in the other bot files were chosen by trying others and keeping those that won most.

/** An average turn deals this many Strikes. */
const TURN = 1.5;
/** A round is never free, even against a foe that does no harm: this share of full health. */
export const ROUND_COST = 0.015;
/** The share of a part-filled stagger bar that ends in a break. */
const STAGGER_KEPT = 0.4;
/** The share of a turn's worth that a bonus to damage touches. */
const OWN_HITS = 0.45;
/** Statuses are followed no further than this many rounds. */
const HORIZON = 3;

/** How the hero stands before acting. */
export interface Standing {
  /** What a Strike deals, and an average turn. */
  readonly strike: number;
  readonly pace: number;
  /** The share of a foe's power that the hero loses in an average round, before any fury. */
  readonly share: number;
}

export interface Reckoning {
  /** Health that the fight should cost from here, this action included, with no energy left to spend. */
  readonly toll: number;
  /** The odds of falling before the next turn. */
  readonly peril: number;
  /** What the next turn should start with, and how many more there should be. */
  readonly energy: number;
  readonly rounds: number;
}

function knackIn(mind: Mind, view: View): Knack {
  if (!mind.state.assists.noTiming) return knackOf(mind.hands, windowsOf(view));
  const { chosenPerfects, stance } = fightOf(view);
  const perfect = chosenPerfects === 0 ? 0 : stance === "riposte" ? 0.8 : 0.6;
  const taken = (perfect * GRADE_DAMAGE.perfect + (1 - perfect) * GRADE_DAMAGE.guard) / 100;
  return { perfect, parried: perfect, taken };
}

export function standingOf(mind: Mind): Standing {
  const { hero } = mind.state;
  const strike = (statOf(mind, hero, "power") * factorOf(mind, hero, "damage")) / 100;
  const share = (100 * knackIn(mind, mind).taken) / factorOf(mind, hero, "defence");
  return { strike, pace: strike * TURN, share };
}

/** What so many more rounds of blows add up to, in calm rounds, as the foes grow fiercer. */
function withFury(view: View, rounds: number): number {
  const { kind, round } = fightOf(view);
  const { furyFrom, furyPerRound } = view.content.tunables.fights[kind];
  const past = (after: number): number => Math.max(0, round + after + 0.5 - furyFrom) ** 2;
  return rounds + (furyPerRound * (past(rounds) - past(0))) / 200;
}

/** A foe as it should stand at the next turn. */
interface Quarry {
  /** Turns to kill it. */
  readonly turns: number;
  /** Health that it takes in a calm round. */
  readonly threat: number;
  readonly summoned: boolean;
}

/** The turns and the health that it takes to kill these, in this order, while those `ignored` hit on. */
function hunt(view: View, quarries: readonly Quarry[], ignored: number): [number, number] {
  let rounds = 0;
  let toll = 0;
  for (const { turns, threat } of quarries) {
    rounds += turns;
    toll += threat * withFury(view, Math.max(0, rounds - 1));
  }
  toll += ignored * withFury(view, Math.max(0, rounds - 1));
  return [rounds, toll + rounds * view.state.hero.maxHealth * ROUND_COST];
}

function cheapestHunt(view: View, quarries: Quarry[]): [number, number] {
  quarries.sort((a, b) => b.threat / b.turns - a.threat / a.turns);
  const thorough = hunt(view, quarries, 0);
  const masters = quarries.filter(({ summoned }) => !summoned);
  if (masters.length === quarries.length) return thorough;
  // Summons go with their master, so it may be cheaper to leave them be.
  const ignored = quarries.reduce((total, each) => total + (each.summoned ? each.threat : 0), 0);
  const direct = hunt(view, masters, ignored);
  return direct[1] < thorough[1] ? direct : thorough;
}

/** Works the action out as its forecast does, and looks at what it leaves. */
export function reckon(
  mind: Mind,
  { strike, pace, share }: Standing,
  command: CommandOf<"act">,
): Reckoning {
  const after = new Turn(mind);
  playAction(after, command);
  const { content, state } = after;
  const { hero } = state;
  const fight = fightOf(after);
  const paid =
    mind.state.hero.health - hero.health + (mind.state.flame - state.flame) * hero.maxHealth * 0.08;
  if (outcomeOf(after) === "won") return { toll: paid, peril: 0, energy: 0, rounds: 0 };

  const knack = knackIn(mind, after);
  const target = { self: hero, other: foeById(after, command.target) };
  const counter = fight.counter > 0 ? aim(after, target, counterShare(after)) : 0;
  const staggers =
    (content.tunables.combat.perfectStagger * factorOf(after, hero, "stagger")) / 100;
  const blows = { force: 0, mean: 0, variance: 0, afflicting: 0, unparried: 1 };
  const quarries: Quarry[] = [];
  let spared = 0;
  for (const foe of livingFoes(after)) {
    const intent = intentOf(after, foe);
    const count = intent?.rhythm && !intent.postponed ? intent.rhythm.blows.length : 0;
    const { perfect, parried, taken } = intent?.rhythm?.unparryable
      ? { perfect: 0, parried: 0, taken: 1 }
      : knack;
    blows.force += count * foe.aimed;
    blows.mean += count * foe.aimed * taken;
    blows.variance += count * parried * (1 - parried) * (0.7 * foe.aimed) ** 2;
    blows.unparried *= (1 - parried) ** count;
    if (intent?.effects.length) blows.afflicting += count * foe.power * share * (1 - parried);

    const threat = foe.power * share;
    const lasts = Math.min(HORIZON, foe.health / pace);
    const burden = burdenOf(content, foe, lasts);
    // A break spares a round of its blows, and the hit that follows lands harder.
    const filled = Math.min(1, (foe.stagger + count * perfect * staggers) / foe.poise);
    const breaks = STAGGER_KEPT * filled * Math.min(1, Math.max(0, lasts - 1));
    const exposed = burden.taken + 0.5 * (foe.broken && intent?.postponed ? 1 : breaks);
    const health =
      foe.health + foe.shield - burden.harm - count * perfect * counter - exposed * pace;
    spared += threat * (breaks - burden.dealt);
    const turns =
      health <= strike
        ? Math.min(1, Math.max(0.05, 0.7 + health / strike))
        : 1.15 + (health - strike) / pace;
    quarries.push({ turns, threat, summoned: foe.summoned });
  }

  const [rounds, rest] = cheapestHunt(after, quarries);
  const own = burdenOf(content, hero, Math.min(HORIZON, rounds));
  const perRound = rest / Math.max(1, rounds);
  const unshielded = Math.max(0, 1 - hero.shield / Math.max(1, blows.force));
  const spread = unshielded * Math.sqrt(blows.variance) + 0.5;
  const past = unshielded * blows.mean;
  const loss = past * (1 + blows.afflicting / Math.max(1, blows.mean));
  const margin = hero.health - past - burdenOf(content, hero, 0).harm - 0.5;
  return {
    toll: paid + loss + rest - spared + own.harm + (own.taken - OWN_HITS * own.dealt) * perRound,
    peril: isAlive(hero) ? oddsUnder(-margin / spread) : 1,
    energy: fight.energy + 2 - blows.unparried,
    rounds,
  };
}
