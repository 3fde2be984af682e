import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { ICONS } from "../../../look/icons.ts";
import {
  BAG,
  duplicatesOf,
  entry,
  refusalOf,
  spareItems,
  upgradePrice,
  type View,
  warePrice,
  wideningPrice,
  wornItems,
} from "../../../sim/queries.ts";
import type { Command, Ware } from "../../../sim/types/index.ts";
import { describeSkill } from "../../../text/describe/fight.ts";
import { describeReward, itemName } from "../../../text/describe/loot.ts";
import { icon } from "../../parts/icon.ts";
import { count, facts, type Sign, SIGNS } from "../bits.ts";
import "../gear/bag-list.ts";
import { type Deed, deedButton, deedStyles } from "../gear/deed.ts";
import "../gear/item-card.ts";
import { raiseLine } from "../gear/raise.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { panelStyles } from "./panel-styles.ts";
import { leaveButton, stopFrame } from "./stop.ts";

const TABS = ["buy", "sell", "upgrade"] as const;
const COINS = ["gold", "gems"] as const;
const WIDEN = { type: "widenBag" } as const;

type Coin = (typeof COINS)[number];

@customElement("trader-stop")
export class TraderStop extends PlayPart {
  @state() private tab: (typeof TABS)[number] = "buy";

  static override styles = [
    panelStyles,
    deedStyles,
    css`
      .panel {
        height: min(100%, max(28rem, 62dvh), 41rem);
      }
      .body {
        flex: 1;
      }
      .tabs {
        gap: 0;
      }
      .tabs button {
        flex: 1;
        border-bottom: 2px solid var(--line);
        color: var(--muted);
      }
      .tabs [aria-pressed="true"] {
        border-color: var(--gold);
        color: var(--gold);
      }
      .goods {
        flex-wrap: wrap;
        justify-content: end;
      }
      .goods .grow {
        flex-basis: 8rem;
      }
      @media (max-height: 30em) {
        header {
          display: flex;
          align-items: center;
          gap: 1rem;
        }
        .tabs {
          flex: 1;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { phase } = view.state;
    if (phase.kind !== "trader") return nothing;
    const tabs = TABS.map(
      (tab, place) =>
        html`<button
          class="display"
          data-input="action${place + 1}"
          aria-pressed=${tab === this.tab}
          @click=${() => (this.tab = tab)}
        >
          ${this.say(`trader-${tab}`)}
        </button>`,
    );
    const pages = {
      buy: () => this.#stall(view, phase.wares),
      sell: () => html`<bag-list selling></bag-list>`,
      upgrade: () => this.#anvil(view),
    };
    return stopFrame({
      look: "panel",
      heading: this.say("lane-trader"),
      lead: html`<div class="row tabs">${tabs}</div>`,
      body: pages[this.tab](),
      foot: html`<button class="button" @click=${() => this.shell.flow.act("bag")}>
          ${icon(ICONS.bag)}${this.say("play-bag")}
        </button>
        ${leaveButton(this, this.say("stop-leave"))}`,
    });
  }

  #deed(command: Command, pay: Coin, price: number, what: string, words = ""): Deed {
    const cost =
      pay === "gold"
        ? this.say("play-gold", { gold: price })
        : this.say("play-gems", { gems: price });
    return {
      words: html`${words}${count(SIGNS[pay], price)}`,
      label: facts(words || this.say("trader-buy"), what, cost, this.whyNot(command)),
      barred: this.bars(command),
      run: () => this.send(command),
    };
  }

  /** A price out of reach speaks for itself. Any other refusal is spelt out. */
  #obstacle(command: Command): string {
    const refusal = refusalOf(this.view, command);
    return refusal === "noGold" || refusal === "noGems" ? "" : this.whyNot(command);
  }

  #stall(view: View, wares: readonly Ware[]): Drawn {
    const goods = repeat(
      wares,
      (ware) => ware,
      (ware, index) => this.#ware(view, ware, index),
    );
    return html`<div class="list">${goods}${this.#widening(view)}</div>`;
  }

  #ware({ content, state }: View, ware: Ware, index: number): Drawn {
    const { text } = this.shell;
    const buy = (pay: Coin): Command => ({ type: "buy", ware: index, pay });
    const name =
      ware.kind === "item"
        ? itemName(text, ware.item)
        : this.say(ware.kind === "relic" ? `relic-${ware.id}` : `skill-${ware.id}`);
    const deeds = COINS.flatMap((pay) => {
      const price = warePrice(ware, pay);
      return price ? this.#deed(buy(pay), pay, price, name) : [];
    });
    const why = this.#obstacle(buy(ware.kind === "relic" ? "gems" : "gold"));
    if (ware.kind === "item") {
      return html`<item-card
        .item=${ware.item}
        .note=${why}
        .quick=${deeds[0]}
        .deeds=${deeds}
      ></item-card>`;
    }
    if (ware.kind === "relic") {
      const gifts = describeReward(text, entry(content.relics, ware.id).reward);
      return this.#goods({ ...SIGNS.gems, path: ICONS.star }, name, facts(...gifts, why), deeds);
    }
    const does = describeSkill(text, content, ware.id).join(" ").replace(/\.$/, "");
    const stock = this.say("fight-stock", { stock: state.hero.supplies[ware.id] ?? 0 });
    return this.#goods(
      { ...SIGNS.plain, path: ICONS.potion },
      name,
      facts(does, stock, why),
      deeds,
    );
  }

  #widening(view: View): Drawn {
    const { bag, bagSlots } = view.state.hero;
    const name = this.say("trader-slots", { slots: BAG.widening });
    const room = this.say("gear-room", { used: bag.length, slots: bagSlots });
    const about = facts(room, this.#obstacle(WIDEN));
    const deed = this.#deed(WIDEN, "gems", wideningPrice(view), name);
    return this.#goods({ ...SIGNS.plain, path: ICONS.bag }, name, about, [deed]);
  }

  #goods(sign: Sign, name: string, about: string, deeds: readonly Deed[]): Drawn {
    return html`<div class="card row goods">
      <p class="grow">
        <span class="display">${count(sign)} ${name}</span><br /><small>${about}</small>
      </p>
      <span class="row">${deeds.map(deedButton)}</span>
    </div>`;
  }

  #anvil(view: View): Drawn {
    const { text } = this.shell;
    const worn = wornItems(view.state.hero.build);
    const cards = [...worn, ...spareItems(view.state)].flatMap((item) => {
      const [spare] = duplicatesOf(view, item);
      if (!spare) return [];
      const command = { type: "upgrade", uid: item.uid, spare: spare.uid } as const;
      const spent = this.say("trader-spends", {
        rarity: this.say(`rarity-${spare.rarity}`),
        level: spare.level,
      });
      const deed = this.#deed(
        command,
        "gold",
        upgradePrice(view, item),
        itemName(text, item),
        this.say("trader-upgrade"),
      );
      return {
        item,
        deed,
        note: this.whyNot(command) || facts(raiseLine(text, view, item), spent),
        isWorn: worn.includes(item),
      };
    });
    return html`<div class="list">
      <p class="muted">${this.say(cards.length > 0 ? "trader-how" : "trader-how.none")}</p>
      ${repeat(
        cards,
        ({ item }) => item.uid,
        ({ item, deed, note, isWorn }) =>
          html`<item-card
            .item=${item}
            .note=${note}
            .deeds=${[deed]}
            ?opens=${isWorn}
          ></item-card>`,
      )}
    </div>`;
  }
}
