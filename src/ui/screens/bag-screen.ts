import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import {
  atEase,
  entry,
  setPieces,
  GEAR_SLOTS,
  unspentTalents,
  type View,
  wornItems,
} from "../../sim/queries.ts";
import type { GearSlot } from "../../sim/types/index.ts";
import { itemName } from "../../text/describe/loot.ts";
import { paragraph } from "../../text/describe/phrasing.ts";
import { describeTrait } from "../../text/describe/traits.ts";
import { count, elementSign, facts } from "../game/bits.ts";
import "../game/gear/bag-list.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { foldStyles } from "../game/gear/fold-styles.ts";
import { heroBonuses, heroStatsStyles, heroTotals, purse } from "../game/gear/hero-totals.ts";
import "../game/gear/item-card.ts";
import { itemActionButton, itemActionStyles } from "../game/gear/item-action.ts";
import { itemTile, tileStyles } from "../game/gear/item-tile.ts";
import { powerNotes } from "../game/notes.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { playing } from "../game/styles.ts";
import { noteItem } from "../game/tip.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "foes", "boons", "items", "play", "gear"];

/** The bases whose icons are shown, faintly, where nothing is worn. */
const BARE_ICONS: Readonly<Record<GearSlot, string>> = {
  weapon: "riders-sabre",
  armour: "leather-jerkin",
  helm: "leather-cap",
  boots: "soft-shoes",
  charm: "healing-herb",
};

@customElement("bag-screen")
export class BagScreen extends PlayPart {
  protected override readonly immediate = true;
  @state() private inspected: GearSlot | null = null;

  static override styles = [
    playing,
    tileStyles,
    foldStyles,
    itemActionStyles,
    heroStatsStyles,
    css`
      .columns,
      .hero,
      details ul {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 0.625rem;
      }
      .worn {
        gap: 0.375rem;
      }
      .worn button {
        flex: 1;
        border-radius: 8px;
      }
      .worn .tile {
        width: 100%;
      }
      .worn [aria-expanded="true"] .tile {
        border-width: 3px;
      }
      .worn button.bare {
        opacity: 1;
      }
      .worn .bare .tile {
        border-style: dashed;
        background: none;
        fill: var(--line);
      }
      .columns .worn {
        max-width: 24rem;
      }
      .held {
        color: var(--leaf);
      }
      @media (min-width: 44em) {
        .columns {
          grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
          gap: 1.5rem;
        }
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "play-bag");
  }

  protected draw(view: View): Drawn {
    const { flow, text } = this.shell;
    const { hasBag, hasTalents } = this.game.mode;
    return html`<screen-dialog
      heading=${this.say(hasBag ? "play-bag" : "play-gear")}
      tall
      ?wide=${hasBag}
    >
      <p slot="header" class="row">${purse(text, view)}</p>
      <div class=${hasBag ? "columns" : ""}>
        <div class="hero">
          ${atEase(view) || !hasBag ? nothing : html`<p class="muted">${this.say("gear-busy")}</p>`}
          ${hasBag ? this.#slots(view) : this.#worn(view)}
          <div class="row">
            <div class="grow">${heroTotals(text, view)}</div>
            ${itemActionButton({ words: this.say("gear-skins"), run: () => void flow.act("skins") })}
          </div>
          <details>
            <summary>${this.say("gear-sets")}</summary>
            <ul>
              ${Object.keys(view.content.sets).map((set) => this.#set(view, set))}
            </ul>
          </details>
          <details>
            <summary>${this.say("gear-powers")}</summary>
            <p><small>${heroBonuses(text, view)}</small></p>
            <ul>
              ${powerNotes(text, view).map(noteItem)}
            </ul>
          </details>
        </div>
        ${hasBag ? html`<bag-list></bag-list>` : nothing}
      </div>
      ${hasTalents ? this.#talents(view) : nothing}
    </screen-dialog>`;
  }

  #talents({ state }: View): Drawn {
    const { flow } = this.shell;
    const points = unspentTalents(state.hero.build);
    return html`<button
      slot="footer"
      class="button ${points ? "primary" : ""}"
      @click=${() => flow.act("talents")}
    >
      ${this.say("talents")}${points ? ` +${points}` : ""}
    </button>`;
  }

  /** With no bag to list, all that is worn is listed instead. */
  #worn({ state }: View): Drawn {
    const cards = wornItems(state.hero.build).map(
      (item) => html`<item-card .item=${item}></item-card>`,
    );
    return html`<div class="hero">${cards}</div>`;
  }

  #slots(view: View): Drawn {
    return html`<div class="row worn" role="group" aria-label=${this.say("gear-worn.all")}>
        ${GEAR_SLOTS.map((slot) => this.#slot(view, slot))}
      </div>
      ${this.#inspected(view)}`;
  }

  #slot({ state }: View, slot: GearSlot): Drawn {
    const item = state.hero.build.gear[slot];
    const name = item ? itemName(this.shell.text, item) : this.say("gear-bare");
    const isOpen = !!item && slot === this.inspected;
    return html`<button
      class=${item ? "" : "bare"}
      aria-label=${facts(this.say(`slot-${slot}`), name)}
      aria-expanded=${isOpen}
      aria-disabled=${!item}
      ?data-first=${slot === this.inspected}
      @click=${() => (this.inspected = isOpen ? null : slot)}
    >
      ${itemTile(item?.base ?? BARE_ICONS[slot], item?.rarity ?? 0)}
    </button>`;
  }

  #inspected({ state }: View): Drawn {
    const slot = this.inspected;
    const item = slot && state.hero.build.gear[slot];
    if (!item) return nothing;
    const command = { type: "unequip", slot } as const;
    const action = {
      words: this.whyNot(command) || this.say("gear-unequip"),
      barred: this.bars(command),
      run: () => this.send(command),
    };
    const actions = slot === "weapon" ? [] : [action];
    return html`${keyed(slot, html`<item-card .item=${item} .actions=${actions} opens></item-card>`)}`;
  }

  #set({ content, state }: View, id: string): Drawn {
    const { element, two, four } = entry(content.sets, id);
    const pieces = setPieces(content, state.hero.build).get(id) ?? 0;
    const bonus = (needed: number, lines: string[]): Drawn =>
      html`<p>
        <small class=${pieces >= needed ? "held" : ""}
          >${this.say("gear-bonus", { needed, bonus: paragraph(this.shell.text, lines) })}</small
        >
      </p>`;
    return html`<li>
      <p class="display">
        ${count(elementSign(element))}
        ${this.say("gear-set", { set: this.say(`set-${id}`), pieces })}
      </p>
      ${bonus(2, describeTrait(this.shell.text, two, this.view))}${bonus(4, describeTrait(this.shell.text, four, this.view))}
    </li>`;
  }
}
