import { gainsOf } from "../gains.ts";
import { isFighting } from "../phase.ts";
import { type Preview, preview, Rehearsal } from "../rehearsal.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Command, Drop, Gains, Lane, Phase, TaleChoice, TaleOutcome } from "../types/index.ts";
import { type Danger, dangerOf } from "./danger.ts";
import { tell } from "./tale.ts";

/** What the road tells of a lane before it is taken. */
export interface LanePreview {
  /** Null where there is no fight. */
  readonly danger: Danger | null;
  /** From taking it, and winning any fight there with no flawless bonus. */
  readonly gains: Gains;
  /** What the stop there offers to the hero as they arrive, after any burn. */
  readonly offer: Preview | null;
}

const OFFERS: Partial<Record<Phase["kind"], Command>> = {
  campfire: { type: "rest" },
  shrine: { type: "pray" },
};

function slayAll(turn: Turn): void {
  for (const foe of fightOf(turn).foes) foe.health = 0;
}

export function previewLane(view: View, lane: Lane): LanePreview {
  const played = new Rehearsal(view).play({ type: "lane", lane });
  const { fight, phase } = played.state;
  const offer = OFFERS[phase.kind];
  if (isFighting(phase)) played.suppose(slayAll);
  return {
    danger: fight && dangerOf(view, fight),
    gains: gainsOf(played),
    offer: offer ? preview(played, offer) : null,
  };
}

export interface OutcomePreview {
  readonly gains: Gains;
  /** The kinds of item that it gives. Which items is for the dice. */
  readonly drops: readonly Drop[];
}

/** What one outcome of a tale's choice would give, once its price is paid. */
export function previewOutcome(
  view: View,
  choice: TaleChoice,
  outcome: TaleOutcome,
): OutcomePreview {
  const { state, events } = new Rehearsal(view).suppose((turn) => tell(turn, choice, outcome));
  if (state.phase.kind !== "told" || !state.phase.gains)
    throw new Error(`The ${state.phase.kind} phase has no tale.`);
  const dropsAny = events.some(({ type }) => type === "dropped");
  return { gains: state.phase.gains, drops: (dropsAny && outcome.reward?.drops) || [] };
}
