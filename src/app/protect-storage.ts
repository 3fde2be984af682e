import { isInstalled, isIos } from "../platform/install.ts";
import type { State } from "../sim/types/index.ts";
import { hasSeen, markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";
import { buttonTo, toast } from "./toast.ts";

/** Firefox shows the player a prompt, so the game waits until a run is this many rows in. */
const ROWS_BEFORE_ASKING = 3;
const SAFARI_NOTICE = "safari-tab";

export function isWorthProtecting({ phase, tally }: State): boolean {
  return phase.kind === "road" && tally.rows >= ROWS_BEFORE_ASKING;
}

/** Asks the browser never to clear the saves, and tells a player in a Safari tab once that it may. */
export function protectStorage(app: App): void {
  navigator.storage?.persist?.().catch(() => {});
  const isSafari = isIos() || navigator.vendor.startsWith("Apple");
  if (!isSafari || isInstalled() || hasSeen(app, SAFARI_NOTICE)) return;
  const button = buttonTo(app, "transfer", "saving-export");
  void toast(app, { text: "saving-safari", button });
  void markSeen(app, [SAFARI_NOTICE]);
}
