import type { ReadonlySignal } from "@preact/signals-core";
import type { InstallRoute } from "../platform/types.ts";

export interface Install {
  readonly route: ReadonlySignal<InstallRoute>;
  /** Shows the browser's own prompt. */
  prompt(): Promise<void>;
}
