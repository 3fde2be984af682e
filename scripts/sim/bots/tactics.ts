import { sum } from "../../../src/sim/numbers.ts";
import {
  actionsOf,
  entry,
  foeOf,
  livingFoes,
  MOST_ENERGY,
  nth,
  refusalOf,
} from "../../../src/sim/queries.ts";
import { fightOf } from "../../../src/sim/turn.ts";
import type { Command, CommandOf, FoeInFight } from "../../../src/sim/types/index.ts";
import { best, type Mind } from "./mind.ts";
import { reckon, type Reckoning, ROUND_COST, standingOf } from "./reckoning.ts";

type Act = CommandOf<"act">;

/** A pip of energy buys about this share of a turn. No more than so many can be spent in each. */
const PIP = 0.17;
const PIP_BEFORE_THREAT = 0.26;
const PIPS_A_TURN = 2;
/** What a supply is worth unused, as a share of full health. On the road it is being saved. */
const SUPPLY = { road: 0.45, warden: 0.14 };

/** The foes worth thinking about: of those alike, only the most hurt. */
function targetsOf(foes: readonly FoeInFight[]): FoeInFight[] {
  return foes
    .toSorted((a, b) => a.health - b.health)
    .filter((foe, i, all) => all.findIndex(({ kind }) => kind === foe.kind) === i);
}

function optionsOf(mind: Mind, skills: readonly string[]): Act[] {
  const { content, state } = mind;
  const targets = targetsOf(livingFoes(mind));
  const isSafe = fightOf(mind).kind !== "warden" && state.hero.health * 2 > state.hero.maxHealth;
  return skills.flatMap((skill) => {
    const { hit, operations = [], tags } = entry(content.skills, skill);
    const acts = targets.map(({ id }): Act => ({ type: "act", skill, target: id }));
    if ((isSafe && tags.includes("supply")) || refusalOf(mind, nth(acts, 0))) return [];
    const aims =
      (hit && !hit.all) || operations.some((done) => "to" in done && done.to === "other");
    return aims ? acts : acts.slice(0, 1);
  });
}

/** Whether the Warden's sheet says that a threat comes next, which energy in hand could make it give up. */
function threatFollows(mind: Mind): boolean {
  return livingFoes(mind).some(({ kind, phase, cursor }) => {
    const { phases, moves } = foeOf(mind, kind);
    const { script } = nth(phases, phase);
    return [nth(script, cursor % script.length)].flat().some((id) => "resolve" in entry(moves, id));
  });
}

function bestOf(mind: Mind, skills: readonly string[]): Reckoning & { readonly command: Act } {
  const { hero } = mind.state;
  const standing = standingOf(mind);
  const options = optionsOf(mind, skills).map((command) => ({
    command,
    reckoned: reckon(mind, standing, command),
  }));
  const threat =
    sum(livingFoes(mind).map(({ power }) => power)) *
    standing.share *
    (1 + fightOf(mind).fury / 100);
  const turnWorth = threat + ROUND_COST * hero.maxHealth;
  const supply = fightOf(mind).kind === "warden" ? SUPPLY.warden : SUPPLY.road;
  const pip = threatFollows(mind) ? PIP_BEFORE_THREAT : PIP;
  const { command, reckoned } =
    best(options, ({ command: { skill }, reckoned: { toll, peril, energy, rounds, reserves } }) => {
      const spendable = Math.min(energy, MOST_ENERGY, Math.max(0, rounds - 0.7) * PIPS_A_TURN);
      const spent = (Object.hasOwn(hero.supplies, skill) ? supply : 0) + peril;
      const held = (spendable * pip + reserves.turns) * turnWorth + reserves.health;
      return held - toll - spent * hero.maxHealth;
    }) ?? nth(options, 0);
  return { command, ...reckoned };
}

export function bestAction(mind: Mind, skills: readonly string[] = actionsOf(mind)): Act {
  return bestOf(mind, skills).command;
}

const FLEE = { type: "flee" } as const;

/** The best action, unless the fight is as good as lost and there is a way out. */
export function fightOrFlee(mind: Mind, skills: readonly string[] = actionsOf(mind)): Command {
  const { command, peril, toll } = bestOf(mind, skills);
  const isLost = peril > 0.15 || toll > 4 * mind.state.hero.health;
  return isLost && !refusalOf(mind, FLEE) ? FLEE : command;
}

/** With no timing: whether the next blow is worth one of the fight's few Perfects. */
export function spendsPerfect(mind: Mind, damage: number): boolean {
  const foes = livingFoes(mind);
  const { chosenPerfects, parriedInRound } = fightOf(mind);
  const rounds = sum(foes.map((foe) => foe.health)) / (1.5 * standingOf(mind).pace);
  const usual = Math.max(...foes.map((foe) => foe.power)) * standingOf(mind).share * 2;
  if (damage >= mind.state.hero.health || damage >= usual) return true;
  return chosenPerfects > rounds * (parriedInRound ? 1 : 0.5);
}
