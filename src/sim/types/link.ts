import type { DailyRun } from "./daily.ts";

/** What a shared link holds. `run` is null in a link of rules version 1, which only names its day. */
export interface DailyLink {
  readonly kind: "daily";
  readonly date: string;
  readonly run: DailyRun | null;
}

/** `roadOfLink` checks it against the content. */
export interface PilgrimageLink {
  readonly kind: "pilgrimage";
  readonly walker: string;
  readonly night: number;
  readonly seed: string;
  readonly poolBits: bigint;
}

/** `challengeIn` reads its Warden from the fragment, by the content's numbering. */
interface DuelLink {
  readonly kind: "duel";
  readonly fragment: string;
  readonly packed: bigint;
}

export type Link = DailyLink | PilgrimageLink | DuelLink;

/** Why a link that was begun can't be opened. It is `broken` where its kind can't tell which. */
type LinkFault = "broken" | "cut" | "altered" | "newer";

export type LinkProblem = LinkFault | "noLink" | "tooLong";

/** How one kind of link is recognised and opened. */
export interface LinkKind {
  /** Its fragment's first character. A digit must follow it. */
  readonly letter: string;
  /** The rest of what comes before the checksum. */
  readonly head: RegExp;
  /** `fields` are the groups of `head`. Null if they and the number make no sense. */
  open(fields: readonly string[], packed: bigint): Link | null;
  /** Given all that follows the letter, in a link that would not open. */
  whyBroken?(rest: string): LinkFault;
}
