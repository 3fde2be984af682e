import * as v from "valibot";
import type { Table } from "../sim/types/index.ts";
import type { Tallies } from "./format.ts";
import { count, list, MOST, type Shape, table, word } from "./shapes.ts";

// The kinds of field that a profile is built from. Each merges to the same result in any order and
// any number of times, so anything built from them does too.

/** One profile's value of a field, with that whole profile's tallies. */
interface Side<Value> {
  readonly value: Value;
  readonly tallies: Tallies;
}

/** Where a change is recorded. */
interface Recording {
  readonly device: string;
  readonly tallies: Record<string, Table<number>>;
}

export interface Rule<Value> {
  readonly schema: Shape<Value>;
  /** Stored data, with a starting value for every field that was added since it was written. */
  complete(stored: unknown): unknown;
  /** `path` is the field's key in the tallies. */
  merge(mine: Side<Value>, theirs: Side<Value>, path: string): Value;
  /** What the field becomes when this device changes it. No change can undo what a merge would restore. */
  record(before: Value, after: Value, path: string, into: Recording): Value;
}

function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Keys are sorted, so that equal tables are equal JSON. */
function joinTables<Entry>(
  a: Table<Entry>,
  b: Table<Entry>,
  join: (a: Entry, b: Entry, key: string) => Entry,
): Table<Entry> {
  const entries = Object.entries({ ...a, ...b }).map(([key, entry]): [string, Entry] => [
    key,
    Object.hasOwn(a, key) && Object.hasOwn(b, key) ? join(a[key] as Entry, entry, key) : entry,
  ]);
  return Object.fromEntries(entries.toSorted(([one], [other]) => byText(one, other)));
}

function largerOfEach(a: Table<number> = {}, b: Table<number> = {}): Table<number> {
  return joinTables(a, b, (one, other) => Math.max(one, other));
}

export function mergeTallies(mine: Tallies, theirs: Tallies): Tallies {
  return joinTables(mine, theirs, (a, b) => largerOfEach(a, b));
}

function sumOf(tally: Table<number> = {}): number {
  return Object.values(tally).reduce((sum, part) => sum + part, 0);
}

/** A field that needs no tallies: two values alone decide it. */
function joinedBy<Value>(
  schema: Shape<Value>,
  start: Value | undefined,
  join: (a: Value, b: Value) => Value,
): Rule<Value> {
  return {
    schema,
    complete: (stored = start) => stored,
    merge: (mine, theirs) => join(mine.value, theirs.value),
    record: (before, after) => join(before, after),
  };
}

/**
 * A total of what every device has counted. The part that no device's tally accounts for dates from
 * format 1, whose devices may have exchanged it already, so that part merges to the larger.
 */
export const counter: Rule<number> = {
  schema: count,
  complete: (stored = 0) => stored,
  merge(mine, theirs, path) {
    const shared = [mine, theirs].map(({ value, tallies }) => value - sumOf(tallies[path]));
    const counted = sumOf(largerOfEach(mine.tallies[path], theirs.tallies[path]));
    return Math.min(MOST, Math.max(0, ...shared) + counted);
  },
  record(before, after, path, { device, tallies }) {
    const rise = Math.min(MOST, after) - before;
    if (rise <= 0) return before;
    const own = Math.min(MOST, (tallies[path]?.[device] ?? 0) + rise);
    tallies[path] = { ...tallies[path], [device]: own };
    return before + rise;
  },
};

export const highest: Rule<number> = joinedBy(count, 0, Math.max);

export function lowest(schema: Shape<number>): Rule<number> {
  return joinedBy(schema, undefined, Math.min);
}

/** The lowest value, or null until one has been recorded. */
export const lowestIfAny: Rule<number | null> = joinedBy(v.nullable(count), null, (a, b) =>
  a === null || b === null ? (a ?? b) : Math.min(a, b),
);

/** Ids that are only ever added, kept sorted. */
export const setOfIds: Rule<readonly string[]> = joinedBy<readonly string[]>(
  list(word),
  [],
  (a, b) => [...new Set([...a, ...b])].toSorted(byText),
);

/** The player's latest choice, or null. Its tallies number the choices, since clocks can't be trusted. */
export const latestChoice: Rule<string | null> = {
  schema: v.nullable(word),
  complete: (stored = null) => stored,
  merge(mine, theirs, path) {
    const turnOf = ({ tallies }: Side<unknown>): number =>
      Math.max(0, ...Object.values(tallies[path] ?? {}));
    const lead = turnOf(mine) - turnOf(theirs) || byText(mine.value ?? "", theirs.value ?? "");
    return lead >= 0 ? mine.value : theirs.value;
  },
  record(_before, after, path, { device, tallies }) {
    const turn = 1 + Math.max(0, ...Object.values(tallies[path] ?? {}));
    tallies[path] = { ...tallies[path], [device]: Math.min(MOST, turn) };
    return after;
  },
};

