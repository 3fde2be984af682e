import type { AttackMove, Content, Rhythm, Table } from "./types/index.ts";

/** An entry that must exist. A miss is a fault in the content, so it throws. */
export function entry<Entry>(table: Table<Entry>, id: string): Entry {
  const found = table[id];
  if (found === undefined) throw new Error(`No content has the id "${id}".`);
  return found;
}

export function nth<Entry>(list: readonly Entry[], index: number): Entry {
  const found = list[index];
  if (found === undefined) throw new Error(`A list of ${list.length} has no entry ${index}.`);
  return found;
}

interface AnyMap<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What the map holds for the key, made and kept the first time that it is asked for. */
export function remembered<Key, Value>(
  known: AnyMap<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}

const lists = new WeakMap<object, unknown>();

/** The entries of a table of content, which never changes, and so is listed only once. */
export function listed<Entry>(table: Table<Entry>): readonly [string, Entry][] {
  return remembered(lists, table, () => Object.entries(table)) as [string, Entry][];
}

/** A copy of the counts with one changed. Zeroes are dropped, so equal counts are equal JSON. */
export function withCount(counts: Table<number>, id: string, count: number): Table<number> {
  const copy: Record<string, number> = {};
  for (const key in counts) if (key !== id || count > 0) copy[key] = entry(counts, key);
  if (count > 0) copy[id] = count;
  return copy;
}

export function rhythmIn(content: Content, { rhythm }: AttackMove): Rhythm {
  return typeof rhythm === "string" ? entry(content.rhythms, rhythm) : rhythm;
}
