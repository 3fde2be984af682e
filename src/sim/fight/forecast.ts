import { GRADES, HERO } from "../fixed.ts";
import { choicesOf } from "../legal.ts";
import { nth } from "../lookup.ts";
import { sum } from "../numbers.ts";
import { Rehearsal } from "../rehearsal.ts";
import { fightOf, Turn, type View } from "../turn.ts";
import type { CommandOf, CompanionInFight, Stance, Table } from "../types/index.ts";
import { playAction } from "./act.ts";
import { companionsOf } from "./companions.ts";
import { foeById, isAlive, livingFoes } from "./fighter.ts";
import { type Intent, intentOf, threatOf } from "./intent.ts";
import { outcomeOf } from "./round.ts";
import { windowsOf } from "./timing.ts";

interface FoeForecast {
  readonly id: number;
  readonly damage: number;
  readonly slain: boolean;
  readonly breaks: boolean;
  /** Whether it gives its move up. */
  readonly falters: boolean;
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
  /** Whether the hero then has another action, before any foe moves. */
  readonly again: boolean;
  /** The hero's changes. Health is negative where thorns outweigh healing. */
  readonly health: number;
  readonly shield: number;
  readonly energy: number;
  readonly flame: number;
  readonly cleanses: boolean;
  /** The companions as the action leaves them. */
  readonly companions: readonly CompanionInFight[];
  readonly statuses: Table<number>;
  readonly stance: Stance;
  /** Whether it widens the parry, which may be at its widest already. */
  readonly widens: boolean;
  /** The health that each counter takes, if every blow that can be is met with a Perfect. */
  readonly counters: readonly number[];
  /** All the blows that the foes' badges show now, and that then come, before any parry or shield. */
  readonly announced: number;
  readonly incoming: number;
  /** Whether any foe's blows then differ from its badge. */
  readonly changesBlows: boolean;
  /** Whether the hero falls before the next turn: with no parry, by Perfects, or at every grade. */
  readonly fatal: "unparried" | "perfect" | "always" | null;
}

/** The whole round, with each blow met at the grade this far down from the best. */
function playRound(view: View, command: CommandOf<"act">, grade: number): Rehearsal {
  const round = new Rehearsal(view).play(command);
  while (round.state.phase.kind === "parry") {
    const choices = choicesOf(round);
    round.play(nth(choices, Math.min(grade, choices.length - 1)));
  }
  return round;
}

function falls({ events }: Rehearsal): boolean {
  return events.some(({ type }) => type === "fell");
}

function fatality(view: View, command: CommandOf<"act">, perfect: Rehearsal): Forecast["fatal"] {
  // A Perfect can cost more than a miss, as when its counter runs onto thorns.
  if (!falls(playRound(view, command, Infinity))) return falls(perfect) ? "perfect" : null;
  return GRADES.every((_, grade) => falls(playRound(view, command, grade)))
    ? "always"
    : "unparried";
}

/** Plays the action on a copy, and then the blows that follow, so it can't differ from the real thing. */
export function forecast(view: View, command: CommandOf<"act">): Forecast {
  const turn = new Turn(view);
  const again = !playAction(turn, command);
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
      falters: turn.events.some((event) => event.type === "faltered" && event.who === after.id),
      stagger: Math.max(0, after.stagger - before.stagger),
      statuses: statusesOn(after.id),
      intent: wins ? null : intentOf(turn, after),
    };
  });
  const perfect = playRound(view, command, 0);
  const announced = livingFoes(view).map((foe) => threatOf(intentOf(view, foe)));
  const incoming = foes.map(({ intent }) => threatOf(intent));
  return {
    damage: fight.dealt - fightOf(view).dealt,
    foes,
    wins,
    again,
    health: Math.max(wins ? 1 : 0, hero.health) - view.state.hero.health,
    shield: hero.shield - view.state.hero.shield,
    energy: fight.energy - fightOf(view).energy,
    flame: turn.state.flame - view.state.flame,
    cleanses: turn.events.some((event) => event.type === "cleansed" && event.who === HERO),
    companions: companionsOf(turn),
    statuses: statusesOn(HERO),
    stance: fight.stance,
    widens: windowsOf(turn).parry > windowsOf(view).parry,
    counters: perfect.events.flatMap((event) =>
      event.type === "hurt" && event.source.kind === "counter" ? event.amount : [],
    ),
    announced: sum(announced),
    incoming: sum(incoming),
    changesBlows: incoming.some((threat, index) => threat !== announced[index]),
    fatal: fatality(view, command, perfect),
  };
}
