import { isInstalled, isIos } from "../platform/install.ts";
import { modeOf } from "../sim/modes/table.ts";
import type { State } from "../sim/types/index.ts";
import { hasSeen, markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";
import { buttonTo, toast } from "./toast.ts";

/** Rows walked by which a journey is worth asking about. Firefox shows the player a prompt. */
const WORTH_KEEPING = 3;
const SAFARI_NOTICE = "safari-tab";

let asked = false;

/** Asks the browser never to clear the saves, and tells a player in a Safari tab once that it may. */
export function safeguard(app: App, state: State): void {
  const { phase, tally } = state;
  if (
    asked ||
    modeOf(state).saved !== "inSlot" ||
    phase.kind !== "road" ||
    tally.rows < WORTH_KEEPING
  )
    return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
  const isSafari = isIos() || navigator.vendor.startsWith("Apple");
  if (!isSafari || isInstalled() || hasSeen(app, SAFARI_NOTICE)) return;
  const button = buttonTo(app, "transfer", "saving-export");
  void toast(app, { text: "saving-safari", button });
  void markSeen(app, [SAFARI_NOTICE]);
}
