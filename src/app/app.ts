import type { Signal } from "@preact/signals-core";
import type { Clock } from "../play/clock.ts";
import type { Game } from "../play/game.ts";
import type { Stage } from "../stage/stage.ts";
import type { Shell } from "../ui/shell.ts";
import type { AppSaves } from "./saving.ts";

/** The shell as the app's own parts see it: they may also change the game, and use the clock. */
export interface App extends Shell {
  readonly game: Signal<Game | null>;
  /** The last game in which a maker fought their own Warden. */
  readonly trial: Signal<Game | null>;
  readonly saves: AppSaves;
  readonly clock: Clock;
  /** Loads and starts the stage on first use. */
  stage(): Promise<Stage>;
}
