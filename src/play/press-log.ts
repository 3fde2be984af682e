import type { WindUp } from "./wind-up.ts";

/** For this long after a move's last impact, a press is still meant for that move. */
export const LATE_PRESS = 500;

/** Is given a finished move: when its blows landed, and every press made for it, with no offset taken off. */
export type MoveListener = (impacts: readonly number[], presses: readonly number[]) => void;

interface Move {
  readonly start: number;
  impacts: readonly number[];
  readonly presses: number[];
}

function endOf({ impacts, start }: Move): number {
  return (impacts.at(-1) ?? start) + LATE_PRESS;
}

/** Gathers the presses made for each move, including those that come after its blows were called missed. */
export class PressLog {
  readonly #report: MoveListener;
  /** At a high game speed a move can begin while a late press for the last is still possible. */
  #moves: Move[] = [];

  constructor(report: MoveListener) {
    this.#report = report;
  }

  begin({ start }: WindUp): void {
    this.#moves.push({ start, impacts: [], presses: [] });
  }

  /**
   * Takes a move's blows as they now stand, since a kill or a break may cut it short. A blow that
   * waits for its press has no moment to be late for, so its move is left out.
   */
  follow({ start, blows, waits }: WindUp): void {
    if (waits) this.#moves = this.#moves.filter((it) => it.start !== start);
    const move = this.#moves.find((it) => it.start === start);
    if (move) move.impacts = blows.map(({ impact }) => impact);
  }

  press(time: number): void {
    this.#moves.find((move) => time >= move.start && time <= endOf(move))?.presses.push(time);
  }

  /** Reports each move that is over by now. */
  settle(now: number): void {
    for (let move; (move = this.#moves[0]) && now > endOf(move);) {
      this.#moves.shift();
      this.#report(move.impacts, move.presses);
    }
  }

  /** Forgets the moves under way, which a pause has broken into. */
  clear(): void {
    this.#moves = [];
  }
}
