import { content } from "../../content/index.ts";
import { newDemo } from "../../sim/modes/begin-demo.ts";
import type { DemoDesk } from "../../ui/demo/desk.ts";
import type { App } from "../app.ts";
import { SITE } from "../page.ts";
import { seat } from "../table.ts";
import { grantPrize } from "./prize.ts";

/** A demo is never saved. All that it leaves behind is the skin. */
export function openDemoDesk(app: App): DemoDesk {
  return {
    link: `${SITE}demo/`,
    async seat() {
      const seed = new URLSearchParams(location.search).get("seed") ?? String(Date.now());
      seat(app, {
        state: newDemo(content, seed),
        keep: async ({ events }) => {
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
