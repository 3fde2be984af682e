import type { App } from "./app.ts";
import { newSeed } from "./seed.ts";

/** A browser lets a page close only a window that is its own, and doesn't say whether it did. */
export function quit(app: App): void {
  window.close();
  app.notices.toast({ text: "title-safe-to-close" });
}

/** Starts a fight against one kind of foe, as strong as when first met, in the latest journey's gear. */
export async function practise(app: App, foe: string): Promise<void> {
  const [{ startGame }, { newPractice }, content] = await Promise.all([
    import("./start-game.ts"),
    import("../sim/begin.ts"),
    app.content(),
    import("../look/emblems/all.ts"),
  ]);
  const state = newPractice(content, {
    seed: newSeed(),
    foes: [foe],
    tier: app.saves.profile.peek().bestiary[foe]?.tier ?? 1,
    build: app.saves.latest.peek()?.build,
  });
  startGame(app, { content, state });
}
