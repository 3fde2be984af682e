import type { App } from "./app.ts";
import { startGame } from "./start-game.ts";

/**
 * Notes the screens and the game in play, and gives the function that brings them back. If another
 * game has been played meanwhile, a saved run is opened again from its save, as Continue would.
 */
export async function markWayBack(app: App): Promise<() => Promise<void>> {
  const screens = app.flow.stack.peek();
  const game = app.game.peek();
  const isSaved = !!game && game.mode.saved !== "never" && game.state.peek().phase.kind !== "ended";
  const reopen = isSaved ? (await app.saves.runs()).reopener() : undefined;
  return async () => {
    if (app.game.peek() !== game) {
      if (reopen) await reopen();
      else if (game)
        startGame(app, { content: game.content, state: game.state.peek(), watched: game.watched });
      else app.game.value = null;
    }
    for (const { id } of screens) await app.flow.show(id);
  };
}
