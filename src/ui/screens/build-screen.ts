import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { atEase, type View } from "../../sim/queries.ts";
import "../game/build/hand-page.ts";
import "../game/build/powers-page.ts";
import "../game/build/trophies-page.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { playing } from "../game/styles.ts";
import { tabStyles } from "../game/tab-styles.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "foes", "boons", "items", "play", "pick", "build"];

const PAGES = {
  powers: html`<powers-page></powers-page>`,
  skills: html`<skills-page></skills-page>`,
  keepsakes: html`<keepsakes-page></keepsakes-page>`,
  trophies: html`<trophies-page></trophies-page>`,
};

type Tab = keyof typeof PAGES;

/** All that the hero has gathered, and the choice of what is in use. A page appears once it has something on it. */
@customElement("build-screen")
export class BuildScreen extends PlayPart {
  protected override readonly immediate = true;
  @state() private tab: Tab | undefined;

  static override styles = [
    playing,
    tabStyles,
    css`
      .tabs {
        flex-wrap: wrap;
        margin: -0.625rem 0 0.75rem;
      }
      .row.tabs button {
        flex: 1 1 auto;
        padding-inline: 0.25rem;
        font-size: min(1rem, 3.9vw);
      }
      .badge {
        padding: 0 0.35em;
        border-radius: 1em;
        background: var(--gold);
        color: var(--ground);
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "build");
  }

  protected draw(view: View): Drawn {
    const { trophies, build } = view.state.hero;
    const tabs: Tab[] = ["powers", "skills"];
    if (build.keepsakes.length > 0) tabs.push("keepsakes");
    if (trophies.length > 0) tabs.push("trophies");
    const wanted = this.tab ?? (atEase(view) ? "trophies" : "powers");
    const open = tabs.includes(wanted) ? wanted : "powers";
    const buttons = tabs.map(
      (tab, place) =>
        html`<button
          class="display"
          data-input="action${place + 1}"
          ?data-first=${tab === open}
          aria-pressed=${tab === open}
          @click=${() => (this.tab = tab)}
        >
          ${this.say(`build-tab-${tab}`)}
          ${tab === "trophies" ? html`<b class="badge">${trophies.length}</b>` : nothing}
        </button>`,
    );
    return html`<screen-dialog heading=${this.say("build")} tall wide>
      <div class="row tabs">${buttons}</div>
      ${PAGES[open]}
    </screen-dialog>`;
  }
}
