import { HERO } from "../fixed.ts";
import type { Turn } from "../turn.ts";

/** Notes the greatest hit of a step, in a run that keeps a chronicle. Call it before the fight is dropped. */
export function noteHardestHit({ state, events }: Turn): void {
  for (const event of events) {
    const { chronicle, fight } = state;
    if (!chronicle) return;
    if (event.type !== "hurt" || event.by !== HERO) continue;
    const foe = fight?.foes[event.who - 1]?.kind;
    const { amount, source } = event;
    if (foe && amount > (chronicle.hardest?.amount ?? 0))
      state.chronicle = { ...chronicle, hardest: { amount, source, foe } };
  }
}
