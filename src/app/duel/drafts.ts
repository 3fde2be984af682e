import { signal } from "@preact/signals-core";
import { numbering } from "../../content/duel/numbering.ts";
import { readyMade } from "../../content/duel/ready-made.ts";
import { content } from "../../content/index.ts";
import { buildFrom } from "../../sim/begin.ts";
import { namedDie } from "../../sim/dice.ts";
import { answerTo } from "../../sim/duel/bout.ts";
import { disguised, randomManner, revised } from "../../sim/duel/draft.ts";
import { duelFragment } from "../../sim/duel/link.ts";
import { nth } from "../../sim/lookup.ts";
import { likenessOf } from "../../sim/rivals/likeness.ts";
import type { Challenge, State } from "../../sim/types/index.ts";
import type { DuelController } from "../../ui/duel/controller.ts";
import type { DraftController } from "../../ui/maker/controller.ts";
import { messageLines } from "../../ui/maker/message.ts";
import type { App } from "../app.ts";
import { publicLink } from "../page.ts";
import { newSeed } from "../seed.ts";
import { challengerOf } from "./read.ts";

export class Drafts implements DraftController {
  readonly content = content;
  readonly lists = { ...numbering, rhythms: readyMade };
  readonly draft = signal<Challenge | null>(null);
  readonly #app: App;
  readonly #duel: DuelController;

  constructor(app: App, duel: DuelController) {
    this.#app = app;
    this.#duel = duel;
  }

  suggest(): Challenge {
    const result = this.#duelInPlay() ? this.#duel.result.peek() : null;
    return {
      ...this.#hero(),
      manner: randomManner(namedDie(newSeed()), numbering, readyMade),
      toBeat: null,
      answer: result?.rivalry ? answerTo(result.challenge, result.fought) : null,
    };
  }

  /** Starts from the suggestion, with the name, greeting and rhythms of the last Warden sent if there is one. */
  begin(): void {
    const suggested = this.suggest();
    this.draft.value = { ...suggested, manner: this.#lastSent()?.manner ?? suggested.manner };
  }

  /** A change to how it fights drops its mark. */
  revise(change: Partial<Challenge>): void {
    const draft = this.draft.peek();
    if (draft) this.draft.value = revised(draft, change);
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
      inPlay ?? { ...nth(content.route, 0), build: buildFrom(content) };
    const likeness = likenessOf(content, build, saves.profile.peek().skin);
    // Every stranger is lent the same few kits, and should not send back the friend's own land.
    if (!own && inPlay) return disguised(namedDie(newSeed()), content, likeness, biome);
    return { likeness, land: { biome, late } };
  }
}
