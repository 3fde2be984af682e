import { pick } from "../dice.ts";
import { MOST_FOES } from "../fixed.ts";
import { clamp } from "../numbers.ts";
import { drawable } from "../pools.ts";
import { rowDie } from "../road/rows.ts";
import type { Encounter, State } from "../types/index.ts";
import { journeyLeg } from "./journey.ts";
import type { ModeRules } from "./mode.ts";

/** A ramp of swarms, then the Warden. */
export const demo: ModeRules = {
  saved: "never",
  keepsRecords: false,
  earnsGrowth: false,
  claimsRewards: false,
  hasCrossroads: false,
  followsRoute: false,
  hasPurse: false,
  hasGems: false,
  hasBag: false,
  hasTalents: false,
  growsHand: false,
  boonsFade: false,
  risesAgain: false,
  opensWithBoon: false,
  hasStory: false,
  hasGhosts: false,
  hasGuests: false,
  teaches: "byFirstBlow",
  simplified: true,
  leg(content) {
    const { rampRows, xpPay, wardenHealth } = content.tunables.demo;
    const { biome, warden } = content.demo;
    const bare = { rules: [], goldPay: 0, paysGems: false, dropsLoot: false };
    return {
      ...journeyLeg(content, 1),
      ...bare,
      biome,
      late: false,
      warden,
      rows: rampRows,
      xpPay,
      wardenHealth,
    };
  },
  row(view, index) {
    const { demo: plan, tunables } = view.content;
    const die = rowDie(view, index);
    const [mending, growing, arming] = drawable(view).prizes;
    const swarm = (more: number, prize?: string): Encounter => {
      const length = clamp(tunables.demo.swarmDensity + index + more, 1, MOST_FOES);
      const foes = Array.from({ length }, () => pick(die, plan.swarms));
      return { kind: "monster", pack: { foes, strength: plan.swarmStrength }, stakes: { prize } };
    };
    const hunters: Encounter = { kind: "monster", pack: plan.hunters, stakes: { prize: mending } };
    const lanes = [hunters, swarm(0, growing), swarm(2, arming)] as const;
    return die(2) === 0 ? lanes : [lanes[2], lanes[1], lanes[0]];
  },
  endsWith: (fight) => fight === "warden",
  live: true,
};

export function demoProgress({ phase, row, leg }: State): {
  phase: "ramp" | "warden" | "end";
  outcome: "won" | "lost" | null;
} {
  if (phase.kind === "ended") return { phase: "end", outcome: phase.outcome };
  return { phase: row > leg.rows ? "warden" : "ramp", outcome: null };
}
