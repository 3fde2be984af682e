import { computed, signal } from "@preact/signals-core";
import { core } from "../../content/core.ts";
import { newDuel } from "../../sim/duel/begin.ts";
import { answerTo, boutOf, compareBouts } from "../../sim/duel/bout.ts";
import {
  afterBout,
  foughtIn,
  withBout,
  withReceived,
  withRemoved,
} from "../../sim/duel/received.ts";
import type { Bout, Challenge, LinkProblem } from "../../sim/types/index.ts";
import type { Challenger, DuelController, DuelResult } from "../../ui/duel/controller.ts";
import type { App } from "../app.ts";
import { startGame } from "../start-game.ts";
import { lull } from "./lull.ts";
import { challengerOf, challengersIn } from "./read.ts";

/** A Warden to fight: a friend's, by its link, or the maker's own draft, which has none yet. */
interface Opponent {
  readonly challenge: Challenge;
  readonly fragment?: string;
  readonly onMark?: (best: Bout) => void;
}

/** The stage would ask for the land only once the screen had been drawn, and for the Walker later still. */
function fetchArt({ likeness, land }: Challenge): Promise<unknown> {
  return Promise.all([
    import("../../stage/scenery/land.ts").then(({ biomeArt }) => biomeArt(land.biome)),
    import("../../stage/hero/roster.ts").then(({ loadWalker }) => loadWalker(likeness.walker)),
  ]);
}

export class Duels implements DuelController {
  readonly opened = signal<Challenger | LinkProblem>("noLink");
  readonly result = signal<DuelResult | null>(null);
  readonly received = computed(() => challengersIn(this.#app.saves.profile.value));
  readonly #app: App;
  #opponent: Opponent | undefined;
  #onceSeen: (() => Promise<void>) | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  open(opened: Challenger | LinkProblem): void {
    this.opened.value = opened;
    if (typeof opened !== "string") void fetchArt(opened.challenge);
  }

  receive(fragments: readonly string[]): void {
    const { saves, flow } = this.#app;
    this.open(challengerOf(saves.profile.peek(), fragments.at(-1) ?? "") ?? "broken");
    const now = Date.now();
    const keep = (): Promise<void> =>
      saves.changeProfile((profile) =>
        fragments.reduce((kept, it) => withReceived(kept, it, now), profile),
      );
    // The save store is a large download, which must not hold up a page's first sight of its Warden, or its fight.
    if (flow.top.peek()) void keep();
    else this.#onceSeen = keep;
  }

  remove({ fragment }: Challenger): Promise<void> {
    const now = Date.now();
    return this.#app.saves.changeProfile((profile) => withRemoved(profile, fragment, now));
  }

  async approach(): Promise<void> {
    const opened = this.opened.peek();
    if (typeof opened === "string") return;
    await this.#stand(opened);
    if (this.#onceSeen) void lull(this.#app).then(this.#onceSeen);
    this.#onceSeen = undefined;
  }

  async approachAgain(): Promise<void> {
    await (this.#opponent ? this.#stand(this.#opponent) : this.approach());
  }

  charge(): void {
    const game = this.#app.game.peek();
    if (game?.state.peek().row === 0) void game.dispatch({ type: "lane", lane: 1 });
  }

  async tryOut(challenge: Challenge, onMark: (best: Bout) => void): Promise<void> {
    await this.#stand({ challenge, onMark });
    this.charge();
  }

  bookmark(): () => void {
    const [opponent, result] = [this.#opponent, this.result.peek()];
    return () => {
      this.#opponent = opponent;
      this.result.value = result;
    };
  }

  async #stand(opponent: Opponent): Promise<void> {
    this.#opponent = opponent;
    const game = startGame(this.#app, {
      content: core,
      state: newDuel(core, opponent.challenge),
      save: async ({ before, state }) => {
        const bout = before.phase.kind !== "ended" && boutOf(state);
        if (bout) await this.#finish(opponent, bout);
      },
    });
    this.#app.trial.value = opponent.fragment ? null : game;
    await (await this.#app.stage()).drawn();
  }

  async #finish(opponent: Opponent, bout: Bout): Promise<void> {
    const { challenge, fragment } = opponent;
    const { saves } = this.#app;
    const { toBeat } = challenge;
    const own = toBeat && { best: toBeat, tries: 1 };
    const fought = afterBout(fragment ? foughtIn(saves.profile.peek(), fragment) : own, bout);
    const lead = toBeat && compareBouts(bout, toBeat);
    const rivalry = fragment ? answerTo(challenge, fought).rivalry : null;
    this.result.value = { challenge, bout, lead, fought, rivalry };
    const now = Date.now();
    if (fragment) return saves.changeProfile((profile) => withBout(profile, fragment, bout, now));
    this.#opponent = { ...opponent, challenge: { ...challenge, toBeat: fought.best } };
    opponent.onMark?.(fought.best);
  }
}
