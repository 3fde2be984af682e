import { content } from "../content/index.ts";
import { TabLocks } from "../platform/tab-lock.ts";
import { openDatabase } from "../save/raw-read.ts";
import { type Broadcast, type Notice, SaveStore } from "../save/save-store.ts";
import type { Summary } from "../save/summary.ts";
import type { App } from "./app.ts";
import { buttonTo, toast } from "./toast.ts";

async function notify(app: App, notice: Notice): Promise<void> {
  await app.text.need(["saving"]);
  const failing = app.saves.unsaved.peek();
  const text = `saving-${notice}`;
  if (!failing) app.notices.dismiss("saving-failing");
  if (notice === "failing") {
    if (failing) app.notices.toast({ text, button: buttonTo(app, "transfer", "saving-export") });
  } else if (notice === "branched") {
    app.notices.toast({ text, button: buttonTo(app, "earlier_copies", "saving-see-copy") });
  } else app.notices.toast({ text, stays: notice !== "again" });
}

/** Says so if a journey can't be opened, since Continue would pass over it in silence. */
async function warnOfUnopenable(app: App, store: SaveStore): Promise<void> {
  await store.refresh();
  if ([...store.summary.slots.peek().values()].includes(undefined))
    await toast(app, { text: "saving-refused", button: buttonTo(app, "slots", "saving-see") });
}

/** Gives saving the browser's storage and locks, the other tabs, and a way to tell the player. */
export function openStore(app: App, summary: Summary): SaveStore {
  const channel = new BroadcastChannel("wardenroad-saves");
  const store = new SaveStore(
    {
      content,
      openDatabase: () => openDatabase(indexedDB),
      locks: new TabLocks(),
      settings: app.settings,
      broadcast: (message) => channel.postMessage(message),
      notify: (notice) => void notify(app, notice),
      fault: (error) => reportError(error),
    },
    summary,
  );
  channel.onmessage = ({ data }: MessageEvent<Broadcast>) => void store.receive(data);
  // A tab that was frozen in the background may have missed a message.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void store.receive("changed");
  });
  void warnOfUnopenable(app, store);
  return store;
}
