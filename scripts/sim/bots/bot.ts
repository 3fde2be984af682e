import {
  atEase,
  isFighting,
  livingFoes,
  nth,
  PARRY,
  refusalOf,
  rowsInSight,
  type View,
} from "../../../src/sim/queries.ts";
import type { Attack, Command, FightKind } from "../../../src/sim/types/index.ts";
import { type Hands, meetBlows, onDevice } from "./hands.ts";
import { type Luck, newLuck } from "./luck.ts";
import type { Mind, Player } from "./mind.ts";
import { strikeOf } from "./reckoning.ts";
import { spendsPerfect } from "./tactics.ts";

const NO_DICE = { combat: 0, loot: 0, boons: 0 };
/** How far one fight moves what the bot expects of the next. */
const LEARNING = 0.2;

/** A simulated player. The same player and seed give the same commands. */
export class Bot {
  readonly #player: Player;
  readonly #luck: Luck;
  readonly #hands: Hands;
  readonly #tolls: Record<FightKind, number> = { monster: 0.2, elite: 0.5, mimic: 0.3, warden: 1 };
  #pace = 1.5;
  #inFight = false;
  /** The offsets of its presses for the attack under way, by each blow's time. */
  #offsets = new Map<number, number | null>();

  constructor(player: Player, seed: string) {
    this.#player = player;
    this.#luck = newLuck(`${seed}/bot`);
    const { hands, device } = player;
    this.#hands = device ? onDevice(hands, device, newLuck(`${seed}/device`)) : hands;
  }

  /** Its next command. The run must not have ended. */
  next(view: View): Command {
    const { policy, noTiming = false } = this.#player;
    const { phase, assists } = view.state;
    if (assists.noTiming !== noTiming) return { type: "assist", assists: { ...assists, noTiming } };
    this.#learn(view);
    if (phase.kind === "parry") return this.#parry(view, phase.attack);
    const mind = this.mind(view);
    if (phase.kind === "action") return policy.turn(mind);
    const chore = atEase(mind) && policy.tend(mind);
    if (chore) return chore;
    return phase.kind === "road" ? { type: "lane", lane: policy.lane(mind) } : policy.stop(mind);
  }

  mind({ content, state }: View): Mind {
    const { hands } = this.#player;
    const seen = { ...state, seed: "", dice: NO_DICE, ahead: rowsInSight({ content, state }) };
    return { content, state: seen, hands, luck: this.#luck, tolls: this.#tolls, pace: this.#pace };
  }

  #learn(view: View): void {
    const { phase, fight, hero } = view.state;
    const wasInFight = this.#inFight;
    this.#inFight = isFighting(phase);
    if (!wasInFight || this.#inFight || !fight) return;
    const expected = this.#tolls[fight.kind];
    // A fight is fled when it would take all that is left, so a flight never makes its kind seem cheap.
    const hasFled = hero.health > 0 && livingFoes(view).length > 0;
    const toll = hasFled
      ? Math.max(expected, (fight.taken + hero.health) / hero.maxHealth)
      : fight.taken / hero.maxHealth;
    this.#tolls[fight.kind] += LEARNING * (toll - expected);
    const pace = fight.dealt / Math.max(1, fight.round - 0.4) / strikeOf(view);
    this.#pace += LEARNING * (Math.max(1.2, pace) - this.#pace);
  }

  #parry(view: View, { blows, graded, windows }: Attack): Command {
    const blow = nth(blows, 0);
    if (this.#player.noTiming) {
      const spend = { type: "parry", offset: 0 } as const;
      const spends = !refusalOf(view, spend) && spendsPerfect(this.mind(view), blow.damage);
      return spends ? spend : { type: "parry", offset: null };
    }
    if (graded === 0 || !this.#offsets.has(blow.at)) {
      const impacts = blows.map(({ at }) => at);
      const offsets = meetBlows(this.#hands, windows, impacts, this.#luck);
      this.#offsets = new Map(impacts.map((at, index) => [at, offsets[index] ?? null]));
    }
    const offset = this.#offsets.get(blow.at) ?? null;
    if (blow.style !== "beam") return { type: "parry", offset };
    const end = blow.at + PARRY.beam;
    const release = this.#hands([end], this.#luck).find((at) => at > blow.at);
    return {
      type: "parry",
      offset,
      release: release === undefined ? null : Math.round(release - end),
    };
  }
}
