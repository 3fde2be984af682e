import * as v from "valibot";
import type { Table } from "../sim/types/index.ts";

export type Shape<Value> = v.GenericSchema<Value>;

type Filled<Value> = { readonly [Key in keyof Value]-?: Filled<Value[Key]> };

/** The schema, if it describes exactly this type. Any drift between the two fails to compile. */
export function exactly<Value>() {
  return <Given extends Value>(
    schema: Shape<Given> &
      ([Filled<Value>, Filled<Given>] extends [Filled<Given>, Filled<Value>] ? unknown : never),
  ): Shape<Value> => schema;
}

/** Far past anything that play reaches, and far enough under 2⁵³ for sums to stay exact. */
export const MOST = 1e14;

export function whole(least = 0, most = MOST): Shape<number> {
  return v.pipe(
    v.number(),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most),
  );
}

export function list<Entry>(entry: Shape<Entry>): Shape<Entry[]> {
  return v.array(entry);
}

export function table<Entry>(key: Shape<string>, entry: Shape<Entry>): Shape<Table<Entry>> {
  return v.record(key, entry);
}

/** The same schema for each of several fields. */
export function each<const Name extends string, Schema>(
  names: readonly Name[],
  schema: Schema,
): Record<Name, Schema> {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;
}

export const count = whole();
export const flag = v.boolean();
export const word = v.string();
export const date = v.pipe(
  word,
  v.check((text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text))),
);
