import { HERO } from "../fixed.ts";
import { sum } from "../numbers.ts";
import { fightOf, Turn, type View } from "../turn.ts";
import type { CommandOf, Stance, Table, Windows } from "../types/index.ts";
import { playAction } from "./act.ts";
import { counterShare } from "./blow.ts";
import { foeById, isAlive, livingFoes } from "./fighter.ts";
import { aim } from "./hit.ts";
import { type Intent, intentOf, threatOf } from "./intent.ts";
import { outcomeOf } from "./round.ts";
import { windowsOf } from "./timing.ts";

interface FoeForecast {
  readonly id: number;
  readonly damage: number;
  readonly slain: boolean;
  readonly breaks: boolean;
  readonly stagger: number;
  readonly statuses: Table<number>;
  /** What it will then do, in the stance that this action sets. */
  readonly intent: Intent | null;
}

export interface Forecast {
  /** Health taken from all foes together. */
  readonly damage: number;
  readonly foes: readonly FoeForecast[];
  readonly wins: boolean;
  /** The hero's changes. Health is negative where thorns outweigh healing. */
  readonly health: number;
  readonly shield: number;
  readonly energy: number;
  readonly statuses: Table<number>;
  readonly stance: Stance;
  readonly windows: Windows;
  /** What a Perfect would return to the target. */
  readonly counter: number;
  /** All the blows that then come, before any parry or shield. */
  readonly incoming: number;
}

/** Plays the action on a copy of the state, so it can't differ from the real thing. */
export function forecast(view: View, command: CommandOf<"act">): Forecast {
  const turn = new Turn(view);
  playAction(turn, command);
  const { hero } = turn.state;
  const fight = fightOf(turn);
  const wins = outcomeOf(turn) === "won";

  const statusesOn = (who: number): Table<number> => {
    const added: Record<string, number> = {};
    for (const event of turn.events) {
      if (event.type !== "afflicted" || event.who !== who) continue;
      added[event.status] = (added[event.status] ?? 0) + event.stacks;
    }
    return added;
  };
  const foes = livingFoes(view).map((before): FoeForecast => {
    const after = foeById(turn, before.id);
    return {
      id: after.id,
      damage: sum(turn.events.map((e) => (e.type === "hurt" && e.who === after.id ? e.amount : 0))),
      slain: !isAlive(after),
      breaks: after.broken && !before.broken,
      stagger: Math.max(0, after.stagger - before.stagger),
      statuses: statusesOn(after.id),
      intent: wins ? null : intentOf(turn, after),
    };
  });
  const returned = { self: hero, other: foeById(turn, command.target) };
  return {
    damage: fight.dealt - fightOf(view).dealt,
    foes,
    wins,
    health: Math.max(wins ? 1 : 0, hero.health) - view.state.hero.health,
    shield: hero.shield - view.state.hero.shield,
    energy: fight.energy - fightOf(view).energy,
    statuses: statusesOn(HERO),
    stance: fight.stance,
    windows: windowsOf(turn),
    counter: fight.counter > 0 ? aim(turn, returned, counterShare(turn)) : 0,
    incoming: sum(foes.map(({ intent }) => threatOf(intent))),
  };
}
