import { core } from "../../content/core.ts";
import { newDemo } from "../../sim/modes/begin-demo.ts";
import type { DemoController } from "../../ui/demo/controller.ts";
import type { App } from "../app.ts";
import { publicLink } from "../page.ts";
import { newSeed } from "../seed.ts";
import { startGame } from "../start-game.ts";
import { grantPrize } from "./prize.ts";

/** A demo is never saved. All that it leaves behind is the skin. */
export function openDemoController(app: App): DemoController {
  return {
    link: publicLink("demo/"),
    async start() {
      startGame(app, {
        content: core,
        state: newDemo(core, newSeed()),
        save: async ({ events }) => {
          if (events.some(({ type }) => type === "ended")) await grantPrize(app);
        },
      });
      await (await app.stage()).drawn();
    },
    charge() {
      const game = app.game.peek();
      if (game?.state.peek().row === 0) void game.dispatch({ type: "lane", lane: 1 });
    },
  };
}
