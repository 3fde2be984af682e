import type { Table } from "./types/index.ts";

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

/** A copy of the counts with one changed. Zeroes are dropped, so equal counts are equal JSON. */
export function withCount(counts: Table<number>, id: string, count: number): Table<number> {
  if (count > 0) return { ...counts, [id]: count };
  const { [id]: _dropped, ...rest } = counts;
  return rest;
}
