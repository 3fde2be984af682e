import type { Reward, Table, Tale, TaleChoice, TaleOutcome } from "../sim/types/index.ts";

type Ending = Reward | "monster" | "elite";

function outcome(id: string, odds: number, ending: Ending): TaleOutcome {
  return typeof ending === "string" ? { id, odds, fight: ending } : { id, odds, reward: ending };
}

const sure = (id: string, ending: Ending): TaleChoice => ({
  id,
  outcomes: [outcome("done", 100, ending)],
});
const gamble = (id: string, odds: number, good: Ending, bad: Ending): TaleChoice => ({
  id,
  outcomes: [outcome("good", odds, good), outcome("bad", 100 - odds, bad)],
});
const paid = (price: NonNullable<TaleChoice["price"]>, choice: TaleChoice): TaleChoice => ({
  ...choice,
  price,
});
const tale = (...choices: TaleChoice[]): Tale => ({ choices });

/** Each has a choice with no price, so that a hero with nothing can always walk on. */
export const tales: Table<Tale> = {
  "old-well": tale(
    gamble("drink", 70, { health: 30 }, "monster"),
    paid({ gold: 400 }, sure("wish", { boons: 1 })),
  ),
  "dark-lantern": tale(paid({ flame: 1 }, sure("light", { boons: 1 })), sure("oil", { flame: 2 })),
  "dice-game": tale(
    paid({ gold: 400 }, gamble("gold", 50, { gold: 1000 }, {})),
    paid({ health: 20 }, gamble("blood", 60, { drops: [{ atLeast: 3 }] }, {})),
    sure("watch", { xp: 40 }),
  ),
  "snared-wolf": tale(
    gamble("free", 65, { boons: 1 }, { health: -20 }),
    sure("end", { xp: 70, gold: 160 }),
  ),
  "sword-in-tree": tale(
    paid(
      { health: 20 },
      gamble("pull", 70, { drops: [{ slot: "weapon", atLeast: 2 }] }, { xp: 60 }),
    ),
    sure("shade", { health: 15 }),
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
  "lost-child": tale(
    paid({ flame: 1 }, sure("lead", { gems: 2, xp: 100 })),
    gamble("point", 60, { xp: 50 }, "monster"),
  ),
  tinker: tale(
    paid({ gold: 400 }, sure("crate", { supplies: { firepot: 1, flashpowder: 1 } })),
    paid({ gems: 4 }, sure("bundle", { drops: [{ atLeast: 2, setPiece: true }] })),
    sure("push", { gold: 200 }),
  ),
  "mushroom-ring": tale(
    gamble("dance", 50, { boons: 1, xp: 50 }, { flame: -1, health: -10 }),
    sure("pick", { supplies: { bitterroot: 1 } }),
  ),
  "old-walker": tale(
    paid({ health: 15 }, sure("spar", { xp: 180, statuses: { clarity: 5 } })),
    sure("listen", { health: 15, flame: 1 }),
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
  "crow-court": tale(
    paid({ gold: 240 }, sure("bribe", { fortune: 4 })),
    gamble("plead", 60, { drops: [{ slot: "charm", atLeast: 1 }] }, { health: -12 }),
  ),
  "cold-forge": tale(
    paid({ flame: 2 }, sure("kindle", { drops: [{ slot: "armour", atLeast: 3 }] })),
    sure("whet", { statuses: { rage: 4 } }),
  ),
  "hanged-boots": tale(
    gamble("climb", 70, { drops: [{ slot: "boots", atLeast: 2 }] }, { health: -18 }),
    sure("read", { xp: 60 }),
  ),
  "your-cairn": tale(
    sure("stone", { health: 20, statuses: { blessing: 3 } }),
    paid(
      { health: 10 },
      gamble("dig", 65, { drops: [{ slot: "helm", atLeast: 2 }], gold: 200 }, "monster"),
    ),
  ),
};
