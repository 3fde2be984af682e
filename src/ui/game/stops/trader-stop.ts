import { css, html } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { ICONS } from "../../../look/icons.ts";
import type { View } from "../../../sim/queries.ts";
import { deepRendered } from "../../deep.ts";
import { icon } from "../../parts/icon.ts";
import "../gear/bag-list.ts";
import { purse } from "../gear/hero-totals.ts";
import "../gear/upgrade-list.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { tabStyles } from "../tab-styles.ts";
import { panelStyles } from "./panel-styles.ts";
import { leaveButton, stopFrame } from "./stop.ts";
import "./trader-stall.ts";

const PAGES = {
  buy: html`<trader-stall></trader-stall>`,
  sell: html`<bag-list selling></bag-list>`,
  upgrade: html`<upgrade-list></upgrade-list>`,
};

type Tab = keyof typeof PAGES;

@customElement("trader-stop")
export class TraderStop extends PlayPart {
  @state() private tab: Tab = "buy";
  @query(".body") private body!: HTMLElement;
  readonly #scrolled = new Map<Tab, number>();

  static override styles = [
    panelStyles,
    tabStyles,
    css`
      .panel {
        height: min(100%, max(28rem, 62dvh), 41rem);
      }
      .body {
        flex: 1;
      }
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        gap: 0 1rem;
      }
      .tabs {
        flex: 1 1 100%;
      }
      @media (max-height: 30em) {
        .tabs {
          flex-basis: 14rem;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { hasBag } = this.game.mode;
    const tabs = (Object.keys(PAGES) as Tab[]).map(
      (tab, place) =>
        html`<button
          class="display"
          data-input="action${place + 1}"
          aria-pressed=${tab === this.tab}
          @click=${() => this.#turnTo(tab)}
        >
          ${this.say(`trader-${tab}`)}
        </button>`,
    );
    return stopFrame({
      look: "panel",
      heading: this.say("lane-trader"),
      lead: html`<p class="row">${purse(this.shell.text, view)}</p>
        ${hasBag ? html`<div class="row tabs">${tabs}</div>` : html`<small class="tabs">${this.say("trader-worn")}</small>`}`,
      body: html`${cache(PAGES[this.tab])}`,
      foot: html`<button class="button" @click=${() => this.shell.flow.act("bag")}>
          ${icon(hasBag ? ICONS.bag : ICONS.gear)}${this.say(hasBag ? "play-bag" : "play-gear")}
        </button>
        ${leaveButton(this, this.say("stop-leave"))}`,
    });
  }

  /** The tabs share one scrolling box, so each has its place in it put back. */
  async #turnTo(tab: Tab): Promise<void> {
    this.#scrolled.set(this.tab, this.body.scrollTop);
    this.tab = tab;
    await deepRendered(this);
    this.body.scrollTop = this.#scrolled.get(tab) ?? 0;
  }
}
