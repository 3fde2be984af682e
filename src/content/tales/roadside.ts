import type { Table, Tale } from "../../sim/types/index.ts";
import { gamble, noted, only, paid, recalling, sure, tale } from "./tale.ts";

/** The tales that anyone may meet. */
export const roadside: Table<Tale> = {
  "old-well": tale(
    gamble("drink", 70, { health: 30 }, "monster"),
    paid({ gold: 400 }, sure("wish", { boons: 1 })),
  ),
  "dark-lantern": tale(
    paid({ flame: 1 }, sure("light", { boons: 1 })),
    sure("oil", { flame: 2 }),
    only({ walker: "lampwright" }, sure("mend", { xp: 120, statuses: { blessing: 3 } })),
  ),
  "dice-game": tale(
    paid({ gold: 400 }, gamble("gold", 50, { gold: 1000 }, {})),
    paid({ health: 20 }, gamble("blood", 60, { drops: [{ atLeast: 3 }] }, {})),
    sure("watch", { xp: 40 }),
  ),
  "sword-in-tree": tale(
    paid(
      { health: 20 },
      gamble("pull", 70, { drops: [{ slot: "weapon", atLeast: 2 }] }, { xp: 60 }),
    ),
    sure("shade", { health: 15 }),
    only({ walker: "duellist" }, sure("salute", { drops: [{ slot: "weapon", atLeast: 1 }] })),
  ),
  "toll-bridge": tale(
    paid({ gold: 300 }, sure("pay", { flame: 2, health: 15 })),
    sure("refuse", "elite"),
    gamble("ford", 50, { gold: 300 }, { health: -15 }),
  ),
  "wild-hive": tale(
    gamble("reach", 55, { health: 45 }, { health: -12 }),
    paid({ flame: 1 }, sure("smoke", { health: 25, supplies: { potion: 1 } })),
  ),
  "open-grave": tale(
    gamble("rob", 55, { drops: [{ atLeast: 2 }], gold: 200 }, "elite"),
    sure("fill", { statuses: { blessing: 5 }, xp: 40 }),
  ),
  "mushroom-ring": tale(
    gamble("dance", 50, { boons: 1, xp: 50 }, { flame: -1, health: -10 }),
    sure("pick", { supplies: { bitterroot: 1 } }),
  ),
  "old-walker": recalling(
    { again: "had-supper" },
    tale(
      paid({ health: 15 }, sure("spar", { xp: 180, statuses: { clarity: 5 } })),
      noted("had-supper", sure("listen", { health: 15, flame: 1 })),
    ),
  ),
  "black-mirror": tale(
    paid({ health: 30 }, sure("reach", { drops: [{ atLeast: 3 }] })),
    gamble("break", 50, { gems: 3 }, { statuses: { doom: 2 } }),
    sure("cover", { flame: 1 }),
  ),
  "laid-table": tale(
    gamble("eat", 75, { health: 50 }, { statuses: { weaken: 4 } }),
    gamble("silver", 60, { gold: 600 }, "monster"),
  ),
  "crow-court": recalling(
    { boots: "stole-boots" },
    tale(
      paid({ gold: 240 }, sure("bribe", { fortune: 4 })),
      gamble("plead", 60, { drops: [{ slot: "charm", atLeast: 1 }] }, { health: -12 }),
    ),
  ),
  "cold-forge": tale(
    paid({ flame: 2 }, sure("kindle", { drops: [{ slot: "armour", atLeast: 3 }] })),
    sure("whet", { statuses: { rage: 4 } }),
  ),
  "hanged-boots": tale(
    gamble(
      "climb",
      70,
      { drops: [{ slot: "boots", atLeast: 2 }], flags: ["stole-boots"] },
      { health: -18 },
    ),
    sure("read", { xp: 60 }),
  ),
  "your-cairn": tale(
    sure("stone", { health: 20, statuses: { blessing: 3 } }),
    paid(
      { health: 10 },
      gamble("dig", 65, { drops: [{ slot: "helm", atLeast: 2 }], gold: 200 }, "monster"),
    ),
  ),
  "short-funeral": tale(
    paid({ health: 10 }, sure("carry", { gold: 200, supplies: { potion: 1 } })),
    gamble("open", 60, { boons: 1 }, "monster"),
  ),
  "lit-window": recalling(
    { again: "was-davy" },
    tale(noted("was-davy", sure("yes", { health: 35 })), sure("no", { flame: 2 })),
  ),
  "lone-gate": tale(
    gamble("guess", 55, { drops: [{ slot: "helm", atLeast: 2 }] }, "elite"),
    paid({ flame: 1 }, sure("relieve", { drops: [{ slot: "armour", atLeast: 2 }], xp: 60 })),
    sure("round", { xp: 60 }),
  ),
  "ghost-wedding": tale(
    paid({ health: 12 }, sure("lend", { boons: 1 })),
    gamble("object", 55, { gems: 2, gold: 300 }, "monster"),
  ),
  washerwoman: tale(
    sure("ask", { statuses: { doom: 1, clarity: 5, veil: 2 } }),
    gamble("help", 60, { boons: 1 }, { statuses: { doom: 2 }, health: -10 }),
  ),
  "snail-pilgrim": recalling(
    { again: "snail-met" },
    tale(
      noted("snail-met", paid({ flame: 1 }, sure("light", { statuses: { shell: 1 }, xp: 60 }))),
      noted("snail-met", gamble("carry", 55, { xp: 120, health: 20 }, {})),
    ),
  ),
  "shadow-buyer": tale(
    sure("sell", { gold: 600, statuses: { exposed: 4 } }),
    paid({ gold: 300 }, sure("buy", { statuses: { veil: 3 } })),
  ),
  "death-asleep": tale(
    gamble("list", 50, { boons: 1, xp: 60 }, { statuses: { doom: 2 } }),
    sure("shade", { health: 25 }),
  ),
  "small-god": recalling(
    { again: "god-believed" },
    tale(
      noted("god-believed", gamble("pray", 45, { boons: 1 }, { health: 3 })),
      sure("plate", { gold: 450, statuses: { hex: 2 } }),
    ),
  ),
  "homeward-walker": tale(
    paid({ flame: 1 }, sure("yes", { drops: [{ slot: "boots", atLeast: 3 }] })),
    gamble("no", 50, { xp: 180 }, { flame: 1, statuses: { weaken: 3 } }),
  ),
  "first-robbery": recalling(
    { again: "robber-paid" },
    tale(
      noted("robber-paid", paid({ gold: 300 }, sure("pay", { supplies: { potion: 1 }, xp: 40 }))),
      gamble("grip", 60, { drops: [{ slot: "weapon", atLeast: 2 }] }, { health: -18 }),
      only({ walker: "magpie" }, sure("rob", { gold: 400 })),
    ),
  ),
  "old-mimic": tale(
    paid({ health: 12 }, sure("fall", { drops: [{ atLeast: 2 }] })),
    gamble("prise", 60, { gold: 700, gems: 1 }, "monster"),
  ),
  "long-game": tale(
    sure("win", { gold: 600 }),
    sure("play", { statuses: { blessing: 4 }, health: 15 }),
  ),
  "early-echo": tale(
    gamble("listen", 55, { gold: 700 }, "monster"),
    paid({ health: 5 }, sure("silent", { fortune: 6 })),
  ),
  "dead-letters": tale(
    paid({ gold: 400 }, sure("post", { boons: 1 })),
    sure("burn", { flame: 1, gold: 200 }),
  ),
};
