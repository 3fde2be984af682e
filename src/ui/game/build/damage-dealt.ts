import { HERO } from "../../../sim/queries.ts";
import type { Fight, Source } from "../../../sim/types/index.ts";

export interface Dealt {
  readonly source: Source;
  readonly amount: number;
}

/** The health that foes lost to each source, greatest first. A very long fight's log has lost its start. */
export function damageBySource({ log }: Fight): Dealt[] {
  const totals = new Map<string, Dealt>();
  for (const event of log) {
    if (event.type !== "hurt" || event.who === HERO || event.amount === 0) continue;
    const { source } = event;
    const key = `${source.kind}-${source.id}`;
    totals.set(key, { source, amount: (totals.get(key)?.amount ?? 0) + event.amount });
  }
  return [...totals.values()].sort((one, other) => other.amount - one.amount);
}
