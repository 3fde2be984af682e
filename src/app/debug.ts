import { effect } from "@preact/signals-core";
import { content } from "../content/index.ts";
import type { Game } from "../play/game.ts";
import { comingBlows, type TimedBlow } from "../play/wind-up.ts";
import { buildFrom, newPractice } from "../sim/begin.ts";
import { demoProgress } from "../sim/modes/demo.ts";
import { activeBoons, entry, legal } from "../sim/queries.ts";
import type { Command, Grade, Profile, Road, State } from "../sim/types/index.ts";
import { pressGuard } from "../ui/press-guard.ts";
import type { App } from "./app.ts";
import { startGame } from "./start-game.ts";

interface Scene {
  readonly walker?: string;
  readonly biome?: string;
  readonly late?: boolean;
  /** With none, the scene is the road. */
  readonly foes?: readonly string[];
  /** Item bases to wear. */
  readonly gear?: readonly string[];
  readonly boons?: readonly string[];
}

/** Two turns of the event loop let the screens render, and then any that they opened. */
function rendered(): Promise<void> {
  return new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
}

/** `window.wardenroad`, through which tests and tools drive the game. See docs/testing.md. */
export class DebugHooks {
  readonly app: App;
  readonly tunables = content.tunables;
  #lastGrade: Grade | null = null;

  constructor(app: App) {
    this.app = app;
    effect(() => {
      const log = app.game.value?.state.value.fight?.log;
      this.#lastGrade = log?.findLast((event) => event.type === "graded")?.grade ?? this.#lastGrade;
    });
  }

  get #game(): Game {
    const game = this.app.game.peek();
    if (!game) throw new Error("No game is in progress.");
    return game;
  }

  state = (): State | null => structuredClone(this.app.game.peek()?.state.peek() ?? null);
  phase = (): string | null => this.app.game.peek()?.state.peek().phase.kind ?? null;
  legal = (): Command[] => (this.app.game.peek() ? legal(content, this.#game.state.peek()) : []);
  lastGrade = (): Grade | null => this.#lastGrade;
  demo = (): ReturnType<typeof demoProgress> => demoProgress(this.#game.state.peek());
  screens = (): string[] => this.app.flow.config.screens.map(({ id }) => id);
  skins = (): string[] => [...this.app.saves.profile.peek().skins];

  step = (milliseconds: number): void => {
    pressGuard.skip(milliseconds);
    this.app.clock.step(milliseconds);
  };

  /** Like `dispatch`, but with its animation. */
  play = (command: Command): Promise<void> => this.#game.dispatch(command);

  dispatch = async (command: Command): Promise<void> => {
    const game = this.#game;
    const saved = game.dispatch(command);
    game.skip();
    pressGuard.forget();
    await saved;
    await rendered();
  };

  impactAt = (): number | null => this.#onPageClock(this.#nextBlow?.impact);

  releaseAt = (): number | null => {
    const next = this.#nextBlow;
    return this.#onPageClock(next?.style === "beam" ? next.end : undefined);
  };

  get #nextBlow(): TimedBlow | undefined {
    const windUp = this.app.game.peek()?.windUp.peek();
    return windUp ? comingBlows(windUp)[0] : undefined;
  }

  #onPageClock(time: number | undefined): number | null {
    return time === undefined ? null : performance.now() + time - this.#game.time;
  }

  open = async (id: string): Promise<void> => {
    pressGuard.forget();
    await this.app.flow.show(id);
    await rendered();
  };

  /** Plays any state, never to be saved. */
  load = async (state: State): Promise<void> => {
    await import("../look/emblems/all.ts");
    startGame(this.app, { content, state });
    await this.open("game");
    await (await this.app.stage()).drawn();
  };

  stage = async (scene: Scene): Promise<void> => {
    const { late = false, foes = [], gear = [], boons = [] } = scene;
    const biome = scene.biome?.toLowerCase() ?? "greenway";
    const leg = 1 + content.route.findIndex((at) => at.biome === biome && at.late === late);
    if (leg === 0) throw new Error(`No leg is in "${biome}".`);
    const { walker = content.firstWalker } = scene;
    const { kit } = entry(content.walkers, walker);
    const build = buildFrom(content, { walker, kit: { ...kit, gear: [...kit.gear, ...gear] } });
    await this.load(
      newPractice(content, { seed: "stage", leg, foes, build: { ...build, kept: boons } }),
    );
  };

  walkers = (): string[] => Object.keys(content.walkers);

  /** Begins one as its screen would, but whether or not it is locked. */
  pilgrimage = async (
    asked: Partial<Pick<Road, "walker" | "night" | "seed">> = {},
  ): Promise<void> => {
    const { walker = content.firstWalker, night = 1 } = asked;
    const road = (await this.app.pilgrimage()).newRoad({ walker, night });
    const runs = await this.app.saves.runs();
    await runs.playPilgrimage({ ...road, seed: String(asked.seed ?? road.seed) });
    await this.open("game");
  };

  boons = (): string[] => {
    const state = this.state();
    return state ? activeBoons(content, state.hero.build) : [];
  };

  records = (): Pick<Profile, "statistics" | "achievements" | "skins" | "days"> => {
    const { statistics, achievements, skins, days } = this.app.saves.profile.peek();
    return structuredClone({ statistics, achievements, skins, days });
  };

  exportCode = async (): Promise<string> => (await this.app.saves.manager()).exportCode();

  /** Takes what the preview suggests. A refusal rejects with the message that the player would see. */
  importCode = async (code: string): Promise<void> => {
    const { saves, text } = this.app;
    const preview = await (await saves.manager()).previewImport(code);
    const refusal = typeof preview === "string" ? preview : await preview.accept(preview.suggested);
    if (!refusal) return rendered();
    await text.need(["saves"]);
    throw new Error(text.say(`declined-${refusal}`));
  };

  challengeUrl = async (): Promise<string> => {
    const { Drafts } = await import("./duel/drafts.ts");
    const drafts = new Drafts(this.app, await this.app.duel());
    return drafts.linkTo(drafts.suggest());
  };

  shareUrl = async (): Promise<string> => {
    const daily = await this.app.daily();
    const result = daily.result.peek()?.shown ?? daily.road.peek().own;
    if (!result) throw new Error("No Daily Road has been finished.");
    return daily.linkTo(result);
  };
}

export function exposeDebug(app: App): void {
  Object.assign(window, { wardenroad: new DebugHooks(app) });
}
