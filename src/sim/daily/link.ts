import { LONGEST_FRAGMENT, withChecksum } from "../links/checksum.ts";
import { type Digit, DigitReader, pack } from "../links/digits.ts";
import { nth } from "../lookup.ts";
import type { DailyRun, Link, LinkKind, RowRecord } from "../types/index.ts";
import { isDate } from "./calendar.ts";

// The order of the digits here, and the values that each can take, are the link's format. Every
// version of the game reads every other's links by them, so they must never change.

export const ROW_VALUES = {
  lane: [0, 1, 2, null],
  mark: ["hale", "worn", "spent"],
  won: [null, "monster", "elite", "warden"],
} as const;
export const MOST_ROWS = 24;
export const MOST_ROUNDS = 127;
export const MOST_PERFECTS = 9;
const ENDINGS = ["won", "fell", "outOfOil"] as const;
const FLAG = [false, true];

/** Links of earlier rules carried nothing but their choices. */
const FIRST_WITH_ROWS = 2;

function oneOf<Value>(values: readonly Value[], value: Value): Digit {
  return [values.indexOf(value), values.length];
}

function rowDigits({ lane, mark, won, rounds, perfects }: RowRecord): Digit[] {
  return [
    oneOf(ROW_VALUES.lane, lane),
    oneOf(ROW_VALUES.mark, mark),
    oneOf(ROW_VALUES.won, won),
    [rounds, MOST_ROUNDS + 1],
    [perfects, won ? MOST_PERFECTS + 1 : 1],
  ];
}

/** The choices of a very long run are left out, so that any run's link fits. */
export function fragmentOf(run: DailyRun): string {
  const digits: Digit[] = [
    ...[run.spansUpdate, run.practice, run.widened, run.untimed].map((flag) => oneOf(FLAG, flag)),
    oneOf(ENDINGS, run.ending),
    [run.rows.length - 1, MOST_ROWS],
    ...run.rows.flatMap(rowDigits),
  ];
  const head = `r${run.rulesVersion}-${run.date.replaceAll("-", "")}-`;
  const whole = withChecksum(head, pack(digits, run.choices === null ? 0n : run.choices + 1n));
  return whole.length <= LONGEST_FRAGMENT ? whole : withChecksum(head, pack(digits));
}

function unpackRun(date: string, rulesVersion: number, packed: bigint): DailyRun {
  const digits = new DigitReader(packed);
  const take = <Value>(values: readonly Value[]): Value => nth(values, digits.take(values.length));
  const takeRow = (): RowRecord => {
    const row = {
      lane: take(ROW_VALUES.lane),
      mark: take(ROW_VALUES.mark),
      won: take(ROW_VALUES.won),
      rounds: digits.take(MOST_ROUNDS + 1),
    };
    return { ...row, perfects: row.won ? digits.take(MOST_PERFECTS + 1) : 0 };
  };
  return {
    date,
    rulesVersion,
    spansUpdate: take(FLAG),
    practice: take(FLAG),
    widened: take(FLAG),
    untimed: take(FLAG),
    ending: take(ENDINGS),
    rows: Array.from({ length: digits.take(MOST_ROWS) + 1 }, takeRow),
    choices: digits.left === 0n ? null : digits.left - 1n,
  };
}

/** `r<rules version>-<date>-` */
export const DAILY_LINKS: LinkKind = {
  letter: "r",
  head: /(\d{1,4})-(\d{4})(\d\d)(\d\d)-/,
  open([version, ...parts], packed): Link | null {
    const [date, rules] = [parts.join("-"), Number(version)];
    if (!isDate(date)) return null;
    const run = rules < FIRST_WITH_ROWS ? null : unpackRun(date, rules, packed);
    return { kind: "daily", date, run };
  },
};
