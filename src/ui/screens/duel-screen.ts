import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { NO_INSETS } from "../../play/layout.ts";
import type { LinkProblem } from "../../sim/types/index.ts";
import { wardenName } from "../../text/describe/foes.ts";
import type { Challenger } from "../duel/controller.ts";
import { DuelPart } from "../duel/duel-part.ts";
import { rivalryScore, rivalryStyles } from "../duel/rivalry.ts";
import { answerLine, boutLine } from "../duel/wording.ts";
import { loadScreen } from "../load-screen.ts";
import { base } from "../styles.ts";

export const words = ["duel", "links", "powers", "wardens"];

/** Of the height of the road's picture. */
const HERO_SHARE = 0.26;

/** A friend's Warden before it is fought. For a stranger it is the first sight of the game. */
@customElement("duel-screen")
export class DuelScreen extends DuelPart {
  /** Fight has been pressed, and waits for the stage. */
  @state() private pressed = false;
  #approached: Challenger | undefined;
  #ready: Promise<unknown> = Promise.resolve();
  readonly #resizes = new ResizeObserver(() => this.#makeRoom());

  static override styles = [
    base,
    rivalryStyles,
    css`
      .gate {
        position: absolute;
        inset: 0;
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        overflow: hidden auto;
        text-align: center;
      }
      header,
      footer {
        display: grid;
        grid-template-columns: minmax(0, 26rem);
        gap: 0.5rem;
        justify-content: center;
        padding-inline: max(1rem, env(safe-area-inset-left), env(safe-area-inset-right));
      }
      header {
        grid-template-columns: minmax(0, 44rem);
        gap: 0.25rem;
        padding-block: max(1.25rem, env(safe-area-inset-top)) 3rem;
        background: linear-gradient(#150a1ce6, #150a1cb3 60%, transparent);
      }
      h1 {
        font-size: clamp(1.5rem, min(9.5vw, 7vh), 3.25rem);
        text-wrap: balance;
      }
      footer {
        padding-block: 2.5rem max(0.5rem, env(safe-area-inset-bottom));
        background: linear-gradient(transparent, #150a1ce6 2.5rem);
      }
      footer p {
        text-wrap: balance;
      }
      .primary {
        min-height: 60px;
        font-size: 1.5rem;
      }
      .primary[aria-busy="true"] {
        animation: wait 0.5s infinite alternate;
      }
      @keyframes wait {
        to {
          opacity: 0.6;
        }
      }
      .home {
        justify-self: center;
        color: var(--muted);
        text-decoration: underline;
        text-underline-offset: 0.2em;
      }
      /* On a phone held sideways, the words stand beside the Warden. */
      @media (max-height: 480px) and (min-width: 600px) {
        .gate {
          left: 52%;
          margin-bottom: env(safe-area-inset-bottom);
          background: linear-gradient(90deg, transparent, #150a1ce6 1.5rem);
        }
        header,
        footer {
          padding-block: 0.5rem 0;
          padding-left: 1.75rem;
          background: none;
        }
        .primary {
          min-height: 48px;
        }
      }
      .problem {
        margin-bottom: 1rem;
      }
    `,
  ];

  protected override async scheduleUpdate(): Promise<void> {
    const { opened } = await this.shell.duel();
    if (typeof opened.peek() === "string") await import("../duel/link-problem.ts");
    await super.scheduleUpdate();
  }

  override render(): TemplateResult {
    const opened = this.duel.opened.value;
    return typeof opened === "string" ? this.#problem(opened) : this.#challenger(opened);
  }

  protected override updated(): void {
    for (const part of this.renderRoot.querySelectorAll(".gate, footer"))
      this.#resizes.observe(part);
    const opened = this.duel.opened.peek();
    if (opened === this.#approached) return;
    const { flow, text } = this.shell;
    const next = flow.config.screens.filter(({ id }) => id === "game");
    this.#approached = typeof opened === "string" ? undefined : opened;
    this.#ready = Promise.all([
      this.duel.approach(),
      ...next.map((it) => loadScreen(it, text, true)),
    ]);
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.shell.layout.insets.value = NO_INSETS;
  }

  /** The words may cover the hero, at the foot of the picture, but not the Warden. */
  #makeRoom(): void {
    const gate = this.renderRoot.querySelector<HTMLElement>(".gate");
    const words = gate?.querySelector("footer")?.offsetHeight ?? 0;
    if (!gate) return;
    const isBeside = gate.offsetLeft > 0;
    this.shell.layout.insets.value = {
      top: 0,
      right: isBeside ? gate.offsetWidth : 0,
      bottom: isBeside ? 0 : Math.max(0, Math.round(words - gate.offsetHeight * HERO_SHARE)),
    };
  }

  #challenger({ challenge, isNewer, fought }: Challenger): TemplateResult {
    const { text, flow } = this.shell;
    const { manner, toBeat, answer } = challenge;
    const fact = (name: string, line: string): TemplateResult =>
      html`<p><span class="kicker">${name}</span><br />${line}</p>`;
    return html`<div class="gate">
      <header role="none">
        <p class="kicker">${this.say(answer ? "duel-kicker.reply" : "duel-kicker")}</p>
        <h1 id="name">${wardenName(text, manner.name)}</h1>
      </header>
      <footer role="none">
        <div id="about">
          ${answer ? rivalryScore(this, answer.rivalry.receiver, answer.rivalry.sender) : nothing}
          <p>${answer ? answerLine(text, "toReceiver", answer) : this.say("duel-about")}</p>
          ${toBeat ? fact(this.say("duel-mark"), boutLine(text, toBeat)) : nothing}
          ${fought ? fact(this.say("duel-best"), boutLine(text, fought.best)) : nothing}
          ${isNewer ? html`<p class="muted">${this.say("duel-newer")}</p>` : nothing}
        </div>
        <button
          class="button primary"
          data-input="confirm"
          aria-describedby="name about"
          aria-busy=${this.pressed}
          @click=${this.#fight}
        >
          ${this.say("duel-fight")}
        </button>
        <button class="home" data-input="back" @click=${() => flow.act("back")}>
          ${this.say("duel-to-title")}
        </button>
      </footer>
    </div>`;
  }

  #problem(problem: LinkProblem): TemplateResult {
    return html`<screen-dialog heading=${this.say("duel-missing")} kicker=${this.say("game-name")}>
      <p class="problem" role="alert">
        ${this.say(problem === "noLink" ? "duel-missing.text" : `link-${problem}`)}
      </p>
      <link-field></link-field>
    </screen-dialog>`;
  }

  async #fight(): Promise<void> {
    this.pressed = true;
    await this.#ready.finally(() => (this.pressed = false));
    if (!this.isConnected) return;
    await this.shell.flow.act("play");
    this.duel.charge();
  }
}
