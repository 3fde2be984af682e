import { sum } from "../numbers.ts";
import type { FightKind, GameEvent, Score, State } from "../types/index.ts";

/**
 * A round costs more than the Perfects and the healing that one round can bring, so that drawing a
 * fight out never scores.
 */
export const POINTS = {
  row: 200,
  fight: { monster: 1000, mimic: 1000, elite: 1900, warden: 5000 } satisfies Record<
    FightKind,
    number
  >,
  perfect: 25,
  perfectsInARound: 3,
  healthPercent: 2,
  round: -200,
};

/** `events` are all of the run's, and `state` is its last. */
export function scoreOf(events: readonly GameEvent[], { hero, phase, tally }: State): Score {
  const won: FightKind[] = [];
  let fight: FightKind = "monster";
  let perfects = 0;
  let inRound = 0;
  for (const event of events) {
    if (event.type === "fightBegun") fight = event.kind;
    else if (event.type === "won") won.push(fight);
    else if (event.type === "roundBegun") inRound = 0;
    else if (
      event.type === "graded" &&
      event.grade === "perfect" &&
      inRound++ < POINTS.perfectsInARound
    )
      perfects++;
  }
  const lost = phase.kind === "ended" && phase.outcome === "lost";
  const rows = lost ? tally.rows - 1 : tally.rows;
  const health = lost ? 0 : Math.ceil((100 * hero.health) / hero.maxHealth);
  const parts = {
    rows: { count: rows, points: rows * POINTS.row },
    fights: { count: won.length, points: sum(won.map((kind) => POINTS.fight[kind])) },
    perfects: { count: perfects, points: perfects * POINTS.perfect },
    health: { count: health, points: health * POINTS.healthPercent },
    rounds: { count: tally.rounds, points: tally.rounds * POINTS.round },
  };
  return { parts, total: Math.max(0, sum(Object.values(parts).map(({ points }) => points))) };
}
