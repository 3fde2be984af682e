import { newJourney } from "../../src/sim/begin.ts";
import type { View } from "../../src/sim/queries.ts";
import type { Content, FightKind, State } from "../../src/sim/types/index.ts";
import { Bot } from "./bots/bot.ts";
import type { Player } from "./bots/mind.ts";
import { play } from "./bots/play.ts";

interface FightRecord {
  readonly leg: number;
  readonly attempt: number;
  readonly kind: FightKind;
  /** The hero's, as it began. */
  readonly level: number;
  readonly rounds: number;
  /** Won with no fall and no flight. */
  readonly won: boolean;
  /** The skill of each of the hero's turns. */
  readonly actions: readonly string[];
}

export interface LegRecord {
  /** The state at the head of the first attempt. */
  readonly start: State;
  /** Second Winds count. */
  falls: number;
  passed: boolean;
}

export interface Journey {
  readonly legs: readonly LegRecord[];
  readonly fights: readonly FightRecord[];
}

export interface Limits {
  /** The last leg to play. */
  readonly leg: number;
  /** The player gives up at this many falls in all. */
  readonly falls: number;
}

/** Plays on from the head of a leg. */
function travel(view: View, bot: Bot, limits: Limits): Journey {
  let leg: LegRecord = { start: view.state, falls: 0, passed: false };
  const legs = [leg];
  const fights: FightRecord[] = [];
  let falls = 0;
  let actions: string[] = [];
  for (const { before, command, events, state } of play(view, bot)) {
    if (command.type === "act") actions.push(command.skill);
    const end = events.find(
      ({ type }) => type === "won" || type === "fled" || type === "fell",
    )?.type;
    if (end && state.fight?.secondWinds === 0) {
      const { kind, round: rounds } = state.fight;
      const { number, attempt } = before.leg;
      const { level } = before.hero.build;
      fights.push({ leg: number, attempt, kind, level, rounds, won: end === "won", actions });
    }
    if (end) actions = [];
    if (end === "fell") {
      leg.falls++;
      if (++falls >= limits.falls) break;
    }
    if (state.leg.number > before.leg.number) {
      leg.passed = true;
      if (state.leg.number > limits.leg) break;
      legs.push((leg = { start: state, falls: 0, passed: false }));
    }
  }
  return { legs, fights };
}

export function journeyOf(content: Content, player: Player, seed: string, limits: Limits): Journey {
  return travel({ content, state: newJourney(content, seed) }, new Bot(player, seed), limits);
}

export function isCleared({ passed, falls }: LegRecord): boolean {
  return passed && falls === 0;
}

/** Whether the player gets from the head of this leg past its Warden with no fall. */
export function clears(content: Content, player: Player, state: State): boolean {
  const bot = new Bot(player, `${state.seed}/${state.leg.number}`);
  return travel({ content, state }, bot, { leg: state.leg.number, falls: 1 }).legs.every(isCleared);
}
