import { hasSeen, markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";
import { buttonTo, toast } from "./toast.ts";

/** Names the release that the `news` screen tells of. Change the two together. */
const NEWS = "news-0.2.0";

/** Tells a returning player, once, what is new. To a newcomer everything is, so they are told nothing. */
export async function announceNews(app: App): Promise<void> {
  if (hasSeen(app, NEWS)) return;
  if (app.saves.profile.peek().launches > 0)
    await toast(app, { text: "news-toast", button: buttonTo(app, "news", "news-open") });
  await markSeen(app, [NEWS]);
}
