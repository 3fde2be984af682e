import { newJourney } from "../../src/sim/begin.ts";
import { threatOf } from "../../src/sim/fight/intent.ts";
import { intentOf, livingFoes, type View } from "../../src/sim/queries.ts";
import type { Content, FightKind, State } from "../../src/sim/types/index.ts";
import { Bot } from "./bots/bot.ts";
import type { Player } from "./bots/mind.ts";
import { play } from "./bots/play.ts";

export interface FightRecord {
  readonly leg: number;
  readonly attempt: number;
  readonly kind: FightKind;
  /** The hero's, as it began. */
  readonly level: number;
  readonly rounds: number;
  /** Won with no fall and no flight. */
  readonly won: boolean;
  /** The blows that came, in shares of full health. */
  readonly threat: { readonly parryable: number; readonly unparryable: number };
  /** The skill of each of the hero's turns. */
  readonly actions: readonly string[];
}

export interface LegRecord {
  /** The state at the head of the first attempt. */
  readonly start: State;
  /** Second Winds count. */
  falls: number;
  passed: boolean;
  /** Whether a boon was kept or raised after its Warden. */
  kept: boolean;
  /** Panels of loot on the leg, and panels of any kind from its Warden's fall to the next lane. */
  rewardPanels: number;
  panelsAfter: number;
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

function legFrom(start: State): LegRecord {
  return { start, falls: 0, passed: false, kept: false, rewardPanels: 0, panelsAfter: 0 };
}

/** What the foes' badges show as a round begins. */
function addThreat(threat: { parryable: number; unparryable: number }, view: View): void {
  for (const foe of livingFoes(view)) {
    const intent = intentOf(view, foe);
    const kind = intent?.rhythm?.unparryable ? "unparryable" : "parryable";
    threat[kind] += threatOf(intent) / view.state.hero.maxHealth;
  }
}

/** Plays on from the head of a leg. */
function travel(view: View, bot: Bot, limits: Limits): Journey {
  let leg = legFrom(view.state);
  let beaten: LegRecord | null = null;
  let threat = { parryable: 0, unparryable: 0 };
  const legs = [leg];
  const fights: FightRecord[] = [];
  let falls = 0;
  let actions: string[] = [];
  for (const { before, command, events, state } of play(view, bot)) {
    if (command.type === "act") actions.push(command.skill);
    if (command.type === "act" && before.fight?.actions === 0)
      addThreat(threat, { ...view, state: before });
    if (command.type === "keep") leg.kept = true;
    if (state.phase !== before.phase) {
      const { kind } = state.phase;
      if (kind === "reward" || kind === "triumph") leg.rewardPanels++;
      if (kind === "triumph" || kind === "road") beaten = kind === "road" ? null : leg;
      if (beaten && command.type !== "reroll") beaten.panelsAfter++;
    }
    const end = events.find(
      ({ type }) => type === "won" || type === "fled" || type === "fell",
    )?.type;
    if (end && state.fight?.secondWinds === 0) {
      const { kind, round: rounds } = state.fight;
      const { number, attempt } = before.leg;
      const { level } = before.hero.build;
      fights.push({
        leg: number,
        attempt,
        kind,
        level,
        rounds,
        threat,
        won: end === "won",
        actions,
      });
    }
    if (end) [actions, threat] = [[], { parryable: 0, unparryable: 0 }];
    if (end === "fell") {
      leg.falls++;
      if (++falls >= limits.falls) break;
    }
    if (state.leg.number > before.leg.number) {
      leg.passed = true;
      if (state.leg.number > limits.leg) break;
      legs.push((leg = legFrom(state)));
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
