import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { holdsPrizeCode, LONGEST_CODE_TEXT, PRIZE_SKIN, withPrize } from "../demo/prize.ts";
import { Part } from "../part.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { base } from "../styles.ts";

export const words = ["install"];

const PRIZE = { hero: { build: null, skin: PRIZE_SKIN } };

@customElement("redeem-screen")
export class RedeemScreen extends Part {
  @state() private answer: "granted" | "unknown" | "tooLong" | null = null;

  static override styles = [
    base,
    css`
      form {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      label {
        width: 100%;
      }
      input {
        flex: 1 1 8rem;
        min-width: 0;
        min-height: 48px;
        color: inherit;
        font: 1rem var(--mono);
        -webkit-user-select: text;
        user-select: text;
      }
      p {
        min-height: 1.3em;
        margin: 0.625rem 0;
        color: var(--rose);
      }
      .granted {
        color: var(--leaf);
      }
      stage-picture {
        height: 12rem;
        border-radius: 10px;
      }
    `,
  ];

  override render(): TemplateResult {
    const { answer } = this;
    return html`<screen-dialog heading=${this.say("redeem-heading")}>
      <form @submit=${this.#redeem}>
        <label for="code" class="muted">${this.say("redeem-label")}</label>
        <input
          id="code"
          class="card"
          autofocus
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
        />
        <button class="button primary">${this.say("redeem-submit")}</button>
      </form>
      <p role="status" class=${answer ?? ""}>
        ${answer ? this.say(`redeem-answer-${answer}`) : nothing}
      </p>
      ${answer === "granted" ? html`<stage-picture .subject=${PRIZE}></stage-picture>` : nothing}
    </screen-dialog>`;
  }

  async #redeem(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = this.renderRoot.querySelector("input")?.value ?? "";
    if (typed.length > LONGEST_CODE_TEXT) this.answer = "tooLong";
    else if (!holdsPrizeCode(typed)) {
      // What is no code may be a friend's link.
      if (await this.shell.openLinks(typed)) this.answer = "unknown";
    } else {
      await this.shell.saves.changeProfile(withPrize);
      this.answer = "granted";
    }
  }
}
