import type { DailyRun } from "./daily.ts";

/** What a shared link holds. `run` is null in a link of rules version 1, which only names its day. */
export interface Link {
  readonly kind: "daily";
  readonly date: string;
  readonly run: DailyRun | null;
}

export type LinkProblem = "broken" | "noLink" | "tooLong";

/** How one kind of link is recognised and opened. */
export interface LinkKind {
  /** Its fragment's first character. A digit must follow it. */
  readonly letter: string;
  /** The rest of what comes before the checksum. */
  readonly head: RegExp;
  /** `fields` are the groups of `head`. Null if they and the number make no sense. */
  open(fields: readonly string[], packed: bigint): Link | null;
}
