import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { compare, ownedItems, tempered, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { cardList } from "./card-list.ts";
import type { ItemAction } from "./item-action.ts";
import "./item-card.ts";
import { raiseLine } from "./raise.ts";

export function temperable(view: View): Item[] {
  return ownedItems(view.state).filter((item) => tempered(view, item));
}

/** Each item that a campfire could improve, and by how much. */
@customElement("temper-list")
export class TemperList extends PlayPart {
  static override styles = cardList;

  protected draw(view: View): Drawn {
    const { text } = this.shell;
    return html`${temperable(view).map(
      (item) =>
        html`<item-card
          .item=${item}
          .note=${raiseLine(text, view, item, tempered(view, item))}
          .quick=${this.#action(view, item)}
          uncompared
        ></item-card>`,
    )}`;
  }

  #action(view: View, item: Item): ItemAction {
    const command = { type: "temper", uid: item.uid } as const;
    // Raising what lies in the bag makes the hero no stronger yet, so it has no figure.
    const higher = !view.state.hero.bag.includes(item) && tempered(view, item);
    return {
      words: this.say("campfire.temper"),
      ...(higher && { gain: compare(view, higher).gain }),
      barred: this.bars(command),
      run: () => this.send(command),
    };
  }
}
