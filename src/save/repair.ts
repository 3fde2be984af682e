import * as v from "valibot";
import type { Fields } from "./migrations.ts";
import type { Shape } from "./shapes.ts";

/** The parts that valibot's schemas are made of. Each has only those of its own type. */
interface Parts extends Shape<unknown> {
  readonly entries: Readonly<Record<string, Parts>>;
  readonly item: Parts;
  readonly items: readonly Parts[];
  readonly key: Parts & string;
  readonly value: Parts;
  readonly options: readonly Parts[];
  readonly wrapped: Parts;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function withoutGaps(entries: [string, unknown][]): Fields {
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function repairParts(schema: Parts, value: unknown, spare: unknown): unknown {
  if (schema.wrapped) return repairToFit(schema.wrapped, value, spare);
  if (schema.type === "number")
    return value !== "" && value !== null && !isObject(value) && Math.round(Number(value));
  if (!isObject(value)) return undefined;
  const spares: Fields = Object(spare);
  switch (schema.type) {
    case "strict_object":
      return withoutGaps(
        Object.entries(schema.entries).map(([key, part]) => [
          key,
          repairToFit(part, value[key], spares[key]),
        ]),
      );
    case "record":
      return withoutGaps(
        Object.entries(value)
          .filter(([key]) => v.is(schema.key, key))
          .map(([key, entry]) => [key, repairToFit(schema.value, entry, spares[key])]),
      );
    case "array":
      // A list's entries don't line up with those of `spare`, so none is filled in from it.
      return (
        Array.isArray(value) &&
        value.map((entry) => repairToFit(schema.item, entry)).filter((entry) => entry !== undefined)
      );
    case "strict_tuple":
      return schema.items.map((part, index) => repairToFit(part, value[index]));
    case "variant": {
      const option = schema.options.find(({ entries }) =>
        v.is(entries[schema.key] as Parts, value[schema.key]),
      );
      return option && repairToFit(option, value, spare);
    }
  }
  return undefined;
}

/**
 * The value with all that fits the schema kept. A field that doesn't fit is taken from `spare`, or
 * made blank; an entry that can't be made whole leaves its list. Undefined if nothing fits.
 */
export function repairToFit<Value>(
  schema: Shape<Value>,
  value: unknown,
  spare?: unknown,
): Value | undefined {
  if (v.is(schema, value)) return value;
  const repaired = repairParts(schema as Shape<unknown> as Parts, value, spare);
  const blanks = schema.type === "picklist" ? [0] : [0, 1, false, null, [], {}];
  const guesses = [repaired === false ? undefined : repaired, spare, ...blanks];
  return guesses.find((guess) => guess !== undefined && fits(schema, guess)) as Value | undefined;
}

/** valibot takes a list for a table, which no repair should leave behind. */
function fits(schema: Shape<unknown>, guess: unknown): boolean {
  return v.is(schema, guess) && Array.isArray(guess) === /array|tuple/.test(schema.type);
}
