import { dayNumber } from "../../src/sim/daily/calendar.ts";
import { namedDie, pick } from "../../src/sim/dice.ts";
import { nth } from "../../src/sim/lookup.ts";
import { choicesOf } from "../../src/sim/queries.ts";
import { carryOut } from "../../src/sim/step.ts";
import type { Content, State } from "../../src/sim/types/index.ts";
import { Bot } from "./bots/bot.ts";
import { HANDS } from "./bots/hands.ts";
import type { Player } from "./bots/mind.ts";
import { play } from "./bots/play.ts";
import { POLICIES } from "./bots/policies.ts";
import { datesFrom } from "./targets/modes.ts";

/** The percent of runs that casual hands should win, on any day. */
export const FAIR = { least: 35, most: 85 };

/** A date for each road of the cycle, in the cycle's order. */
export function cycleDates({ daily }: Content): string[] {
  const { length } = daily.roads.strengths;
  return datesFrom("2027-01-01", length).toSorted(
    (a, b) => (dayNumber(a) % length) - (dayNumber(b) % length),
  );
}

export const UNTIMED: Player = { hands: HANDS.idle, policy: POLICIES.planner, noTiming: true };

/** How near a run came: the rows it entered, and then the share of its last foe's health that it took. */
function progressOf({ row, fight }: State): number {
  const foe = fight?.foes[0];
  return foe ? row + 1 - foe.health / foe.maxHealth : row;
}

function isWon({ phase }: State): boolean {
  return phase.kind === "ended" && phase.outcome === "won";
}

/** Plays with no timing. After a loss it changes one choice of its best run, as a player trying again would. */
export function canBeWonUntimed(content: Content, start: State, mostTries: number): boolean {
  const die = namedDie(start.seed);
  const playOn = (state: State): State[] => [
    state,
    ...Array.from(play({ content, state }, new Bot(UNTIMED, start.seed)), (it) => it.state),
  ];
  const endOf = (run: readonly State[]): State => nth(run, run.length - 1);
  let best = playOn({ ...start, assists: { ...start.assists, noTiming: true } });
  for (let tries = 0; tries < mostTries && !isWon(endOf(best)); tries++) {
    const kinds = tries % 2 === 0 ? ["road", "boon", "campfire"] : ["action", "boon"];
    const turns = best.flatMap(({ phase }, index) => (kinds.includes(phase.kind) ? index : []));
    const at = pick(die, turns);
    const view = { content, state: nth(best, at) };
    const changed = carryOut(view, pick(die, choicesOf(view))).state;
    const run = [...best.slice(0, at + 1), ...playOn(changed)];
    // A slightly worse run is taken too, or the search would stay on the first hill that it climbed.
    if (progressOf(endOf(run)) >= progressOf(endOf(best)) - 0.04) best = run;
  }
  return isWon(endOf(best));
}
