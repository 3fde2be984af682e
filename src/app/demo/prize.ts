import { PRIZE_SKIN, withPrize } from "../../ui/demo/prize.ts";
import type { App } from "../app.ts";
import { SITE } from "../page.ts";

// An app installed on an iPhone shares no database with Safari, but is given its cookies once.
const COOKIE = `wardenroad-skin=${PRIZE_SKIN}`;
const A_YEAR = 365 * 24 * 60 * 60;

export function grantPrize(app: App): Promise<void> {
  document.cookie = `${COOKIE}; path=${new URL(SITE).pathname}; max-age=${A_YEAR}; samesite=lax`;
  return app.saves.changeProfile(withPrize);
}

export async function collectPrize(app: App): Promise<void> {
  const owned = app.saves.profile.peek().skins.includes(PRIZE_SKIN);
  if (!owned && document.cookie.split("; ").includes(COOKIE))
    await app.saves.changeProfile(withPrize);
}
