import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import { SKINS } from "../../look/skins.ts";
import { receivedIn } from "../../sim/duel/queries.ts";
import { collectionOf } from "../../sim/pilgrimage/queries.ts";
import { endingsOf, standpointIn } from "../../sim/story/queries.ts";
import { ContentPart } from "../content-part.ts";
import { medalRows } from "../list-styles.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["duel", "records"];

@customElement("records-screen")
export class RecordsScreen extends ContentPart {
  static override styles = [
    base,
    medalRows,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
        gap: 0.5rem;
      }
      .card {
        height: 100%;
        padding-block: 0.875rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const profile = this.shell.saves.profile.value;
    const { statistics, achievements, bestiary, skins, pastRuns } = profile;
    const finds = Object.values(collectionOf(this.content, profile)).flat();
    const tally = (held: object, all: object): string =>
      this.say("records-tally", {
        count: Object.keys(held).length,
        total: Object.keys(all).length,
      });
    const endings = endingsOf(standpointIn(this.content, profile));
    const seen = endings.filter((ending) => ending.seen);
    const walked = this.say("records-walked", { km: statistics.distance / 1000 });
    return html`<screen-dialog
      heading=${this.say("title-records")}
      kicker=${this.say("records-kicker")}
    >
      <ul>
        ${this.#door("statistics", "statistics-heading", ICONS.log, walked)}
        ${this.#door("achievements", "achievements-heading", ICONS.star, tally(achievements, this.content.achievements))}
        ${this.#door("bestiary", "bestiary-heading", ICONS.elite, tally(bestiary, this.content.foes))}
        ${this.#door(
          "collection",
          "records-collection",
          ICONS.build,
          tally(
            finds.filter(({ found }) => found),
            finds,
          ),
        )}
        ${this.#door("history", "records-history", ICONS.road, this.say("records-history.kept", { count: pastRuns.length }))}
        ${this.#door("make_warden", "be-the-warden", ICONS.heavy, this.say("be-the-warden.about"))}
        ${this.#door("wardens", "wardens-heading", ICONS.warden, this.say("wardens-count", { count: receivedIn(profile).length }))}
        ${this.#door("ending", "records-ending", ICONS.campfire, seen.length > 0 ? tally(seen, endings) : this.say("records-ending.unseen"), seen.length === 0)}
        ${this.#door("skins", "skins-heading", ICONS.gem, tally(skins, SKINS))}
      </ul>
    </screen-dialog>`;
  }

  #door(
    action: string,
    name: string,
    emblem: string,
    summary: string,
    shut = false,
  ): TemplateResult {
    return html`<li>
      <button
        class="card row"
        aria-label=${this.say(name)}
        aria-describedby=${action}
        aria-disabled=${shut}
        @click=${() => shut || this.shell.flow.act(action)}
      >
        <span class="medal">${icon(emblem)}</span>
        <span>
          <span class="name">${this.say(name)}</span>
          <span class="muted" id=${action}>${summary}</span>
        </span>
      </button>
    </li>`;
  }
}
