import { windowsOf } from "../../../src/sim/fight/timing.ts";
import { sum } from "../../../src/sim/numbers.ts";
import {
  actionsOf,
  costOf,
  entry,
  factorOf,
  type FoeForecast,
  type Forecast,
  forecast,
  GRADE_DAMAGE,
  livingFoes,
  MOST_ENERGY,
  nth,
  refusalOf,
  statOf,
  threatOf,
} from "../../../src/sim/queries.ts";
import { fightOf } from "../../../src/sim/turn.ts";
import type { Command, CommandOf, FoeInFight, Windows } from "../../../src/sim/types/index.ts";
import { type Knack, knackOf } from "./hands.ts";
import { oddsUnder } from "./luck.ts";
import { best, type Mind } from "./mind.ts";
import { burdenOf } from "./statuses.ts";

// Every action is weighed in one coin: the health that the hero should have when the fight is over.

type Act = CommandOf<"act">;

/** With skills, an average turn deals this many Strikes, and a pip of energy buys this much of one. */
const TURN = 1.1;
const PIP = 0.2;
/** A round is never free, even against a foe that does no harm: this share of full health. */
const ROUND_COST = 0.025;
/** What a supply is worth unused, as a share of full health. It is being saved for the Warden. */
const SUPPLY = { road: 0.45, warden: 0.3 };

/** How the fight stands before the hero acts. */
interface Standing {
  readonly foes: readonly FoeInFight[];
  readonly strike: number;
  /** Health that each foe takes in an average round before any fury, by its place in `foes`. */
  readonly threats: readonly number[];
}

interface Weighed {
  readonly command: Act;
  readonly worth: number;
  /** The odds of falling before the next turn. */
  readonly peril: number;
  /** Health that the rest of the fight should cost. */
  readonly toll: number;
}

function knackIn({ state, hands }: Mind, windows: Windows, ripostes = false): Knack {
  if (!state.assists.noTiming) return knackOf(hands, windows);
  const spare = fightOf({ state }).chosenPerfects;
  const perfect = spare === 0 ? 0 : ripostes ? 0.8 : 0.5;
  const taken = (perfect * GRADE_DAMAGE.perfect + (1 - perfect) * GRADE_DAMAGE.guard) / 100;
  return { perfect, parried: perfect, taken };
}

function standingOf(mind: Mind): Standing {
  const { hero } = mind.state;
  const foes = livingFoes(mind);
  const { taken } = knackIn(mind, windowsOf(mind));
  const share = (taken * 100) / factorOf(mind, hero, "defence");
  return {
    foes,
    strike: (statOf(mind, hero, "power") * factorOf(mind, hero, "damage")) / 100,
    threats: foes.map((foe) => foe.power * share),
  };
}

interface Rest {
  readonly rounds: number;
  readonly toll: number;
}

/** What so many more rounds of blows add up to, in calm rounds, as the foes grow fiercer. */
function withFury(mind: Mind, rounds: number): number {
  const { kind, round } = fightOf(mind);
  const { furyFrom, furyPerRound } = mind.content.tunables.fights[kind];
  const past = (after: number): number => Math.max(0, round + after + 0.5 - furyFrom) ** 2;
  return rounds + (furyPerRound * (past(rounds) - past(0))) / 200;
}

/** The rest of the fight, if foes are killed in the order that costs least. */
function restOf(mind: Mind, { foes, strike, threats }: Standing, healths: readonly number[]): Rest {
  const left = foes
    .map((foe, i) => ({ foe, health: nth(healths, i), threat: nth(threats, i) }))
    .filter(({ health }) => health > 0)
    .sort((a, b) => b.threat / b.health - a.threat / a.health);
  // Summons go with their master, so it may be cheaper to leave them be.
  const tollOf = (ignoresSummons: boolean): Rest => {
    let rounds = 0;
    let toll = 0;
    let ignored = 0;
    for (const { foe, health, threat } of left) {
      if (ignoresSummons && foe.summoned) {
        ignored += threat;
      } else {
        rounds += health <= strike ? 1 : 1.3 + (health - strike) / (strike * TURN);
        toll += threat * withFury(mind, rounds - 1);
      }
    }
    toll += ignored * withFury(mind, rounds) + rounds * mind.state.hero.maxHealth * ROUND_COST;
    return { rounds, toll };
  };
  const thorough = tollOf(false);
  if (!foes.some((foe) => foe.summoned)) return thorough;
  const direct = tollOf(true);
  return direct.toll < thorough.toll ? direct : thorough;
}

interface Blows {
  /** Health that they should take, afflictions included. */
  readonly loss: number;
  /** By how much they should pass the shield, and how widely that varies. */
  readonly excess: number;
  readonly spread: number;
  /** The odds of at least one Parry. */
  readonly parries: number;
}

function blowsOf(mind: Mind, seen: Forecast, knack: Knack): Blows {
  let mean = 0;
  let variance = 0;
  let afflictions = 0;
  let unparried = 1;
  for (const { intent } of seen.foes) {
    if (!intent?.rhythm || intent.postponed) continue;
    const blows = intent.rhythm.blows.length;
    const parried = intent.rhythm.unparryable ? 0 : knack.parried;
    mean += threatOf(intent) * (intent.rhythm.unparryable ? 1 : knack.taken);
    variance += blows * parried * (1 - parried) * (0.7 * intent.damage) ** 2;
    unparried *= (1 - parried) ** blows;
    if (intent.effects.length > 0) afflictions += 0.5 * threatOf(intent) * (1 - parried);
  }
  const shield = mind.state.hero.shield + seen.shield;
  const spread = Math.sqrt(variance) + 0.5;
  // Softplus: a shield stops less than its size on average, since the blows vary around their mean.
  const past = shield > 0 ? softly(mean - shield, spread / 1.7) : mean;
  const loss = past + (mean > 0 ? (afflictions * past) / mean : 0);
  return { loss, excess: mean - shield, spread, parries: 1 - unparried };
}

