import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import {
  raised,
  ownedItems,
  twinsOf,
  upgradePrice,
  type View,
  whyPrecious,
} from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import type { Question } from "../../parts/confirm.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { cardList } from "./card-list.ts";
import type { ItemAction } from "./item-action.ts";
import "./item-card.ts";
import { fullName, payAction, sendAsking } from "./item-actions.ts";
import { raiseLine } from "./raise.ts";

/** Each item that has a twin, with a button for each twin that could be spent on it. */
@customElement("upgrade-list")
export class UpgradeList extends PlayPart {
  static override styles = cardList;

  protected draw(view: View): Drawn {
    const pairs = ownedItems(view.state)
      .map((item) => ({ item, twins: twinsOf(view, item) }))
      .filter(({ twins }) => twins.length > 0);
    return html`<p class="muted" tabindex="-1" data-first>
        ${this.say(pairs.length > 0 ? "gear-upgrade" : "gear-upgrade.none")}
      </p>
      ${repeat(
        pairs,
        ({ item }) => item.uid,
        ({ item, twins }) => this.#card(view, item, twins),
      )}`;
  }

  #card(view: View, item: Item, twins: readonly Item[]): Drawn {
    const gain = raiseLine(this.shell.text, view, item, raised(view, item));
    return html`<item-card
      .item=${item}
      .note=${gain || this.say("gear-upgrade.capped")}
      .actions=${gain ? twins.map((twin) => this.#action(view, item, twin, gain)) : []}
      ?opens=${!!gain && !view.state.hero.bag.includes(item)}
      uncompared
    ></item-card>`;
  }

  #action(view: View, item: Item, twin: Item, gain: string): ItemAction {
    const command = { type: "upgrade", uid: item.uid, spare: twin.uid } as const;
    const names = { twin: fullName(this.shell.text, twin) };
    const spend = this.say("gear-twin", names);
    const price = ["gold", upgradePrice(view, item)] as const;
    const paying = payAction(this, { ...command, confirmed: true }, price, spend);
    const question = (): Question => ({
      heading: this.say("gear-twin.question", names),
      text: `${this.say("gear-precious", { why: whyPrecious(view, twin) ?? "" })} ${this.say("gear-twin.terms", { item: fullName(this.shell.text, item), gain })}`,
      yes: this.say("gear-twin.yes"),
    });
    return {
      ...paying,
      words: html`<span class="grow">${spend}</span>${paying.words}`,
      run: () => void sendAsking(this, command, question),
    };
  }
}
