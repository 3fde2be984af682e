import type { ReadonlySignal } from "@preact/signals-core";

/** How the game can be installed from here. Null where it already is, or was opened from a file. */
export type InstallRoute = "prompt" | "ios" | "otherApp" | "menu" | null;

export interface Install {
  readonly route: ReadonlySignal<InstallRoute>;
  /** Shows the browser's own prompt. */
  prompt(): Promise<void>;
  /** Everything saved here, for an installed app that starts with nothing. */
  transferCode(): Promise<string>;
}
