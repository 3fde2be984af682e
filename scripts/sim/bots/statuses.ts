import { faded } from "../../../src/sim/fight/vitals.ts";
import { entry } from "../../../src/sim/queries.ts";
import type { Content, Status, Table } from "../../../src/sim/types/index.ts";

/** What statuses will do to their bearer in the rounds to come, read from their descriptions. */
export interface Burden {
  /** Health lost. Regeneration is negative. */
  harm: number;
  /** Rounds' worth of damage dealt, and of damage taken, that they add. */
  dealt: number;
  taken: number;
}

/** A status that does something odder counts as this share of a round, for each round that it lasts. */
const ODD = 0.15;

function harmPerStack({ triggers = [] }: Status): number {
  let harm = 0;
  for (const operation of triggers.flatMap((trigger) => trigger.do)) {
    if (operation.do !== "damage" && operation.do !== "heal") continue;
    const { to, amount } = operation;
    if (to !== "self" || typeof amount === "number" || !("stacks" in amount)) continue;
    harm += (amount.percent / 100) * (operation.do === "heal" ? -1 : 1);
  }
  return harm;
}

const harms = new WeakMap<Status, number>();

export function burdenOf(content: Content, statuses: Table<number>, rounds: number): Burden {
  const burden = { harm: 0, dealt: 0, taken: 0 };
  for (const id in statuses) {
    const status = entry(content.statuses, id);
    let harm = harms.get(status);
    if (harm === undefined) harms.set(status, (harm = harmPerStack(status)));
    const { damage = 0, defence = 0 } = status.stats ?? {};
    let stacks = entry(statuses, id);
    for (let left = rounds; left > 0 && stacks > 0; left--, stacks = faded(status, stacks)) {
      const part = Math.min(1, left);
      const times = status.perStack ? stacks : 1;
      burden.harm += part * harm * stacks;
      burden.dealt += (part * damage * times) / 100;
      burden.taken += part * (100 / Math.max(25, 100 + defence * times) - 1);
      if (!harm && !damage && !defence) burden.dealt += part * (status.harmful ? -ODD : ODD);
    }
  }
  return burden;
}
