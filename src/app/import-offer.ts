import { effect } from "@preact/signals-core";
import { isInstalled } from "../platform/install.ts";
import { hasSeen, markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";
import { buttonTo, toast } from "./toast.ts";

const NOTICE = "import-offer";

/** An installed app may not share the browser's storage, so its first empty launch offers an import. */
export async function offerImport(app: App): Promise<void> {
  if (!isInstalled()) return;
  const store = await app.saves.manager();
  await store.refresh();
  if (store.places.peek().some(({ status }) => status !== "empty") || hasSeen(app, NOTICE)) return;
  await toast(app, { text: "saving-welcome", button: buttonTo(app, "transfer", "saving-import") });
  effect(() => {
    if (app.game.value) app.notices.dismiss("saving-welcome");
  });
  await markSeen(app, [NOTICE]);
}
