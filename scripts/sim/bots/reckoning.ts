import { playAction } from "../../../src/sim/fight/act.ts";
import { aim } from "../../../src/sim/fight/aim.ts";
import { counterShare } from "../../../src/sim/fight/blow.ts";
import { foeById, isAlive } from "../../../src/sim/fight/fighter.ts";
import { isHeldBack } from "../../../src/sim/fight/intent.ts";
import { isRewritten } from "../../../src/sim/fight/nature.ts";
import { outcomeOf } from "../../../src/sim/fight/round.ts";
import { windowsOf } from "../../../src/sim/fight/timing.ts";
import { clamp, sum } from "../../../src/sim/numbers.ts";
import {
  companionsOf,
  factorOf,
  GRADE_DAMAGE,
  intentOf,
  livingFoes,
  statOf,
  type View,
} from "../../../src/sim/queries.ts";
import { fightOf, Turn } from "../../../src/sim/turn.ts";
import type { CommandOf, FoeInFight } from "../../../src/sim/types/index.ts";
import { type Knack, knackOf } from "./hands.ts";
import { oddsUnder } from "./luck.ts";
import type { Mind } from "./mind.ts";
import { FIGHT_WON, type Outlook, reservesOf, type Worth } from "./reserves.ts";
import { burdenOf } from "./statuses.ts";

// An action is reckoned in one coin: the health that the rest of the fight should then cost. The rules
// of thumb here and in the other bot files were chosen by trying others and keeping those that won most.

/** An average turn deals this many times what one with a Strike does. */
const TURN = 1.4;
/** A round is never free, even against a foe that does no harm: this share of full health. */
export const ROUND_COST = 0.015;
/** The share of a part-filled stagger bar that ends in a break. */
const STAGGER_KEPT = 0.4;
/** The share of a turn's worth that a bonus to damage touches. */
const OWN_HITS = 0.45;
/** The share of a usual round's threat that no parry meets. */
const UNPARRIED = 0.12;
const PARRY_SAVES = 1 - GRADE_DAMAGE.parry / 100;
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
  /** What the hero should then hold for later. */
  readonly reserves: Worth;
}

function knackIn(mind: Mind, view: View): Knack {
  if (!mind.state.assists.noTiming) return knackOf(mind.hands, windowsOf(view));
  const { chosenPerfects, stance } = fightOf(view);
  const perfect = chosenPerfects === 0 ? 0 : stance === "riposte" ? 0.8 : 0.6;
  const taken = (perfect * GRADE_DAMAGE.perfect + (1 - perfect) * GRADE_DAMAGE.guard) / 100;
  return { perfect, parried: perfect, taken };
}

export function strikeOf(view: View): number {
  const { hero } = view.state;
  return (statOf(view, hero, "power") * factorOf(view, hero, "damage")) / 100;
}

