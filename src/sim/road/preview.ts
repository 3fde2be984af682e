import { gainsOf } from "../gains.ts";
import { stakePay } from "../growth/amounts.ts";
import { grant } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import { isFighting } from "../phase.ts";
import { type Preview, preview, Rehearsal } from "../rehearsal.ts";
import { fightOf, type View } from "../turn.ts";
import type {
  Command,
  Drop,
  Gains,
  Lane,
  Phase,
  Reward,
  Stakes,
  State,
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

/** The order in which a win pays them, after its usual pay. */
const STAKES = ["prize", "terms", "bounty"] as const;

/** Wins the fight, with only these of its stakes. */
function won(played: Rehearsal, paid: readonly (keyof Stakes)[]): Rehearsal {
  return played.suppose((turn) => {
    const fight = fightOf(turn);
    for (const foe of fight.foes) foe.health = 0;
    const stakes = Object.fromEntries(paid.map((stake) => [stake, fight.stakes[stake]]));
    turn.state.fight = { ...fight, stakes };
  });
}

/** What a stake's reward would give now. Nobody knows what a fight will cost, so its health is the most that it heals. */
export function previewReward(view: View, reward: Reward): OutcomePreview {
  const played = new Rehearsal(view).suppose((turn) => {
    turn.state.hero.health = 1;
    grant(turn, stakePay(turn, reward));
  });
  return { gains: gainsOf(played), drops: (view.state.leg.dropsLoot && reward.drops) || [] };
}

/** What each stake of the fight under way would add to a win. */
export function previewStakes(view: View): LanePreview["stakes"] {
  const { prizes, terms, bounties } = view.content;
  const tables = { prize: prizes, terms, bounty: bounties };
  const previews = STAKES.flatMap((stake, index) => {
    const id = view.state.fight?.stakes[stake];
    if (!id) return [];
    const { reward } = entry<{ readonly reward: Reward }>(tables[stake], id);
    const before = won(new Rehearsal(view), STAKES.slice(0, index));
    const { termsPoints: points } = modeOf(view.state);
    const pay =
      stake === "terms" && points
        ? { gains: gainsOf(new Rehearsal(before)), drops: [], points }
        : previewReward(before, reward);
    return [[stake, pay] as const];
  });
  return Object.fromEntries(previews);
}

export function previewLane(view: View, lane: Lane): LanePreview {
  const played = new Rehearsal(view).play({ type: "lane", lane });
  const { fight, phase } = played.state;
  const offer = OFFERS[phase.kind];
  // A fight that is won as it begins has paid already, so its stakes are weighed from before that.
  const unpaid: State = { ...view.state, fight, phase: { kind: "action" } };
  const stakes = previewStakes(isFighting(phase) ? played : { ...view, state: unpaid });
  const usual =
    fight && view.state.leg.dropsLoot ? view.content.tunables.fights[fight.kind].drops : [];
  if (isFighting(phase)) won(played, ["prize", "terms"]);
  return {
    danger: fight && dangerOf(view, fight),
    gains: gainsOf(played),
    drops: [...usual, ...(stakes.prize?.drops ?? []), ...(stakes.terms?.drops ?? [])],
    stakes,
    offer: offer ? preview(played, offer) : null,
  };
}

export interface OutcomePreview {
  /** What it adds to a score, in a mode that keeps one. */
  readonly points?: number;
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
