import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { LinkProblem } from "../../sim/types/index.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";

/** A place to paste a link of any kind, since links never open an installed iPhone app. It says the `links` area. */
@customElement("link-field")
export class LinkField extends Part {
  @property() label = "";
  @state() private problem: LinkProblem | null = null;
  @query("textarea") private box!: HTMLTextAreaElement;

  static override styles = [
    base,
    css`
      form {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
        align-items: center;
      }
      label,
      p {
        width: 100%;
      }
      p.card {
        border-color: var(--rose);
      }
      textarea {
        flex: 1;
        min-width: 0;
        height: 48px;
        color: inherit;
        font: inherit;
        resize: none;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<form @submit=${this.#open}>
      <label for="link" class="muted">${this.label || this.say("link-paste")}</label>
      <textarea
        id="link"
        class="card"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.#open(event)}
      ></textarea>
      <button class="button">${this.say("link-open")}</button>
      ${this.problem ? html`<p class="card" role="alert">${this.say(`link-${this.problem}`)}</p>` : nothing}
    </form>`;
  }

  async #open(event: Event): Promise<void> {
    event.preventDefault();
    this.problem = await this.shell.openLinks(this.box.value);
    await this.updateComplete;
    if (this.problem) return this.scrollIntoView({ block: "nearest" });
    this.box.value = "";
    this.dispatchEvent(new Event("opened"));
  }
}
