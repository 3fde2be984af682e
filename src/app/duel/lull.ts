import type { App } from "../app.ts";
import { until } from "../until.ts";

/** Milliseconds within which an eager player presses Fight. */
const EAGER = 1000;

/**
 * Call it as a Warden comes into sight. It resolves once the player is reading or choosing, when
 * fetching and running more code can't hold up the fight's start.
 */
export async function lull({ game }: App): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, EAGER));
  await until(() => !game.value?.busy.value);
}
