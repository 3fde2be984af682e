import { MOST_COUNTED } from "../fixed.ts";
import { wardenRow } from "../road/rows.ts";
import type { RivalKind } from "../types/index.ts";
import { demo } from "./demo.ts";
import { journeyLeg } from "./journey.ts";
import type { ModeRules } from "./mode.ts";

/** One fight against a friend's Warden. Like the demo, it may be a stranger's first sight of the game. */
export const duel: ModeRules = {
  ...demo,
  // Only a player who has never parried is taught, by the first blow.
  teaches: "never",
  leg(content) {
    const { tier } = content.duel;
    const bare = { rules: [], bend: null, goldPay: 0, paysGems: false, dropsLoot: false };
    const warden: RivalKind = "friend";
    return { ...journeyLeg(content, 1), ...bare, warden, rows: 0, tier };
  },
  row: (view) => wardenRow(view, true),
  // Fury ends any real fight long before this, but not one in which every blow is a Perfect and none is struck.
  isSpent: ({ state }) => state.tally.rounds >= MOST_COUNTED,
  live: false,
};
