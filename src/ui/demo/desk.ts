import type { ReadonlySignal } from "@preact/signals-core";

/** What the demo's screens can ask for. */
export interface DemoDesk {
  /** The address to share. */
  readonly link: string;
  /** Seats a new run, and settles once the stage has drawn it. */
  seat(): Promise<void>;
  /** Runs into the opening swarm. */
  charge(): void;
}

/** How the game can be installed from here. Null where it already is, or was opened from a file. */
export type InstallRoute = "prompt" | "ios" | "otherApp" | "menu" | null;

export interface Install {
  readonly route: ReadonlySignal<InstallRoute>;
  /** Shows the browser's own prompt. */
  prompt(): Promise<void>;
  /** Everything saved here, for an installed app that starts with nothing. */
  transferCode(): Promise<string>;
}
