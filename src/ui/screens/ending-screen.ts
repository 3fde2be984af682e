import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { EndingStage } from "../../play/ending.ts";
import {
  type EndingOffer,
  endingsOf,
  preludeOf,
  type Recital,
  type Standpoint,
  standpointIn,
  standpointOf,
  travellersOf,
} from "../../sim/story/queries.ts";
import { ContentPart } from "../content-part.ts";
import credits from "../credits.json";
import { type Caption, captionsOf, creditsOf, readingTime } from "../ending/captions.ts";
import { endingStyles } from "../ending/styles.ts";
import { facts } from "../game/bits.ts";
import { lastWords } from "../game/speech/said.ts";
import { playing } from "../game/styles.ts";
import "../parts/key-hint.ts";

export const words = ["foes", "play", "travellers", "story", "ending"];

const CHOICE = "choice";

/** What the ending is being shown for. It is fixed as the screen opens, since the choice moves the game on. */
interface Occasion {
  /** False when it is seen again from the records, where a choice changes nothing. */
  readonly live: boolean;
  readonly from: Standpoint;
  /** What was said as the fight ended, which this screen has covered before it could be read. */
  readonly lastLine: readonly Recital[];
}

/** The First Walker's story, the choice of an ending, and that ending's close. */
@customElement("ending-screen")
export class EndingScreen extends ContentPart {
  static override styles = [playing, endingStyles];