export function standingOf(mind: Mind): Standing {
  const { hero } = mind.state;
  const share =
    ((UNPARRIED + (1 - UNPARRIED) * knackIn(mind, mind).taken) * factorOf(mind, hero, "frailty")) /
    factorOf(mind, hero, "defence");
  const pace = strikeOf(mind) * mind.pace;
  return { strike: pace / TURN, pace, share };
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
  /** Health that its stagger and afflictions should save the hero. */
  readonly spared: number;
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

const NO_KNACK: Knack = { perfect: 0, parried: 0, taken: 1 };

/** What one foe is about to do to the hero, and how the hero's hands should fare. */
interface Coming extends Knack {
  readonly foe: FoeInFight;
  readonly blows: number;
  readonly afflicts: boolean;
}

function comingFrom(view: View, foe: FoeInFight, knack: Knack): Coming {
  const intent = intentOf(view, foe);
  const { perfect, parried, taken } = intent?.rhythm?.unparryable ? NO_KNACK : knack;
  const blows = intent?.rhythm && !intent.postponed ? intent.rhythm.blows.length : 0;
  return { foe, blows, afflicts: !!intent?.operations.length, perfect, parried, taken };
}

/** The odds that a blow is missed outright, which are what is left of `taken` after the other grades. */
function missOdds({ perfect, parried, taken }: Knack): number {
  const { parry, guard, miss } = GRADE_DAMAGE;
  return clamp(
    (100 * taken - parry * (parried - perfect) - guard * (1 - parried)) / (miss - guard),
    0,
    1,
  );
}

/** The mean by which a normal amount overshoots a buffer. */
function overshoot(mean: number, spread: number, buffer: number): number {
  if (buffer === 0) return mean;
  const soft = 0.55 * spread + 0.01;
  const over = (mean - buffer) / soft;
  return Math.min(mean, over > 20 ? mean - buffer : soft * Math.log1p(Math.exp(over)));
}

/** What this round's blows should cost, the odds that they kill, and the odds of at least one Parry. */
function weather(
  view: View,
  { share }: Standing,
  coming: readonly Coming[],
): { loss: number; peril: number; parries: number } & Pick<Outlook, "passed" | "shield"> {
  const { hero } = view.state;
  let [force, mean, variance, afflictions, unparried] = [0, 0, 0, 0, 1];
  for (const { foe, blows, afflicts, parried, taken } of coming) {
    force += blows * foe.aimed;
    mean += blows * foe.aimed * taken;
    variance += blows * parried * (1 - parried) * (PARRY_SAVES * foe.aimed) ** 2;
    unparried *= (1 - parried) ** blows;
    if (afflicts) afflictions += blows * foe.power * share * (1 - parried);
  }
  // A shield meets blows before they are softened, unless it is spared. A companion meets them after.
  const spared = isRewritten(view, "sparesShield") ? hero.shield : 0;
  const unshielded = Math.max(0, 1 - (hero.shield - spared) / Math.max(1, force));
  const [softened, spread] = [unshielded * mean, unshielded * Math.sqrt(variance)];
  const buffer =
    spared + sum(companionsOf(view).map(({ health, covers }) => (covers ? health : 0)));
  const passed = overshoot(softened, spread, spared);
  const margin = hero.health + buffer - softened - burdenOf(view.content, hero, 0).harm - 0.5;
  return {
    loss: overshoot(softened, spread, buffer) * (1 + afflictions / Math.max(1, mean)),
    peril: isAlive(hero) ? oddsUnder(-margin / (spread + 0.5)) : 1,
    passed,
    shield: Math.max(0, hero.shield - (spared ? softened - passed : force)),
    parries: 1 - unparried,
  };
}

/** `counter` is what each Perfect returns to it. */
function quarryOf(
  view: View,
  { strike, pace, share }: Standing,
  { foe, blows, perfect }: Coming,
  counter: number,
): Quarry {
  const { content, state } = view;
  const lasts = Math.min(HORIZON, foe.health / pace);
  const burden = burdenOf(content, foe, lasts);
  const staggers =
    (content.tunables.combat.perfectStagger * factorOf(view, state.hero, "stagger")) / 100;
  // A break spares a round of its blows, and the hit that follows lands harder.
  const filled = Math.min(1, (foe.stagger + blows * perfect * staggers) / foe.poise);
  const breaks = STAGGER_KEPT * filled * clamp(lasts - 1, 0, 1);
  const exposed = burden.taken + 0.5 * (foe.broken && isHeldBack(view, foe) ? 1 : breaks);
  const health = foe.health + foe.shield - burden.harm - blows * perfect * counter - exposed * pace;
  // One Strike finishes it, unless its afflictions do so first. A second turn is never a small one.
  const turns =
    health <= strike ? clamp(0.7 + health / strike, 0.05, 1) : 1.15 + (health - strike) / pace;
  const threat = foe.power * share;
  return { turns, threat, spared: threat * (breaks - burden.dealt), summoned: foe.summoned };
}

/** Works the action out as its forecast does, and looks at what it leaves. */
export function reckon(mind: Mind, standing: Standing, command: CommandOf<"act">): Reckoning {
  const after = new Turn(mind);
  playAction(after, command);
  const { hero } = after.state;
  const fight = fightOf(after);
  const paid = mind.state.hero.health - hero.health;
  if (outcomeOf(after) === "won")
    return { toll: paid, peril: 0, energy: 0, rounds: 0, reserves: reservesOf(after, FIGHT_WON) };

  const knack = knackIn(mind, after);
  const coming = livingFoes(after).map((foe) => comingFrom(after, foe, knack));
  const { loss, peril, parries, ...left } = weather(after, standing, coming);
  const target = { self: hero, other: foeById(after, command.target) };
  const counter = fight.counter > 0 ? aim(after, target, counterShare(after)) : 0;
  const quarries = coming.map((each) => quarryOf(after, standing, each, counter));
  const [rounds, rest] = cheapestHunt(after, quarries);
  const own = burdenOf(after.content, hero, Math.min(HORIZON, rounds));
  const burden = own.harm + ((own.taken - OWN_HITS * own.dealt) * rest) / Math.max(1, rounds);
  const toll = paid + loss + rest + burden - sum(quarries.map(({ spared }) => spared));
  const timed = coming.filter(({ blows, parried }) => blows > 0 && parried > 0);
  const reserves = reservesOf(after, {
    ...left,
    rounds,
    unmissed: timed.reduce((odds, each) => odds * (1 - missOdds(each)) ** each.blows, 1),
    parried: timed.map(({ foe, blows, parried }) => ({ foe, whole: parried ** blows })),
  });
  return { toll, peril, energy: fight.energy + 1 + parries, rounds, reserves };
}
