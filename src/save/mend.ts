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

function mendParts(schema: Parts, value: unknown, spare: unknown): unknown {
  if (schema.wrapped) return mend(schema.wrapped, value, spare);
  if (schema.type === "number")
    return value !== "" && value !== null && !isObject(value) && Math.round(Number(value));
  if (!isObject(value)) return undefined;
  const spares: Fields = Object(spare);
  switch (schema.type) {
    case "strict_object":
      return withoutGaps(
        Object.entries(schema.entries).map(([key, part]) => [
          key,
          mend(part, value[key], spares[key]),
        ]),
      );
    case "record":
      return withoutGaps(
        Object.entries(value)
          .filter(([key]) => v.is(schema.key, key))
          .map(([key, entry]) => [key, mend(schema.value, entry, spares[key])]),
      );
    case "array":
      // The spare's entries are other things than these, so they lend nothing.
      return (
        Array.isArray(value) &&
        value.map((entry) => mend(schema.item, entry)).filter((entry) => entry !== undefined)
      );
    case "strict_tuple":
      return schema.items.map((part, index) => mend(part, value[index]));
    case "variant": {
      const option = schema.options.find(({ entries }) =>
        v.is(entries[schema.key] as Parts, value[schema.key]),
      );
      return option && mend(option, value, spare);
    }
  }
  return undefined;
}

/**
 * The value with all that fits the schema kept. A field that doesn't fit is taken from `spare`, or
 * made blank; an entry that can't be made whole leaves its list. Undefined if nothing fits.
 */
export function mend<Value>(
  schema: Shape<Value>,
  value: unknown,
  spare?: unknown,
): Value | undefined {
  if (v.is(schema, value)) return value;
  const mended = mendParts(schema as Shape<unknown> as Parts, value, spare);
  const blanks = schema.type === "picklist" ? [0] : [0, 1, false, null, [], {}];
  const guesses = [mended === false ? undefined : mended, spare, ...blanks];
  return guesses.find((guess) => guess !== undefined && fits(schema, guess)) as Value | undefined;
}

/** valibot takes a list for a table, which no repair should leave behind. */
function fits(schema: Shape<unknown>, guess: unknown): boolean {
  return v.is(schema, guess) && Array.isArray(guess) === /array|tuple/.test(schema.type);
}
