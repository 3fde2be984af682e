import type { ReadonlySignal } from "@preact/signals-core";
import type {
  Bout,
  Challenge,
  Content,
  Fought,
  LinkProblem,
  Numbering,
  OpenedChallenge,
  Rhythm,
  Rivalry,
  Table,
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
  readonly content: Content;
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

  /** What a maker picks from. */
  readonly lists: Pick<Numbering, "givens" | "epithets" | "greetings"> & {
    readonly rhythms: Table<Rhythm>;
  };
  /** The player's own Warden, while it is being made. */
  readonly draft: ReadonlySignal<Challenge | null>;
  /** The player's hero as a Warden, with ready-made rhythms. After a friend's duel it is the reply. */
  suggest(): Challenge;
  /** Starts from that, with the name, greeting and rhythms of the last Warden sent if there is one. */
  beginDraft(): void;
  /** A change to how it fights drops its mark. */
  revise(change: Partial<Pick<Challenge, "likeness" | "manner" | "land">>): void;
  /** Begins a fight against the draft, whose best bout becomes its mark. */
  tryDraft(): Promise<void>;
  /** Gives a function that brings back the last opponent and result, which a maker's trial replaces. */
  bookmark(): () => void;
  linkTo(challenge: Challenge): string;
  /** The lines that go before the link. They need the `wardens` and `duel` areas. */
  messageFor(challenge: Challenge): string[];
  /** Notes the Warden as the player's own, from which the next draft starts. */
  markSent(challenge: Challenge): Promise<void>;
}
