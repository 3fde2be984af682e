import type { ReadonlySignal } from "@preact/signals-core";
import type { Recorder } from "../../play/recorder.ts";
import type { Sparring } from "../../play/sparring.ts";
import type {
  Challenge,
  Content,
  Manner,
  Numbering,
  Rhythm,
  Table,
} from "../../sim/types/index.ts";

export type Page = "rhythms" | "name";

/** The player's own Warden, and how it is sent. */
export interface DraftController {
  readonly content: Content;
  /** What a maker picks from. */
  readonly lists: Pick<Numbering, "givens" | "epithets" | "greetings"> & {
    readonly rhythms: Table<Rhythm>;
  };
  readonly draft: ReadonlySignal<Challenge | null>;
  /** The player's hero as a Warden, with ready-made rhythms. After a friend's duel it is the reply. */
  suggest(): Challenge;
  linkTo(challenge: Challenge): string;
  /** The lines that go before the link. They need the `wardens` and `duel` areas. */
  messageFor(challenge: Challenge): string[];
  /** Notes the Warden as the player's own, from which the next draft starts. */
  markSent(challenge: Challenge): Promise<void>;
}

/** What the maker's screen may ask. */
export interface MakerController {
  readonly drafts: DraftController;
  readonly sparring: Sparring;
  readonly recorder: Recorder;
  /** It is kept here, so that a trial fight comes back to the page that it left. */
  readonly page: ReadonlySignal<Page>;
  /** Starts a draft from the hero in play. Call it before the maker's screen replaces the others. */
  begin(): Promise<void>;
  /** Puts the draft on the stage, until the function that it gives is called. */
  perform(): () => void;
  /** On the second page the Warden still strikes when it is tapped, but no rhythm is changed. */
  turnTo(page: Page): void;
  revise(change: Partial<Manner>, land?: Challenge["land"]): void;
  /** Begins a fight against the draft. */
  fightIt(): Promise<void>;
  /** Goes back to the screens and the game from which the maker was opened. */
  leave(): Promise<void>;
}
