import { faded } from "../../../src/sim/fight/vitals.ts";
import { HERO } from "../../../src/sim/fixed.ts";
import { entry, remembered } from "../../../src/sim/lookup.ts";
import type { Content, Fighter, Status } from "../../../src/sim/types/index.ts";

/** What statuses will do to their bearer in the rounds to come, read from their descriptions. */
export interface Burden {
  /** Health lost. Regeneration is negative. */
  harm: number;
  /** Rounds' worth of damage dealt, and of damage taken, that they add. */
  dealt: number;
  taken: number;
}

/** What one status does in a round. */
interface Reading {
  harmPerStack: number;
  /** Damage that it adds besides its stats, as a share of a round's. */
  dealt: number;
  /** It is used up, and doesn't only fade. */
  spends: boolean;
}

/** A status that does something odder counts as this share of a round. */
const ODD = 0.15;

function read({ triggers = [], stats = {}, harmful }: Status): Reading {
  const reading = { harmPerStack: 0, dealt: 0, spends: false };
  for (const { on, do: operations } of triggers) {
    for (const operation of operations) {
      reading.spends ||=
        on !== "break" && (operation.do === "cleanse" || operation.do === "status");
      if (!("amount" in operation)) continue;
      const { amount } = operation;
      if (typeof amount === "number") {
        if (operation.do === "boost") reading.dealt += amount / 100;
      } else if ("each" in amount || "stacks" in amount) {
        reading.harmPerStack += operation.do === "heal" ? -1 : 1;
      } else if ("of" in amount && amount.of === "power") {
        reading.dealt += amount.percent / 150;
      }
    }
  }
  const isOdd = !reading.harmPerStack && !reading.dealt && !stats.damage && !stats.defence;
  return isOdd ? { ...reading, dealt: harmful ? -ODD : ODD } : reading;
}

const readings = new WeakMap<Status, Reading>();

export function burdenOf(content: Content, { id: who, statuses }: Fighter, rounds: number): Burden {
  const burden = { harm: 0, dealt: 0, taken: 0 };
  for (const id in statuses) {
    const status = entry(content.statuses, id);
    const { harmPerStack, dealt, spends } = remembered(readings, status, () => read(status));
    const { damage = 0, defence = 0 } = status.stats ?? {};
    let stacks = entry(statuses, id);
    for (let round = 0; round <= rounds && stacks > 0; round++) {
      // This round's blows are already fixed, so only what ticks still counts in it.
      const part = Math.min(1, rounds + 1 - round);
      const times = status.perStack ? stacks : 1;
      burden.harm += part * harmPerStack * stacks;
      if (round > 0) {
        burden.dealt += part * (dealt + (damage * times) / 100);
        burden.taken += part * (100 / Math.max(25, 100 + defence * times) - 1);
      }
      // A foe's is used up from the hero's next turn on. The hero's own guard meets this round's blows.
      const isUsed = spends && (round > 0 || (who === HERO && defence > 0));
      stacks = isUsed ? stacks - 1 : faded(status, stacks);
    }
  }
  return burden;
}