function softly(value: number, width: number): number {
  return value > 20 * width ? value : width * Math.log1p(Math.exp(value / width));
}

function perfectsOn({ intent }: FoeForecast, knack: Knack): number {
  const parryable = intent?.rhythm && !intent.rhythm.unparryable && !intent.postponed;
  return parryable ? intent.rhythm.blows.length * knack.perfect : 0;
}

function weigh(mind: Mind, standing: Standing, command: Act): Weighed {
  const { content, state } = mind;
  const { hero } = state;
  const { foes, strike, threats } = standing;
  const fight = fightOf(mind);
  const seen = forecast(mind, command);
  const isSupply = Object.hasOwn(hero.supplies, command.skill);
  const spent = isSupply ? SUPPLY[fight.kind === "warden" ? "warden" : "road"] * hero.maxHealth : 0;
  if (seen.wins) {
    return { command, worth: seen.health - spent + hero.maxHealth, peril: 0, toll: 0 };
  }

  const knack = knackIn(mind, seen.windows, seen.stance === "riposte");
  const pace = strike * TURN;
  let spared = 0;
  const healths = foes.map((foe, i) => {
    const after = nth(seen.foes, i);
    if (after.slain) return 0;
    const health = foe.health - after.damage;
    const rounds = Math.min(4, health / pace + 0.5);
    const was = burdenOf(content, foe.statuses, rounds);
    const added = burdenOf(content, after.statuses, rounds);
    const perfects = perfectsOn(after, knack);
    // A break spares a round of its blows, and the hits that follow land harder.
    const filled = after.stagger + perfects * content.tunables.combat.perfectStagger;
    const breaks = after.breaks || foe.broken ? 0 : Math.min(1, filled / foe.poise);
    const lasting = Math.min(1, Math.max(0, health / pace - 1));
    spared += nth(threats, i) * (0.8 * breaks * lasting - added.dealt);
    const exposed = added.taken + 0.5 * (after.breaks ? 1 : 0.8 * breaks * lasting);
    return Math.max(1, health - was.harm - added.harm - perfects * seen.counter - exposed * pace);
  });

  const { rounds, toll } = restOf(mind, standing, healths);
  const threat = sum(threats.filter((_, i) => nth(healths, i) > 0));
  const perRound =
    threat * (withFury(mind, rounds + 1) - withFury(mind, rounds)) + hero.maxHealth * ROUND_COST;
  const blows = blowsOf(mind, seen, knack);
  const own = burdenOf(content, seen.statuses, Math.min(4, rounds + 1));
  // Energy is worth only what the rounds that are left can spend.
  const energy = Math.min(fight.energy + seen.energy + blows.parries, MOST_ENERGY - 1, rounds * 2);
  const gained = ((energy * PIP) / TURN + own.dealt - own.taken) * perRound - own.harm;

  const health = hero.health + seen.health;
  const peril = health <= 0 ? 1 : oddsUnder((blows.excess - health + 0.5) / blows.spread);
  const worth =
    seen.health - spent - blows.loss - toll + spared + gained - peril * 2 * hero.maxHealth;
  return { command, worth, peril, toll: blows.loss + toll - seen.health };
}

/** The foes worth thinking about: of those alike, only the most hurt. */
function targetsOf(foes: readonly FoeInFight[]): FoeInFight[] {
  return foes
    .toSorted((a, b) => a.health - b.health)
    .filter(
      (foe, i, all) =>
        all.findIndex(({ kind, move }) => kind === foe.kind && move === foe.move) === i,
    );
}

function bestOf(mind: Mind, skills: readonly string[]): Weighed {
  const standing = standingOf(mind);
  const targets = targetsOf(standing.foes);
  const { energy } = fightOf(mind);
  const weighed = skills.flatMap((skill) => {
    if (costOf(mind, skill) > energy) return [];
    const { hit, effects = [] } = entry(mind.content.skills, skill);
    const aims = (hit && !hit.all) || effects.some((done) => "to" in done && done.to === "other");
    return (aims ? targets : targets.slice(0, 1))
      .map(({ id }): Act => ({ type: "act", skill, target: id }))
      .filter((command) => !refusalOf(mind, command))
      .map((command) => weigh(mind, standing, command));
  });
  return best(weighed, ({ worth }) => worth) ?? nth(weighed, 0);
}

export function bestAction(mind: Mind, skills: readonly string[] = actionsOf(mind)): Act {
  return bestOf(mind, skills).command;
}

const FLEE = { type: "flee" } as const;

/** The best action, unless the fight is as good as lost and there is a way out. */
export function fightOrFlee(mind: Mind, skills: readonly string[] = actionsOf(mind)): Command {
  const { command, peril, toll } = bestOf(mind, skills);
  const isLost = peril > 0.15 || toll > 2.5 * mind.state.hero.health;
  return isLost && !refusalOf(mind, FLEE) ? FLEE : command;
}

/** With no timing: whether the next blow is worth one of the fight's few Perfects. */
export function spendsPerfect(mind: Mind, damage: number): boolean {
  const { foes, strike } = standingOf(mind);
  const { chosenPerfects, parriedInRound } = fightOf(mind);
  const rounds = sum(foes.map((foe) => foe.health)) / (strike * TURN);
  const usual = Math.max(...foes.map((foe) => foe.power));
  const { health } = mind.state.hero;
  if (damage >= health || damage >= 1.2 * usual) return true;
  return chosenPerfects > rounds * (parriedInRound ? 1 : 0.6);
}
