import type { FoeArt } from "../../foes/script.ts";

/** What stands on the road for a tale. docs/figures.md describes it. */
export interface TaleArt extends Omit<FoeArt, "plan"> {
  /** The choices after which it is drawn at phase 1. */
  readonly changedBy?: readonly string[];
}

export type TaleArts = Readonly<Record<string, TaleArt>>;
