import { css, html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { itemIcon } from "../../../look/item-icons.ts";
import { entry, RARITIES, salePrice, GEAR_SLOTS, type View } from "../../../sim/queries.ts";
import type { Item, GearSlot } from "../../../sim/types/index.ts";
import { count, SIGNS } from "../bits.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { isBetter } from "./comparison.ts";
import { foldStyles } from "./fold-styles.ts";
import { type ItemAction, itemActionButton, itemActionStyles } from "./item-action.ts";
import "./item-card.ts";
import { equipAction, sellAction } from "./item-actions.ts";
import { type Order, ORDERS, sorted } from "./sorting.ts";

/** The list grows by this many as its end comes near, so that a full bag opens as fast as a small one. */
const BATCH = 30;

/** The bases whose icons stand for their slots. */
const FILTER_ICONS: Readonly<Record<GearSlot, string>> = {
  weapon: "greatsword",
  armour: "ring-mail",
  helm: "horned-helm",
  boots: "tin-greaves",
  charm: "flint-and-steel",
};

function slotIcon(slot: GearSlot): Drawn {
  return html`<svg viewBox="0 0 48 48" aria-hidden="true">
    <path d=${itemIcon(FILTER_ICONS[slot])} />
  </svg>`;
}

/** All that the hero carries and doesn't wear, to filter, sort, put on and sell. */
@customElement("bag-list")
export class BagList extends PlayPart {
  protected override readonly immediate = true;
  /** Where selling is what the player came for, so that it takes one tap. */
  @property({ type: Boolean }) selling = false;
  @state() private slotShown: GearSlot | null = null;
  @state() private order: Order | undefined;
  @state() private mostShown = BATCH;
  @query("ul") private list!: HTMLElement;
  /** The place in the list last used. When its item goes, the focus passes to the next. */
  #usedAt = -1;
  readonly #nearEnd = new IntersectionObserver((rows) => {
    if (rows.some((row) => row.isIntersecting)) this.mostShown += BATCH;
  });

  static override styles = [
    playing,
    itemActionStyles,
    foldStyles,
    css`
      :host,
      ul {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 0.5rem;
        overflow-anchor: none;
      }
      h2 {
        font-size: 1.125rem;
      }

      .filters {
        gap: 2px;
      }
      .filters button {
        flex: 1;
        border: 1px solid transparent;
        border-radius: 10px;
        color: var(--muted);
      }
      .filters [aria-pressed="true"] {
        border-color: var(--gold);
        color: var(--gold);
      }
      svg:not(.icon) {
        width: 28px;
        fill: currentColor;
        vertical-align: middle;
      }
      select {
        max-width: 60%;
        min-height: 44px;
        padding: 0 0.5rem;
        border: 1px solid #f6ecd666;
        border-radius: 10px;
        background: var(--panel);
        color: inherit;
        font: inherit;
      }
      .lots {
        flex-wrap: wrap;
      }
      .lots .action {
        flex: 1 1 auto;
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { content, state } = view;
    const spare = state.hero.bag;
    const kept = spare.filter(
      ({ base }) => !this.slotShown || entry(content.bases, base).slot === this.slotShown,
    );
    const { order = this.selling ? "worst" : "best" } = this;
    const items = sorted(view, kept, order).slice(0, this.mostShown);
    const empty = spare.length > 0 ? "gear-empty.filtered" : "gear-empty";
    const next = Math.min(this.#usedAt, items.length - 1);
    return html`
      <div class="row">
        <h2 class="grow" tabindex="-1" ?data-first=${this.#usedAt >= 0 && next < 0}>
          ${this.say("gear-room", { used: state.hero.bag.length, slots: state.hero.bagSlots })}
        </h2>
        ${this.#sorter(order)}
      </div>
      <div class="row filters" role="group" aria-label=${this.say("gear-filter")}>
        ${[null, ...GEAR_SLOTS].map((slot) => this.#filter(slot))}
      </div>
      ${state.phase.kind === "trader" ? html`<p><small>${this.say("gear-back.rule")}</small></p>` : nothing}
      ${spare.length > 0 ? this.#lots(view, kept) : nothing}
      ${items.length === 0 ? html`<p class="muted">${this.say(empty)}</p>` : nothing}
      <ul>
        ${repeat(
          items,
          ({ uid }) => uid,
          (item, place) =>
            html`<li @click=${{ handleEvent: () => (this.#usedAt = place), capture: true }}>
              ${this.#card(item, place === next)}
            </li>`,
        )}
      </ul>
    `;
  }

  protected override updated(): void {
    super.updated();
    this.#nearEnd.disconnect();
    const lastRows = `li:nth-child(n + ${this.mostShown - BATCH / 2})`;
    for (const row of this.renderRoot.querySelectorAll(lastRows)) this.#nearEnd.observe(row);
  }

  #card(item: Item, isNext: boolean): Drawn {
    const { quick, actions } = this.#actionsFor(item);
    return html`<item-card
      .item=${item}
      .quick=${quick}
      .actions=${actions}
      ?data-first=${isNext}
    ></item-card>`;
  }

  /** What is likeliest to be wanted takes one tap, and the rest wait in the unfolded card. */
  #actionsFor(item: Item): { quick?: ItemAction; actions: ItemAction[] } {
    const [equip, sell] = [equipAction(this, item), sellAction(this, [item])];
    if (this.selling) {
      const price = count(SIGNS.gold, this.shell.text.number(salePrice(this.view, item)));
      return { quick: { ...sell, words: price }, actions: [equip] };
    }
    return isBetter(this.view, item)
      ? { quick: equip, actions: [sell] }
      : { actions: [equip, sell] };
  }

  #sorter(order: Order): Drawn {
    const sort = ({ target }: Event): void =>
      this.#rearrange(() => (this.order = (target as HTMLSelectElement).value as Order));
    const options = Object.keys(ORDERS).map(
      (by) =>
        html`<option value=${by} ?selected=${by === order}>
          ${this.say(`gear-order-${by}`)}
        </option>`,
    );
    return html`<select aria-label=${this.say("gear-order")} @change=${sort}>
      ${options}
    </select>`;
  }

  #filter(slot: GearSlot | null): Drawn {
    return html`<button
      aria-pressed=${slot === this.slotShown}
      aria-label=${slot ? this.say(`slot-${slot}`) : nothing}
      title=${slot ? this.say(`slot-${slot}`) : nothing}
      @click=${() => this.#rearrange(() => (this.slotShown = slot))}
    >
      ${slot ? slotIcon(slot) : this.say("gear-filter.all")}
    </button>`;
  }

  /** The list keeps the room that is in view, so that a shorter one can't pull the page back up. */
  #rearrange(change: () => void): void {
    const { top, height } = this.list.getBoundingClientRect();
    this.list.style.minHeight = `${Math.min(height, innerHeight - top)}px`;
    this.mostShown = BATCH;
    change();
  }

  #lots(view: View, items: readonly Item[]): Drawn {
    const unwanted = items.filter((item) => !isBetter(view, item));
    const lots = RARITIES.map((rarity) => {
      const lot = unwanted.filter((item) => item.rarity === rarity);
      return itemActionButton(
        sellAction(this, lot, `${this.say(`rarity-${rarity}`)} ×${lot.length}`),
      );
    });
    return html`<details @click=${() => (this.#usedAt = Math.max(0, this.#usedAt))}>
      <summary>${this.say("gear-lots")}</summary>
      <p><small>${this.say("gear-lots.rule", { where: view.state.phase.kind })}</small></p>
      <div class="row lots">${lots}</div>
    </details>`;
  }
}