interface ListOptions<Entry> {
  /** Entries with one id are one entry, and the one that ranks higher is kept. */
  id(entry: Entry): string;
  /** Compared item by item. The list is sorted by it, lowest first. */
  rank(entry: Entry): readonly (number | string)[];
  /** Takes from an outranked entry what must outlast it. It has to give the same in any order. */
  inherit?(higher: Entry, lower: Entry): Entry;
  /** Only this many of the highest ranked are kept. */
  readonly most?: number;
  /** Drops detail from entries that have fallen down the list. */
  shrink?(entries: readonly Entry[]): Entry[];
}

/** Entries that are added or outranked, and never removed by hand. */
export function rankedList<Entry>(
  entry: Shape<Entry>,
  { id, rank, inherit, most = Infinity, shrink }: ListOptions<Entry>,
): Rule<readonly Entry[]> {
  const compare = (a: Entry, b: Entry): number => {
    const other = rank(b);
    const leads = rank(a).map((item, index) =>
      typeof item === "number" ? item - Number(other[index]) : byText(item, String(other[index])),
    );
    return leads.find((lead) => lead !== 0) ?? byText(JSON.stringify(a), JSON.stringify(b));
  };
  return joinedBy<readonly Entry[]>(list(entry), [], (a, b) => {
    const best = new Map<string, Entry>();
    for (const it of [...a, ...b].toSorted(compare)) {
      const lower = best.get(id(it));
      best.set(id(it), lower && inherit ? inherit(it, lower) : it);
    }
    const kept = [...best.values()].toSorted(compare).slice(-most);
    return shrink?.(kept) ?? kept;
  });
}

function isTable(stored: unknown): stored is Table<unknown> {
  return typeof stored === "object" && stored !== null && !Array.isArray(stored);
}

/** Any number of entries by id, each under one rule. */
export function tableOf<Entry>(rule: Rule<Entry>): Rule<Table<Entry>> {
  const mapped = <From, To>(from: Table<From>, to: (it: From, key: string) => To): Table<To> =>
    Object.fromEntries(Object.entries(from).map(([key, it]) => [key, to(it, key)]));
  return {
    schema: table(word, rule.schema),
    complete: (stored = {}) =>
      isTable(stored) ? mapped(stored, (it) => rule.complete(it)) : stored,
    merge: (mine, theirs, path) =>
      joinTables(mine.value, theirs.value, (a, b, key) =>
        rule.merge({ ...mine, value: a }, { ...theirs, value: b }, `${path}/${key}`),
      ),
    record(before, after, path, into) {
      const changed = mapped(after, (it, key) => {
        const earlier = (before[key] ?? rule.complete(undefined) ?? it) as Entry;
        return it === earlier ? it : rule.record(earlier, it, `${path}/${key}`, into);
      });
      return { ...before, ...changed };
    },
  };
}

/** An object with a rule for every field. A field of the type that has no rule fails to compile. */
export function fields<Value extends object>(rules: {
  readonly [Name in keyof Value]-?: Rule<Value[Name]>;
}): Rule<Value> {
  type Name = keyof Value & string;
  const forEach = <Result>(make: (rule: Rule<Value[Name]>, name: Name) => unknown): Result =>
    Object.fromEntries(
      (Object.keys(rules) as Name[]).map((name) => [
        name,
        make(rules[name] as Rule<Value[Name]>, name),
      ]),
    ) as Result;
  return {
    schema: v.strictObject(
      forEach<v.ObjectEntries>((rule) => rule.schema),
    ) as unknown as Shape<Value>,
    complete: (stored = {}) =>
      isTable(stored)
        ? { ...stored, ...forEach<object>((rule, name) => rule.complete(stored[name])) }
        : stored,
    merge: (mine, theirs, path) =>
      forEach((rule, name) =>
        rule.merge(
          { ...mine, value: mine.value[name] },
          { ...theirs, value: theirs.value[name] },
          `${path}/${name}`,
        ),
      ),
    record: (before, after, path, into) =>
      forEach((rule, name) =>
        before[name] === after[name] || before[name] === undefined
          ? after[name]
          : rule.record(before[name], after[name], `${path}/${name}`, into),
      ),
  };
}
