import type { ReadonlySignal } from "@preact/signals-core";
import type { InstallRoute } from "../platform/types.ts";

export interface Install {
  readonly route: ReadonlySignal<InstallRoute>;
  /** Shows the browser's own prompt. */
  prompt(): Promise<void>;
  /** Everything saved here, for an installed app that starts with nothing. */
  transferCode(): Promise<string>;
}
