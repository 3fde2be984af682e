import type { ReadonlySignal } from "@preact/signals-core";
import type { Clock } from "../play/clock.ts";
import type { Gallery, HeroLook } from "../play/gallery.ts";
import type { Game } from "../play/game.ts";
import type { Layout } from "../play/layout.ts";
import type { Settings } from "../settings/settings.ts";

export interface StageSetup {
  /** Fills the window. The canvas goes in it. */
  readonly host: HTMLElement;
  readonly clock: Clock;
  readonly settings: Settings;
  readonly layout: Layout;
  /** With no game, the stage shows the title's vista. */
  readonly game: ReadonlySignal<Game | null>;
  /** The hero on the title. Its skin is worn in play too. */
  readonly look: ReadonlySignal<HeroLook>;
}

export interface Stage {
  readonly gallery: Gallery;
  /** Settles once the art for what is now shown has loaded and been drawn. */
  drawn(): Promise<void>;
}
