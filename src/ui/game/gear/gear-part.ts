import { html } from "lit";
import { salePrice } from "../../../sim/queries.ts";
import type { Item, Rarity } from "../../../sim/types/index.ts";
import { confirm } from "../../parts/confirm.ts";
import { count, facts, SIGNS } from "../bits.ts";
import { SettledPart } from "../settled-part.ts";
import { isBetter } from "./comparison.ts";
import type { Deed } from "./deed.ts";

/** Epic. Nothing so rare is sold on one tap. */
const PRECIOUS: Rarity = 3;

/** Base of the lists whose items can be worn and sold. */
export abstract class GearPart extends SettledPart {
  protected equipDeed(item: Item): Deed {
    const command = { type: "equip", uid: item.uid } as const;
    return {
      words: this.say("gear-equip"),
      advised: isBetter(this.view, item),
      barred: this.bars(command),
      run: () => this.send(command),
    };
  }

  protected sellDeed(items: readonly Item[], words = this.say("gear-sell")): Deed {
    const command = { type: "sell", uids: items.map(({ uid }) => uid) } as const;
    const gold = items.reduce((sum, item) => sum + salePrice(this.view, item), 0);
    const sell = async (): Promise<void> => {
      const values = { count: items.length, gold };
      const question = {
        heading: this.say("gear-precious", values),
        text: this.say("gear-precious.text", values),
        yes: this.say("gear-sell"),
      };
      if (items.every(({ rarity }) => rarity < PRECIOUS) || (await confirm(this, question)))
        this.send(command);
    };
    return {
      words: html`${words}${count(SIGNS.gold, gold)}`,
      label: facts(words, this.say("play-gold", { gold })),
      barred: this.bars(command),
      run: () => void sell(),
    };
  }
}
