import { content } from "../../content/index.ts";
import "../../look/emblems/all.ts";
import { newDaily } from "../../sim/daily/begin.ts";
import type { Replay } from "../../sim/types/index.ts";
import type { App } from "../app.ts";
import { startGame } from "../start-game.ts";

/** How long a choice is left in view before it is made, at normal speed. */
const LOOK = 650;

/** Starts a run that plays itself. Nothing of it is saved. */
export function watchRun(app: App, run: Replay): void {
  const game = startGame(app, { content, state: newDaily(content, run.date), watched: true });
  const commands = [...run.commands];
  let busyUntil = 0;
  const stop = app.clock.onFrame(() => {
    const [next] = commands;
    if (!next || app.game.peek() !== game) return stop();
    if (game.busy.peek()) busyUntil = game.time;
    if (game.busy.peek() || game.frozen.peek()) return;
    const look = next.type === "parry" || next.type === "assist" ? 0 : LOOK / game.speed;
    if (game.time < busyUntil + look) return;
    commands.shift();
    if (next.type === "act") game.aimAt(next.target);
    void game.dispatch(next);
    busyUntil = game.time;
  });
}
