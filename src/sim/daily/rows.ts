import { sum } from "../numbers.ts";
import type { Mark, RowRecord, State } from "../types/index.ts";
import { MOST_PERFECTS, MOST_ROUNDS } from "./link.ts";

function markOf({ hero }: State): Mark {
  if (hero.health * 3 > hero.maxHealth * 2) return "hale";
  return hero.health * 3 > hero.maxHealth ? "worn" : "spent";
}

/** The row that the hero is on, as it stands. Its fight stays in the state until the next lane. */
function presentRow(state: State): RowRecord {
  const { lane, fight } = state;
  const row = { lane, mark: markOf(state), rounds: Math.min(MOST_ROUNDS, fight?.round ?? 0) };
  if (!fight?.foes.every(({ health }) => health === 0)) return { ...row, won: null, perfects: 0 };
  const won = fight.kind === "mimic" ? "monster" : fight.kind;
  return { ...row, won, perfects: Math.min(MOST_PERFECTS, fight.perfects) };
}

/**
 * Stands in for rows of which no record was kept, as in a save of format 1. The run's totals are
 * shared out among them, and each kill is taken for a monster's fight, up to one a row.
 */
function unrecordedRows(state: State, recorded: readonly RowRecord[]): RowRecord[] {
  const { row, tally, fight } = state;
  const length = Math.max(0, row - 1 - recorded.length);
  const slain = fight?.foes.filter(({ health }) => health === 0).length ?? 0;
  const fights = Math.min(length, tally.kills - slain);
  const rounds = tally.rounds - (fight?.round ?? 0) - sum(recorded.map((it) => it.rounds));
  const perfects = tally.perfects - (fight?.perfects ?? 0);
  const share = (total: number, among: number, index: number): number =>
    Math.max(0, Math.floor((total + index) / among));
  return Array.from({ length }, (_, index) => ({
    lane: null,
    mark: markOf(state),
    won: index < fights ? "monster" : null,
    rounds: Math.min(MOST_ROUNDS, share(rounds, length, index)),
    perfects: index < fights ? Math.min(MOST_PERFECTS, share(perfects, fights, index)) : 0,
  }));
}

/** Every row entered so far, given the records of those before the present one. */
export function rowsEntered(state: State, recorded: readonly RowRecord[]): RowRecord[] {
  if (state.row === 0) return [];
  const earlier = recorded.slice(0, state.row - 1);
  return [...unrecordedRows(state, earlier), ...earlier, presentRow(state)];
}