  /** The caption on show. Past the last it is the choice, or once that is made, the last card. */
  @state() private at = 0;
  @state() private chosen: EndingOffer | undefined;
  #occasion: Occasion | undefined;
  /** Whether the rules have moved on with no choice made here, as when a debug hook makes it. */
  #isOvertaken = false;
  /** It takes a moment to paint, and the words wait for it. */
  @state() private stage: EndingStage | undefined;
  /** The element that words and buttons are in, which the picture keeps above. */
  readonly #panel = new ResizeObserver(([entry]) =>
    this.stage?.cover(entry?.target.clientHeight ?? 0),
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#panel.disconnect();
    this.stage?.close();
  }

  override render(): TemplateResult {
    const occasion = (this.#occasion ??= this.#begin());
    const caption = this.#captions(occasion)[this.at];
    const { chosen } = this;
    const phase = this.shell.game.value?.state.value.phase.kind;
    this.#isOvertaken = occasion.live && !chosen && phase !== "ending";
    const rest = (): TemplateResult => (chosen ? this.#last(chosen) : this.#choice(occasion));
    // The live region stays, so that the first words put in it are read.
    return html`<h1 class="unseen">${this.say("finale")}</h1>
      <div class="veil" ?data-lifted=${!!this.stage}></div>
      <p class="unseen" role="status">${caption ? facts(caption.name, caption.words) : ""}</p>
      ${caption ? this.#caption(caption) : rest()}`;
  }

  protected override updated(): void {
    if (this.#isOvertaken) void this.shell.flow.act("leave");
    const root = this.renderRoot;
    this.#panel.disconnect();
    for (const panel of root.querySelectorAll("section")) this.#panel.observe(panel);
    if (!this.shadowRoot?.activeElement && this.shell.flow.top.peek()?.id === "ending")
      root.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
  }

  #begin(): Occasion {
    const { game, saves } = this.shell;
    const profile = saves.profile.peek();
    const state = game.peek()?.state.peek();
    const run = state?.phase.kind === "ending" ? state : undefined;
    const { content } = this;
    const cast = {
      hero: { build: run?.hero.build ?? saves.latest.peek()?.build ?? null, skin: profile.skin },
      keeper: run?.rivals?.keeper?.likeness ?? null,
    };
    void this.shell.ending(cast).then((stage) => {
      if (!this.isConnected) return stage.close();
      this.stage = stage;
      this.#goTo(this.at);
    });
    const from = run ? standpointOf({ content, state: run }) : standpointIn(content, profile);
    const said = run && lastWords.peek();
    const isFresh = said && said.game === game.peek();
    return { live: !!run, from, lastLine: isFresh ? [{ ...said, id: "beaten" }] : [] };
  }

  #prelude({ from, lastLine }: Occasion): Caption[] {
    return captionsOf(this.shell.text, "prelude", [...lastLine, ...preludeOf(from)]);
  }

  /** Those of the prelude, or once the choice is made, those of its close. */
  #captions(occasion: Occasion): Caption[] {
    const { text } = this.shell;
    const { chosen } = this;
    if (!chosen) return this.#prelude(occasion);
    const close = captionsOf(text, chosen.id, chosen.passages);
    return chosen.credits ? [...close, ...creditsOf(text, this.content)] : close;
  }

  #goTo(at: number): void {
    const occasion = this.#occasion;
    if (!occasion) return;
    const captions = this.#captions(occasion);
    const caption = captions[at];
    const shotsOf = (some: readonly Caption[]): string[] => some.map(({ shot }) => shot);
    const before = this.chosen ? [...shotsOf(this.#prelude(occasion)), CHOICE] : [];
    const shots = [...before, ...shotsOf(captions.slice(0, at + 1))];
    this.at = Math.min(at, captions.length);
    // A player who has asked for no timing turns each page, except in the credits.
    const waits =
      this.shell.settings.values.peek().parryAssist === "untimed" && caption?.kind !== "credit";
    if (!caption) return this.stage?.hold(this.chosen ? shots : [...shots, CHOICE]);
    this.stage?.play(shots, readingTime(caption), () => waits || this.#goTo(at + 1));
  }

  #choose({ live }: Occasion, ending: EndingOffer): void {
    const game = live ? this.shell.game.peek() : null;
    void game?.dispatch({ type: "end", ending: ending.id });
    // The close stands for the step's own beats, which would bring the fight back after it.
    game?.skip();
    lastWords.value = null;
    this.chosen = ending;
    this.#goTo(0);
  }

  #caption({ shot, name, words: said, kind }: Caption): TemplateResult {
    const caption = html`<div class="caption ${kind}">
      ${name ? html`<p class="kicker">${name}</p>` : nothing}
      <p>${said}</p>
    </div>`;
    return html`<button
        class="on"
        data-input="confirm"
        autofocus
        @click=${() => this.#goTo(this.at + 1)}
      >
        <span class="kicker">${this.say("finale.on")}</span>
      </button>
      <button class="button aside" data-input="back" @click=${() => this.#goTo(Infinity)}>
        ${this.say("finale.skip")}
      </button>
      <section class="words" aria-hidden="true">
        ${this.stage ? keyed(shot, caption) : nothing}
      </section>`;
  }

  #choice(occasion: Occasion): TemplateResult {
    const { live, from } = occasion;
    return html`<section aria-labelledby="ask" data-scrolls>
        <h2 id="ask" tabindex="-1" autofocus>${this.say(live ? "finale.ask" : "finale.again")}</h2>
        <div class="ways">
          ${endingsOf(from).map((ending, index) => this.#way(occasion, ending, index + 1))}
        </div>
      </section>
      <button
        class="button aside"
        data-input="back"
        @click=${() => this.shell.flow.act(live ? "pause" : "leave")}
      >
        ${this.say(live ? "play-pause" : "back")}
      </button>`;
  }

  #way(occasion: Occasion, ending: EndingOffer, place: number): TemplateResult {
    const { id, open, seen } = ending;
    const offered = occasion.live ? open : seen;
    const progress = travellersOf(occasion.from).map(({ traveller, met, meetings }) =>
      this.say("finale.met", { name: this.say(`traveller-${traveller}`), met, meetings }),
    );
    const why = open ? this.say("finale.unseen") : facts(...progress);
    return html`<button
      class="card"
      data-input="action${place}"
      aria-disabled=${!offered}
      @click=${() => offered && this.#choose(occasion, ending)}
    >
      <span class="display">${this.say(`ending-${id}`)}</span>
      <small>${this.say(`ending-${id}.about`)}</small>
      ${offered ? html`<key-hint action="action${place}"></key-hint>` : html`<small class="why">${why}</small>`}
    </button>`;
  }

  #last(ending: EndingOffer): TemplateResult {
    const all = endingsOf(standpointIn(this.content, this.shell.saves.profile.value));
    const seen = all.filter(({ id, seen: before }) => before || id === ending.id).length;
    const works = Object.values(credits).flatMap((some) => some.map(({ name }) => name));
    const thanks = html`<p>${this.say("finale.thanks")}</p>
      <small>${this.say("finale.made", { works: facts(...works) })}</small>`;
    return html`<section aria-labelledby="end" data-scrolls>
      <div class="last">
        <p class="kicker">${this.say("finale.seen", { seen, all: all.length })}</p>
        <h2 id="end" tabindex="-1" autofocus>${this.say(`ending-${ending.id}`)}</h2>
        ${ending.credits ? thanks : nothing}
        <button
          class="button primary"
          data-input="confirm back"
          @click=${() => this.shell.flow.act("leave")}
        >
          ${this.say("finale.leave")}
        </button>
      </div>
    </section>`;
  }
}
