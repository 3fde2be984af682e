import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { findItem, type View, wornItems } from "../../../sim/queries.ts";
import type { Item, Rarity } from "../../../sim/types/index.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { comparisonOf } from "./comparison.ts";
import "./item-card.ts";
import { equipDeed, sellDeed } from "./item-deeds.ts";

const RARE: Rarity = 2;

/** What this row dropped, and anything that the bag has no room for. Lesser finds start folded. */
@customElement("found-items")
export class FoundItems extends PlayPart {
  protected override readonly immediate = true;
  /** Judged at first sight, so that no card folds or moves when another is put on. */
  readonly #notable = new Map<number, boolean>();

  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;
    }
  `;

  protected draw(view: View): Drawn {
    const { state } = view;
    const { drops, loose } = state.spoils;
    const worn = wornItems(state.hero.build);
    const uids = new Set([...drops, ...loose.map(({ uid }) => uid)]);
    const items = [...uids].flatMap((uid) => findItem(state, uid) ?? []);
    const gainOf = (item: Item): number => comparisonOf(view, item).gain;
    const bestGain = Math.max(1, ...items.map(gainOf));
    for (const item of items.filter(({ uid }) => !this.#notable.has(uid))) {
      const isAlone = items.length === 1 && !state.fight;
      const matters = item.rarity > RARE || worn.includes(item) || loose.includes(item);
      this.#notable.set(item.uid, isAlone || matters || gainOf(item) === bestGain);
    }
    const rank = ({ uid }: Item): number => Number(this.#notable.get(uid));
    return html`${repeat(
      items.toSorted((a, b) => rank(b) - rank(a)),
      ({ uid }) => uid,
      (item) => {
        const isLoose = loose.includes(item);
        const wear = worn.includes(item)
          ? { words: this.say("gear-worn"), barred: true, run() {} }
          : equipDeed(this, item);
        return html`<item-card
          .item=${item}
          ?opens=${rank(item)}
          ?gleams=${item.rarity >= RARE && drops.includes(item.uid)}
          .note=${isLoose ? this.say("gear-loose") : ""}
          .quick=${wear}
          .deeds=${isLoose ? [sellDeed(this, [item])] : []}
        ></item-card>`;
      },
    )}`;
  }
}
