import type { ReadonlySignal } from "@preact/signals-core";
import type {
  Bout,
  Challenge,
  Fought,
  LinkProblem,
  OpenedChallenge,
  Rivalry,
} from "../../sim/types/index.ts";

/** A friend's Warden, and how the player has fared against it. */
export interface Challenger extends OpenedChallenge {
  readonly fragment: string;
  readonly fought: Fought | null;
}

export interface DuelResult {
  readonly challenge: Challenge;
  readonly bout: Bout;
  /** Against the mark: above 0 if this bout is better, and null if there is none. */
  readonly lead: number | null;
  /** This bout included. */
  readonly fought: Fought;
  /** As the player's reply would give it. Null when a maker has tried their own Warden. */
  readonly rivalry: Rivalry | null;
}

/** What screens may ask of duels. */
export interface DuelController {
  /** The Warden on the duel's screen, or why there is none. */
  readonly opened: ReadonlySignal<Challenger | LinkProblem>;
  /** The latest first. */
  readonly received: ReadonlySignal<readonly Challenger[]>;
  /** Of the duel that ended last. */
  readonly result: ReadonlySignal<DuelResult | null>;
  open(opened: Challenger | LinkProblem): void;
  /** Keeps the Wardens of these links, and opens the last. */
  receive(fragments: readonly string[]): void;
  remove(challenger: Challenger): Promise<void>;
  /** Starts a game that stands before the opened Warden, and settles once it has been drawn. */
  approach(): Promise<void>;
  /** The same, for the Warden last fought. */
  approachAgain(): Promise<void>;
  /** Walks up to it, which begins the fight. */
  charge(): void;
  /** Begins a fight against a maker's own draft, and tells of the best bout each time that one ends. */
  tryOut(draft: Challenge, onMark: (best: Bout) => void): Promise<void>;
  /** Gives a function that brings back the last opponent and result, which a maker's trial replaces. */
  bookmark(): () => void;
}
