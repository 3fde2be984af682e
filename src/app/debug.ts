import { effect } from "@preact/signals-core";
import { content } from "../content/index.ts";
import type { Game } from "../play/game.ts";
import { comingBlows } from "../play/wind-up.ts";
import { buildFrom, newPractice } from "../sim/begin.ts";
import { legal } from "../sim/legal.ts";
import { demoProgress } from "../sim/modes/demo.ts";
import type { Command, Grade, State } from "../sim/types/index.ts";
import type { App } from "./app.ts";
import { seat } from "./table.ts";

interface Scene {
  readonly biome?: string;
  readonly late?: boolean;
  readonly foes?: readonly string[];
  /** Item bases to wear. */
  readonly gear?: readonly string[];
  readonly boons?: readonly string[];
}

/** Sets `window.wardenroad`, through which tests and tools drive the game. */
export function exposeDebug(app: App): void {
  const playing = (): Game => {
    const game = app.game.peek();
    if (!game) throw new Error("No game is in progress.");
    return game;
  };
  // Two turns of the event loop let the screens render, and then any that the step opened.
  const rendered = (): Promise<void> =>
    new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
  const state = (): State | null => app.game.peek()?.state.peek() ?? null;

  /** Seats any state, never to be saved. */
  const load = async (given: State): Promise<void> => {
    seat(app, { state: given });
    await app.flow.show("game");
    await rendered();
    await (await app.stage()).drawn();
  };

  let lastGrade: Grade | null = null;
  effect(() => {
    const log = app.game.value?.state.value.fight?.log;
    lastGrade = log?.findLast((event) => event.type === "graded")?.grade ?? lastGrade;
  });

  const wardenroad = {
    state: () => structuredClone(state()),
    phase: () => state()?.phase.kind ?? null,
    legal: () => (app.game.peek() ? legal(content, playing().state.peek()) : []),
    async dispatch(command: Command) {
      const game = playing();
      const saved = game.dispatch(command);
      game.skip();
      await saved;
      await rendered();
    },
    /** Like `dispatch`, but with its animation. */
    play: (command: Command) => playing().dispatch(command),
    step: (milliseconds: number) => app.clock.step(milliseconds),
    impactAt() {
      const game = app.game.peek();
      const windUp = game?.windUp.peek();
      const [next] = windUp ? comingBlows(windUp) : [];
      return game && next ? performance.now() + next.impact - game.time : null;
    },
    lastGrade: () => lastGrade,
    screens: () => app.flow.book.screens.map(({ id }) => id),
    async open(id: string) {
      await app.flow.show(id);
      await rendered();
    },
    skins: () => [...app.saves.profile.peek().skins],
    async stage({ biome = "greenway", late = false, foes = [], gear = [], boons = [] }: Scene) {
      const leg = 1 + content.route.findIndex((at) => at.biome === biome && at.late === late);
      if (leg === 0) throw new Error(`No leg is in "${biome}".`);
      const build = {
        ...buildFrom(content, { gear: [...content.kit.gear, ...gear], supplies: {} }),
        kept: boons,
      };
      await load(newPractice(content, { seed: "stage", leg, foes, build }));
    },
    load,
    exportCode: async () => (await import("./transfer.ts")).exportCode(app),
    importCode: async (text: string) => (await import("./transfer.ts")).importCode(app, text),
    demo: () => demoProgress(playing().state.peek()),
    async shareUrl() {
      const desk = await app.daily();
      const result = desk.result.peek() ?? desk.counted.peek();
      if (!result) throw new Error("No Daily Road has been finished.");
      return desk.linkTo(result.run);
    },
    tunables: content.tunables,
    app,
  };
  Object.assign(window, { wardenroad });
}
