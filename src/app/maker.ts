import { computed, effect, signal } from "@preact/signals-core";
import { content } from "../content/index.ts";
import { Recorder } from "../play/recorder.ts";
import { Sparring } from "../play/sparring.ts";
import { foeFrom, movesOf } from "../sim/rivals/foe.ts";
import type { Challenge, Manner, Rhythm } from "../sim/types/index.ts";
import { sparringScene } from "../stage/sparring/sparring-scene.ts";
import { FlashLimiter } from "../stage/vfx/flash-limiter.ts";
import type { DuelController } from "../ui/duel/controller.ts";
import type { MakerController, Page } from "../ui/maker/controller.ts";
import type { App } from "./app.ts";
import { Drafts } from "./duel/drafts.ts";
import { markWayBack } from "./way-back.ts";

const MOVES = 3;

export class Maker implements MakerController {
  readonly drafts: Drafts;
  readonly sparring: Sparring;
  readonly recorder: Recorder;
  readonly page = signal<Page>("rhythms");
  readonly #app: App;
  readonly #duel: DuelController;
  #goBack: (() => Promise<void>) | undefined;
  #revised = false;

  constructor(app: App, duel: DuelController) {
    const { clock, settings } = app;
    this.#app = app;
    this.#duel = duel;
    this.drafts = new Drafts(app, duel);
    this.sparring = new Sparring(clock);
    this.recorder = new Recorder({
      clock,
      sparring: this.sparring,
      moves: MOVES,
      patient: () => settings.values.peek().parryAssist === "untimed",
      keep: (move, rhythm) => this.#setRhythm(move, rhythm),
    });
    this.drafts.begin();
  }

  async begin(): Promise<void> {
    const goBack = await markWayBack(this.#app);
    const restoreDuel = this.#duel.bookmark();
    this.#goBack = () => {
      restoreDuel();
      return goBack();
    };
    this.drafts.begin();
    this.#revised = false;
    this.turnTo("rhythms");
  }

  perform(): () => void {
    const { clock } = this.#app;
    const { sparring, recorder } = this;
    const likeness = computed(() => this.drafts.draft.value?.likeness);
    const land = computed(() => this.drafts.draft.value?.land);
    const sounding = this.#app.sound().then((sound) => sound.accompany(sparring));
    let hosting: Promise<(() => void) | void> = Promise.resolve();
    const stops = [
      clock.onFrame(() => {
        recorder.advance();
        sparring.advance();
      }),
      effect(() => {
        if (likeness.value && land.value) hosting = hosting.then(() => this.#host());
      }),
    ];
    return () => {
      const { game, trial } = this.#app;
      const toTrial = game.peek() !== null && game.peek() === trial.peek();
      this.turnTo(toTrial ? "name" : "rhythms");
      for (const stop of stops) stop();
      for (const started of [sounding, hosting]) void started.then((stop) => stop?.());
    };
  }

  turnTo(page: Page): void {
    this.recorder.choose(page === "name" ? MOVES : 0);
    this.page.value = page;
  }

  revise(change: Partial<Manner>, land = this.#draft.land): void {
    this.#revised = true;
    this.drafts.revise({ manner: { ...this.#draft.manner, ...change }, land });
  }

  async fightIt(): Promise<void> {
    void this.#keep();
    await this.#duel.tryOut(this.#draft, (toBeat) => this.drafts.revise({ toBeat }));
    await this.#app.flow.act("fight");
  }

  async leave(): Promise<void> {
    const { flow, game } = this.#app;
    const goBack = this.#goBack;
    this.#goBack = undefined;
    this.recorder.finish();
    void this.#keep();
    if (goBack) return goBack();
    game.value = null;
    await flow.show(flow.config.starting_screen);
  }

  get #draft(): Challenge {
    return this.drafts.draft.peek() ?? this.drafts.suggest();
  }

  #setRhythm(move: number, rhythm: Rhythm): void {
    const [first, second, third] = this.#draft.manner.rhythms.with(move, rhythm);
    if (first && second && third) this.revise({ rhythms: [first, second, third] });
  }

  /** What was tapped and chosen is there next time, whether or not it was sent. */
  async #keep(): Promise<void> {
    if (this.#revised) await this.drafts.markSent(this.#draft);
  }

  async #host(): Promise<() => void> {
    const { settings, clock } = this.#app;
    const { sparring } = this;
    const draft = this.#draft;
    const flashes = new FlashLimiter(settings);
    const setup = {
      content,
      sparring,
      likeness: draft.likeness,
      foe: foeFrom(content, draft),
      moves: movesOf(content, draft.likeness),
      mayFlash: () => flashes.allow(clock.now()),
    };
    const [stage, scene] = await Promise.all([this.#app.stage(), sparringScene(setup, draft.land)]);
    sparring.rest();
    return stage.host(scene);
  }
}
