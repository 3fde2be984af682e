import { isInstalled, isIos } from "../platform/install.ts";
import type { State } from "../sim/types/index.ts";
import { hasSeen, markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";
import { buttonTo, tell } from "./tell.ts";

/** Rows walked by which a journey is worth asking about. Firefox shows the player a prompt. */
const WORTH_KEEPING = 3;
const SAFARI_NOTICE = "safari-tab";

let asked = false;

/** Asks the browser never to clear the saves, and tells a player in a Safari tab once that it may. */
export function safeguard(app: App, { mode, phase, tally }: State): void {
  if (asked || mode.kind !== "journey" || phase.kind !== "road" || tally.rows < WORTH_KEEPING)
    return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
  const isSafari = isIos() || navigator.vendor.startsWith("Apple");
  if (!isSafari || isInstalled() || hasSeen(app, SAFARI_NOTICE)) return;
  const button = buttonTo(app, "transfer", "saving-export");
  void tell(app, { text: "saving-safari", button });
  void markSeen(app, [SAFARI_NOTICE]);
}
