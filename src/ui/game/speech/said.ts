import { signal } from "@preact/signals-core";
import type { Game } from "../../../play/game.ts";

/** One line, as it is shown. */
export interface Said {
  readonly game: Game;
  readonly speaker: string;
  readonly message: string;
  /** Whether it needs its speaker's name. A Warden in its own fight doesn't. */
  readonly named: boolean;
}

/** The line on show under the fighters, to which a hint gives way. */
export const saying = signal<Said | null>(null);
/** What a Warden said as its fight ended, for the panel that follows. */
export const lastWords = signal<Said | null>(null);
