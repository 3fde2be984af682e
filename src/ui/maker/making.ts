import type { Challenge } from "../../sim/types/index.ts";
import type { Part } from "../part.ts";
import type { DraftController, MakerController } from "./controller.ts";

/** What each of the maker's pages is drawn from. */
export interface Making {
  readonly part: Part;
  readonly drafts: DraftController;
  readonly maker: MakerController;
  readonly draft: Challenge;
}

export const DICE_ICON =
  "M5 4h14q1 0 1 1v14q0 1-1 1H5q-1 0-1-1V5q0-1 1-1zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1M15.5 8.5v.1M8.5 15.5v.1";
