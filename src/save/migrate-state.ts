// Ids and numbers here are format 1's own, and stay as they are whatever the content becomes.

type Fields = Record<string, unknown>;

/** Lays changes over stored data. What is no object is left as it is, for the reader to judge. */
function changed(stored: unknown, change: (fields: Fields) => Fields): unknown {
  const fields: Fields = Object(stored);
  return fields === stored ? { ...fields, ...change(fields) } : stored;
}

/** A run's state in format 2, from one in format 1 that has not been checked. */
export function stateToFormat2(stored: unknown): unknown {
  return changed(stored, ({ mode, phase, hero, spoils }) => {
    const pools = [Object(mode).date ? "daily" : "common"];
    // What a full bag had no room for lay beside it, and is now in it.
    const { loose, ...paid } = Object(spoils);
    return {
      spoils: paid,
      flags: [],
      phase: changed(phase, ({ kind }) => ({
        ...(kind === "told" && { gains: null }),
        ...(kind === "trader" && { sales: [] }),
      })),
      hero: changed(hero, ({ build, bag }) => ({
        bag: [bag, loose].filter(Array.isArray).flat(),
        refitFrom: null,
        build: changed(build, () => ({ walker: "wayfarer", pools })),
      })),
    };
  });
}
