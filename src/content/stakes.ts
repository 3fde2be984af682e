import type { Bounty, Prize, Table, Terms } from "../sim/types/index.ts";

// Gold and XP are percents of a standard foe's.

export const prizes: Table<Prize> = {
  item: { odds: 28, reward: { drops: [{}] } },
  purse: { odds: 22, reward: { gold: 200 } },
  lesson: { odds: 18, reward: { xp: 50 } },
  salve: { odds: 14, reward: { health: 12 } },
  oil: { odds: 11, reward: { flame: 1 } },
  potion: { odds: 4, reward: { supplies: { potion: 1 } } },
  firepot: { odds: 3, reward: { supplies: { firepot: 1 } } },
};

export const bounties: Table<Bounty> = {
  lightning: { count: "round", atMost: 2, reward: { boons: 1 } },
  swift: { count: "round", atMost: 3, reward: { gold: 300, flame: 1 } },
  barehanded: { count: "skills", atMost: 0, reward: { boons: 1 } },
  breaker: { count: "breaks", atLeast: 2, reward: { gems: 3 } },
  untouched: { count: "taken", atMost: 0, reward: { drops: [{ atLeast: 2 }] } },
  "sure-handed": { count: "perfects", atLeast: 4, reward: { xp: 120 } },
  patient: { count: "braces", atLeast: 2, reward: { supplies: { bitterroot: 1 }, gold: 150 } },
};

/** Each names a rule in `rules.ts`. */
export const terms: Table<Terms> = {
  enraged: { rule: "enraged", reward: { wildBoons: 1 } },
  winded: { rule: "winded", reward: { wildBoons: 1 } },
  "empty-pouch": { rule: "empty-pouch", reward: { keeps: 1 } },
  rising: { rule: "rising", reward: { keeps: 1 } },
  plated: { rule: "plated", reward: { drops: [{ atLeast: 3, slot: "weapon" }] } },
  bloodied: { rule: "bloodied", reward: { drops: [{ atLeast: 3, setPiece: true }] } },
  unshielded: { rule: "unshielded", reward: { gems: 8 } },
};
