import type { View } from "../../sim/queries.ts";
import { PlayPart } from "./play-part.ts";

/** For what can be used inside a modal. There the game is frozen and no beat would end, so it shows the rules' own state. */
export abstract class SettledPart extends PlayPart {
  override get view(): View {
    return { content: this.game.content, state: this.game.state.value };
  }

  override get waiting(): boolean {
    return this.game.watched;
  }
}
