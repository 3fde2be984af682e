import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { icon } from "./icon.ts";

/** The frame of a modal screen: a heading, a body that scrolls, a footer that doesn't, and the way back. */
@customElement("screen-sheet")
export class ScreenSheet extends Part {
  @property() heading = "";

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-rows: auto minmax(0, 1fr) auto;
        width: min(100%, 34rem);
        height: 100%;
        margin: auto;
        background: var(--ground);
      }
      header {
        display: flex;
        align-items: center;
        justify-content: space-between;
        padding: 0.75rem 1rem;
      }
      .body {
        overflow-y: auto;
        padding: 0 1rem 1rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <header>
        <h1>${this.heading}</h1>
        <button aria-label=${this.say("back")} @click=${() => this.shell.flow.act("back")}>
          ${icon("M6 6l12 12M18 6L6 18")}
        </button>
      </header>
      <div class="body"><slot></slot></div>
      <slot name="footer"></slot>
    `;
  }
}
