import type { ReadonlySignal } from "@preact/signals-core";
import type { Clock } from "../play/clock.ts";
import type { HeroLook } from "../play/gallery.ts";
import type { Game } from "../play/game.ts";
import type { Layout } from "../play/layout.ts";
import type { Settings } from "../settings/settings.ts";
import type { Content } from "../sim/types/index.ts";

export interface StageSetup {
  /** Fills the window. The canvas goes in it. */
  readonly host: HTMLElement;
  readonly clock: Clock;
  readonly settings: Settings;
  readonly layout: Layout;
  /** While something opaque lies over it, the stage is made ready but doesn't move. */
  readonly covered: ReadonlySignal<boolean>;
  /** Whether the first frame waits for `drawn`, and so for the figures as well as the land. */
  readonly opensWhole: boolean;
  /** With no game, the stage shows the title's vista. */
  readonly game: ReadonlySignal<Game | null>;
  /** The hero on the title. Its skin is worn in play too. */
  readonly look: ReadonlySignal<HeroLook>;
  /** Asked for only when the title's hero has gear to look up. */
  readonly content: () => Promise<Content>;
}
