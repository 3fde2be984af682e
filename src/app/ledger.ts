import { effect } from "@preact/signals-core";
import { Halt } from "../flow/flow.ts";
import { Ledger } from "../save/ledger.ts";
import type { App } from "./app.ts";
import { profile, unsaved } from "./saved.ts";
import { buttonTo, toast } from "./toast.ts";

let ledger: Ledger | undefined;

async function warnUnsaved(app: App): Promise<void> {
  await app.text.need(["saving"]);
  if (!unsaved.peek()) return;
  const button = buttonTo(app, "transfer", "saving-export");
  app.notices.toast({ text: "saving-failing", button });
}

function open(app: App): Ledger {
  const told = new Set<string>();
  const opened = new Ledger(profile, {
    fault: (error) => reportError(error),
    found(status) {
      if (!told.has(status)) void toast(app, { text: `saving-profile-${status}`, stays: true });
      told.add(status);
    },
  });

  effect(() => {
    const failing = opened.failing.value;
    if (failing) void warnUnsaved(app);
    else if (unsaved.peek()) {
      app.notices.dismiss("saving-failing");
      void toast(app, { text: "saving-again" });
    }
    unsaved.value = failing;
  });
  return opened;
}

/** The page's one ledger, which tells the player when storage fails and when it recovers. */
export function ledgerOf(app: App): Ledger {
  return (ledger ??= open(app));
}

/** Whether everything is on the disk. If it can't be, the player is told. */
export async function flushOrWarn(app: App): Promise<boolean> {
  const written = await ledgerOf(app).flush();
  if (!written) await warnUnsaved(app);
  return written;
}

/** The `save_state` effect. It ends its chain unless everything is on the disk. */
export async function saveNow(app: App): Promise<void> {
  if (!(await flushOrWarn(app))) throw new Halt();
}
