import type { Table } from "./content.ts";
import type { Likeness } from "./duel.ts";
import type { Outcome } from "./state.ts";
import type { Element } from "./trait.ts";

/** What must all be so for a piece of the story to be open. */
export interface Needs {
  readonly flags?: readonly string[];
  readonly without?: readonly string[];
  /** How many different Wardens have been beaten, in any run. */
  readonly wardens?: number;
  /** The Warden of the present leg. */
  readonly warden?: string;
  readonly walker?: string;
  readonly keepsake?: string;
  /** Any boon of this element. */
  readonly boon?: Element;
}

/** Other words for the same moment. Of several, the first that is open is used. */
export interface Variant {
  readonly id: string;
  readonly needs: Needs;
}

export type LineMoment =
  | "meeting"
  | "turning"
  | "falling"
  | "winning"
  | "returning"
  | "resting"
  | "setting-out";

/** One thing said in play. */
export interface Line {
  /** `<speaker>.<name>`. */
  readonly id: string;
  readonly at: LineMoment;
  /** The id of a Warden, a Walker or a traveller. */
  readonly speaker: string;
  readonly needs?: Needs;
  /** How the hero's last fight with the speaker must have ended. */
  readonly after?: Outcome;
  /** For `turning`: the phase that has begun. */
  readonly phase?: number;
  /** For `returning`: the visit that it belongs to. */
  readonly visit?: string;
  /** Whether the hero answers it. */
  readonly answered?: boolean;
}

/** A traveller comes back, once, to a Warden's fight. Its id is that of the rule that it adds. */
export interface Visit {
  readonly traveller: string;
  readonly needs: Needs;
}

/** One beat of the ending's scene. */
export interface Passage {
  readonly id: string;
  /** The id of a Warden or a traveller. With none, it is narration. */
  readonly speaker?: string;
  readonly variants?: readonly Variant[];
}

interface StoryEnding {
  readonly needs?: Needs;
  /** Whether the hero stays to keep Road's End. */
  readonly stays?: boolean;
  readonly credits?: boolean;
  readonly passages: readonly Passage[];
}

export interface Story {
  /** The Warden whose fall brings the ending. */
  readonly lastWarden: string;
  /** Each traveller's meetings, in order, by the id of its tale. */
  readonly travellers: Table<readonly string[]>;
  /** The percent of Unknown lanes that go to a tale that is waiting to be told. */
  readonly waitingOdds: number;
  readonly visits: Table<Visit>;
  /** Of those that fit and are unheard, the first is said. */
  readonly lines: readonly Line[];
  /** How often a Warden must have been beaten for each chapter of its story. */
  readonly chapters: readonly number[];
  /** The strength of a hero who keeps Road's End, as percents of a rival's own. */
  readonly keeper: { readonly health: number; readonly power: number };
  /** What comes before the choice of an ending. */
  readonly prelude: readonly Passage[];
  readonly endings: Table<StoryEnding>;
}

export interface LastFight {
  readonly warden: string;
  readonly outcome: Outcome;
  /** When it was fought, as a number that only rises. */
  readonly order: number;
}

/** A hero has taken the lantern or, with no likeness, been relieved of it. */
export interface Watch {
  readonly likeness: Likeness | null;
  /** When, as a number that only rises. */
  readonly order: number;
}

/** What the story remembers from run to run. */
export interface Memory {
  readonly flags: readonly string[];
  /** When each line was last heard, as a number that only rises. */
  readonly heard: Table<number>;
  readonly lastFights: readonly LastFight[];
  /** Only the latest is kept. */
  readonly watches: readonly Watch[];
}
