import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { findItem, type View, wornItems } from "../../../sim/queries.ts";
import type { Item, Rarity } from "../../../sim/types/index.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { cardList } from "./card-list.ts";
import { comparisonOf } from "./comparison.ts";
import "./item-card.ts";
import { wearAction } from "./item-actions.ts";
import { namesOf, roomLine } from "./room-line.ts";

const RARE: Rarity = 2;

/** What this row dropped, and how a full bag will make room. Lesser finds start folded. */
@customElement("found-items")
export class FoundItems extends PlayPart {
  protected override readonly immediate = true;
  /** For a stop with more to choose than gear: every find starts folded, and one that is no upgrade is only a line. */
  @property({ type: Boolean }) brief = false;
  /** For a stop whose own buttons settle its find. */
  @property({ type: Boolean }) buttonless = false;
  /** Judged at first sight, so that no card folds or moves when another is put on. */
  readonly #notable = new Map<number, boolean>();

  static override styles = [
    cardList,
    css`
      p {
        padding: 0.375rem 0.625rem;
        border: 1px solid var(--gold);
        border-radius: 10px;
        background: var(--ground);
        font-size: 0.9375rem;
        line-height: 1.2;
      }
      /* In a short window it would cover the finds. */
      @media (min-height: 44em) {
        p {
          position: sticky;
          top: -0.25rem;
          z-index: 1;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { state } = view;
    const { hasBag } = this.game.mode;
    const worn = wornItems(state.hero.build);
    const items = state.spoils.drops.flatMap((uid) => findItem(state, uid) ?? []);
    const gainOf = (item: Item): number => comparisonOf(view, item).gain;
    const bestGain = Math.max(1, ...items.map(gainOf));
    for (const item of items.filter(({ uid }) => !this.#notable.has(uid))) {
      const isAlone = items.length === 1 && (!state.fight || !hasBag);
      const matters = item.rarity > RARE || worn.includes(item);
      const isBest = isAlone || matters || gainOf(item) === bestGain;
      this.#notable.set(item.uid, this.brief ? gainOf(item) > 0 || worn.includes(item) : isBest);
    }
    const rank = ({ uid }: Item): number => Number(this.#notable.get(uid));
    const stowed = items.filter((item) => this.brief && hasBag && !rank(item));
    // With no bag, what a find has replaced lies here too, until the hero walks on.
    const takenOff = hasBag ? [] : state.hero.bag.filter((item) => !items.includes(item));
    const room = hasBag && roomLine(this.shell.text, view);
    return html`${room ? html`<p role="status"><b>${this.say("gear-full")}.</b> ${room}</p>` : nothing}
    ${repeat(
      items.filter((item) => !stowed.includes(item)).sort((a, b) => rank(b) - rank(a)),
      ({ uid }) => uid,
      (item) =>
        html`<item-card
          .item=${item}
          ?opens=${rank(item) && !this.brief}
          ?gleams=${item.rarity >= RARE}
          .quick=${this.buttonless ? undefined : wearAction(this, item)}
        ></item-card>`,
    )}
    ${takenOff.map((item) => html`<item-card .item=${item} .quick=${wearAction(this, item)}></item-card>`)}
    ${stowed.length > 0 ? html`<small>${this.say("gear-stowed", { items: namesOf(this.shell.text, stowed) })}</small>` : nothing}`;
  }
}
