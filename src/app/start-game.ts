import { effect, untracked } from "@preact/signals-core";
import { Game, type Setup } from "../play/game.ts";
import { learnLag } from "../settings/learn-lag.ts";
import type { Values } from "../settings/schema.ts";
import type { Assists } from "../sim/types/index.ts";
import { hasSeen, markSeen } from "../ui/seen.ts";
import type { App } from "./app.ts";

/** The parry's windows, as a percent of their usual width. */
const WIDEN = { off: 100, wide: 150, wider: 200, untimed: 100 };

const BEAM_LESSON = "lesson-beam";

function assistsOf({ parryAssist, autoEquip }: Values): Assists {
  return { widen: WIDEN[parryAssist], noTiming: parryAssist === "untimed", autoEquip };
}

function followSettings(game: Game, values: Values): void {
  game.speed = values.speed;
  const assists = assistsOf(values);
  const { widen, noTiming, autoEquip } = game.state.peek().assists;
  if (widen === assists.widen && noTiming === assists.noTiming && autoEquip === assists.autoEquip)
    return;
  void game.dispatch({ type: "assist", assists });
}

function teachBeam(app: App, game: Game): void {
  game.teachesBeam = true;
  const stop = game.listen(() => {
    if (game.teachesBeam) return;
    stop();
    void markSeen(app, [BEAM_LESSON]);
  });
}

/** Starts a game in place of any other. It follows the settings and the screens until replaced. */
export function startGame(
  app: App,
  setup: Pick<Setup, "content" | "state" | "save" | "watched">,
): Game {
  const { settings, clock } = app;
  const game = new Game({
    ...setup,
    clock,
    onMove: (impacts, presses) => settings.keepLag(learnLag(settings.lag.peek(), impacts, presses)),
  });
  const untaught =
    game.mode.teaches === "byFirstBlow"
      ? setup.state.tally.blows === 0
      : !hasSeen(app, "hint-parry");
  game.teachesParry = untaught && !game.watched;
  if (!game.watched && !hasSeen(app, BEAM_LESSON)) teachBeam(app, game);
  app.game.value = game;
  effect(function follow(this: { dispose(): void }) {
    const inPlay = app.game.value === game;
    const frozen = !inPlay || app.flow.frozen.value;
    const blank = !game.watched && app.layout.stageBlank.value;
    const values = settings.values.value;
    game.timingOffset = settings.timingOffset.value;
    untracked(() => {
      if (inPlay && !game.watched) followSettings(game, values);
      // A failing GPU may stall the page before it is reported, so go back to the last frame played.
      if (blank) game.freeze(game.now.peek());
      else if (frozen) game.freeze();
      else game.thaw();
    });
    if (!inPlay) this.dispose();
  });
  return game;
}
