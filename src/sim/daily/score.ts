import { sum } from "../numbers.ts";
import type { DailyRun, RowRecord, Score } from "../types/index.ts";

/**
 * A row is worth more than all the fights before the Warden and all the rounds that the oil allows,
 * so further always outranks sooner. A round costs more than all the Perfects that one fight can
 * score, so a longer fight never scores more. Links carry counts, which every version must price
 * alike, so these don't change.
 */
export const POINTS = {
  row: 5000,
  fight: { monster: 120, elite: 190, warden: 5000 },
  terms: 500,
  perfect: 2,
  round: -20,
};

/** The row on which a run was lost scores nothing, so fighting on to the last costs nothing. */
export function rowsPassed({
  rows,
  ending,
}: Pick<DailyRun, "rows" | "ending">): readonly RowRecord[] {
  return ending === "won" ? rows : rows.slice(0, -1);
}

/** Both edges of the Warden's row have terms. */
function isWonOnTerms({ won, lane }: RowRecord): boolean {
  return won === "warden" && (lane === 0 || lane === 2);
}

export function scoreOf(passed: readonly RowRecord[]): Score {
  const won = passed.flatMap((row) => row.won ?? []);
  const each = (count: number, points: number): Score["parts"]["rows"] => ({
    count,
    points: count && count * points,
  });
  const parts = {
    rows: each(passed.length, POINTS.row),
    fights: { count: won.length, points: sum(won.map((kind) => POINTS.fight[kind])) },
    terms: each(passed.filter(isWonOnTerms).length, POINTS.terms),
    perfects: each(sum(passed.map((row) => row.perfects)), POINTS.perfect),
    rounds: each(sum(passed.map((row) => row.rounds)), POINTS.round),
  };
  return { parts, total: sum(Object.values(parts).map(({ points }) => points)) };
}
