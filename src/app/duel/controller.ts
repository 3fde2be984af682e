import { computed, signal } from "@preact/signals-core";
import { core } from "../../content/core.ts";
import { numbering } from "../../content/duel/numbering.ts";
import { readyMade } from "../../content/duel/ready-made.ts";
import { buildFrom } from "../../sim/begin.ts";
import { namedDie } from "../../sim/dice.ts";
import { newDuel } from "../../sim/duel/begin.ts";
import { answerTo, boutOf, compareBouts } from "../../sim/duel/bout.ts";
import { disguised, randomManner, revised } from "../../sim/duel/draft.ts";
import { duelFragment } from "../../sim/duel/link.ts";
import {
  afterBout,
  foughtIn,
  withBout,
  withReceived,
  withRemoved,
} from "../../sim/duel/received.ts";
import { nth } from "../../sim/lookup.ts";
import { likenessOf } from "../../sim/rivals/likeness.ts";
import type { Bout, Challenge, LinkProblem, State } from "../../sim/types/index.ts";
import type { Challenger, DuelController, DuelResult } from "../../ui/duel/controller.ts";
import { messageLines } from "../../ui/duel/wording.ts";
import type { App } from "../app.ts";
import { publicLink } from "../page.ts";
import { newSeed } from "../seed.ts";
import { startGame } from "../start-game.ts";
import { lull } from "./lull.ts";
import { challengerOf, challengersIn } from "./read.ts";

/** A Warden to fight: a friend's, by its link, or the maker's own draft, which has none yet. */
type Opponent = Pick<Challenger, "challenge"> & Partial<Pick<Challenger, "fragment">>;

export class Duels implements DuelController {
  readonly content = core;
  readonly lists = { ...numbering, rhythms: readyMade };
  readonly opened = signal<Challenger | LinkProblem>("noLink");
  readonly result = signal<DuelResult | null>(null);
  readonly draft = signal<Challenge | null>(null);
  readonly received = computed(() => challengersIn(this.#app.saves.profile.value));
  readonly #app: App;
  #opponent: Opponent | undefined;
  #onceSeen: (() => Promise<void>) | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  open(opened: Challenger | LinkProblem): void {
    this.opened.value = opened;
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
    // The stage would ask for the land only once it had started, and for the Walker later still.
    const { likeness, land } = opened.challenge;
    await Promise.all([
      import("../../stage/hero/roster.ts").then(({ loadWalker }) => loadWalker(likeness.walker)),
      import("../../stage/scenery/land.ts").then(({ biomeArt }) => biomeArt(land.biome)),
      this.#stand(opened),
    ]);
    if (this.#onceSeen) void lull(this.#app).then(this.#onceSeen);
    this.#onceSeen = undefined;
  }

  async approachAgain(): Promise<void> {
    const opponent = this.#opponent;
    if (!opponent) return this.approach();
    await this.#stand(
      opponent.fragment ? opponent : { challenge: this.draft.peek() ?? opponent.challenge },
    );
  }

  charge(): void {
    const game = this.#app.game.peek();
    if (game?.state.peek().row === 0) void game.dispatch({ type: "lane", lane: 1 });
  }

  suggest(): Challenge {
    const result = this.#duelInPlay() ? this.result.peek() : null;
    return {
      ...this.#hero(),
      manner: randomManner(namedDie(newSeed()), numbering, readyMade),
      toBeat: null,
      answer: result?.rivalry ? answerTo(result.challenge, result.fought) : null,
    };
  }

  beginDraft(): void {
    const suggested = this.suggest();
    this.draft.value = { ...suggested, manner: this.#lastSent()?.manner ?? suggested.manner };
  }

  revise(change: Partial<Challenge>): void {
    const draft = this.draft.peek();
    if (draft) this.draft.value = revised(draft, change);
  }

  async tryDraft(): Promise<void> {
    const challenge = this.draft.peek();
    if (!challenge) return;
    await this.#stand({ challenge });
    this.charge();
  }

  bookmark(): () => void {
    const [opponent, result] = [this.#opponent, this.result.peek()];
    return () => {
      this.#opponent = opponent;
      this.result.value = result;
    };
  }

  linkTo(challenge: Challenge): string {
    return publicLink("duel/", duelFragment(numbering, challenge));
  }

  messageFor(challenge: Challenge): string[] {
    return messageLines(this.#app.text, challenge);
  }

  markSent(challenge: Challenge): Promise<void> {
    const ownWarden = duelFragment(numbering, { ...challenge, toBeat: null, answer: null });
    return this.#app.saves.changeProfile((profile) => ({ ...profile, ownWarden }));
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

  async #finish({ challenge, fragment }: Opponent, bout: Bout): Promise<void> {
    const { saves } = this.#app;
    const { toBeat } = challenge;
    const own = toBeat && { best: toBeat, tries: 1 };
    const fought = afterBout(fragment ? foughtIn(saves.profile.peek(), fragment) : own, bout);
    const lead = toBeat && compareBouts(bout, toBeat);
    const rivalry = fragment ? answerTo(challenge, fought).rivalry : null;
    this.result.value = { challenge, bout, lead, fought, rivalry };
    const now = Date.now();
    if (fragment) await saves.changeProfile((profile) => withBout(profile, fragment, bout, now));
    else this.revise({ toBeat: fought.best });
  }

  #duelInPlay(): State | undefined {
    const state = this.#app.game.peek()?.state.peek();
    return state?.rivals?.friend && state.leg.warden === "friend" ? state : undefined;
  }

  #lastSent(): Challenge | undefined {
    const profile = this.#app.saves.profile.peek();
    return challengerOf(profile, profile.ownWarden ?? "")?.challenge;
  }

  /** The hero in play. A duel's is only borrowed, so there the player's own comes first. */
  #hero(): Pick<Challenge, "likeness" | "land"> {
    const { game, saves } = this.#app;
    const state = game.peek()?.state.peek();
    const inPlay = state && { ...state.leg, build: state.hero.build };
    const own = (this.#duelInPlay() ? null : inPlay) ?? saves.current.peek();
    const sent = !own && this.#lastSent();
    if (sent) return { likeness: sent.likeness, land: sent.land };
    const { build, biome, late } = own ??
      inPlay ?? { ...nth(core.route, 0), build: buildFrom(core) };
    const likeness = likenessOf(core, build, saves.profile.peek().skin);
    // Every stranger is lent the same few kits, and should not send back the friend's own land.
    if (!own && inPlay) return disguised(namedDie(newSeed()), core, likeness, biome);
    return { likeness, land: { biome, late } };
  }
}
