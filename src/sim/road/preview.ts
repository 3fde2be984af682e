import { gainsOf } from "../gains.ts";
import { atThisLeg } from "../growth/pay.ts";
import { grant } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { isFighting } from "../phase.ts";
import { type Preview, preview, Rehearsal } from "../rehearsal.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type {
  Command,
  Drop,
  Gains,
  Lane,
  Phase,
  Reward,
  Stakes,
  TaleChoice,
  TaleOutcome,
} from "../types/index.ts";
import { type Danger, dangerOf } from "./danger.ts";
import { tell } from "./tale.ts";

/** What the road tells of a lane before it is taken. */
export interface LanePreview {
  /** Null where there is no fight. */
  readonly danger: Danger | null;
  /** From taking it, and winning any fight there with no sweep and no bounty. */
  readonly gains: Gains;
  /** The kinds of item that such a win gives. Which items is for the dice. */
  readonly drops: readonly Drop[];
  /** What the fight's prize, bounty and terms each add. All but the bounty's are in `gains` too. */
  readonly stakes: Partial<Record<keyof Stakes, OutcomePreview>>;
  /** What the stop there offers to the hero as they arrive, after any burn. */
  readonly offer: Preview | null;
}

const OFFERS: Partial<Record<Phase["kind"], Command>> = {
  campfire: { type: "rest" },
  shrine: { type: "pray" },
};

function slayAll(turn: Turn): void {
  const fight = fightOf(turn);
  const { bounty: _, ...stakes } = fight.stakes;
  for (const foe of fight.foes) foe.health = 0;
  turn.state.fight = { ...fight, stakes };
}

function previewReward(view: View, reward: Reward): OutcomePreview {
  const played = new Rehearsal(view).suppose((turn) => grant(turn, atThisLeg(turn, reward)));
  return { gains: gainsOf(played), drops: (view.state.leg.dropsLoot && reward.drops) || [] };
}

function previewStakes(view: View, { prize, bounty, terms }: Stakes): LanePreview["stakes"] {
  const { content } = view;
  return {
    ...(prize && { prize: previewReward(view, entry(content.prizes, prize).reward) }),
    ...(bounty && { bounty: previewReward(view, entry(content.bounties, bounty).reward) }),
    ...(terms && { terms: previewReward(view, entry(content.terms, terms).reward) }),
  };
}

export function previewLane(view: View, lane: Lane): LanePreview {
  const played = new Rehearsal(view).play({ type: "lane", lane });
  const { fight, phase } = played.state;
  const offer = OFFERS[phase.kind];
  const stakes = previewStakes(view, fight?.stakes ?? {});
  const usual =
    fight && view.state.leg.dropsLoot ? view.content.tunables.fights[fight.kind].drops : [];
  if (isFighting(phase)) played.suppose(slayAll);
  return {
    danger: fight && dangerOf(view, fight),
    gains: gainsOf(played),
    drops: [...usual, ...(stakes.prize?.drops ?? []), ...(stakes.terms?.drops ?? [])],
    stakes,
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
