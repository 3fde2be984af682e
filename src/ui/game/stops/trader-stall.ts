import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { ICONS } from "../../../look/icons.ts";
import type { Cue } from "../../../play/cue.ts";
import {
  boonRank,
  entry,
  isPower,
  evolutionMadeBy,
  refusalOf,
  topRank,
  type View,
  warePrice,
  widening,
} from "../../../sim/queries.ts";
import type { Command, Sale, Ware } from "../../../sim/types/index.ts";
import { describeSkill } from "../../../text/describe/fight.ts";
import { describeReward, itemName } from "../../../text/describe/loot.ts";
import { paragraph, unstopped } from "../../../text/describe/phrasing.ts";
import { count, facts, type Sign, SIGNS } from "../bits.ts";
import { boonFace } from "../build/boon-face.ts";
import { pushedOut } from "../build/trophy-cards.ts";
import { cardList } from "../gear/card-list.ts";
import { comparisonOf } from "../gear/comparison.ts";
import { type ItemAction, itemActionButton, itemActionStyles } from "../gear/item-action.ts";
import "../gear/item-card.ts";
import { payAction } from "../gear/item-actions.ts";
import "../gear/relic-receipt.ts";
import type { Opening } from "../gear/relic-receipt.ts";
import { keepsakeNote } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { boonStyles, heldCard, slimStyles } from "./boon-card.ts";

const COINS = ["gold", "gems"] as const;
const WIDEN = { type: "widenBag" } as const;

/** What a trader sells, what the relics bought here gave, and what can be bought back. */
@customElement("trader-stall")
export class TraderStall extends PlayPart {
  @state() private openings: readonly Opening[] = [];

  static override styles = [
    cardList,
    itemActionStyles,
    boonStyles,
    slimStyles,
    css`
      .boon .price-tag {
        position: absolute;
        top: 50%;
        right: 0.5rem;
        translate: 0 -50%;
      }
      div.card.boon {
        padding-right: 5.75rem;
      }
      .goods {
        flex-wrap: wrap;
        justify-content: end;
      }
      .goods .grow {
        flex-basis: 8rem;
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    if (cue.kind !== "beat") return;
    const { event } = cue;
    const state = this.game.state.peek();
    const last = this.openings.at(-1);
    if (event.type === "relicOpened") {
      const opening = { relic: event.relic, before: cue.state, events: [], state };
      this.openings = [...this.openings, opening];
    } else if (last?.state === state) {
      this.openings = this.openings.with(-1, { ...last, events: [...last.events, event] });
    }
  }

  protected draw(view: View): Drawn {
    const { phase } = view.state;
    if (phase.kind !== "trader") return nothing;
    return html`
      ${repeat(
        phase.wares.toSorted((a, b) => Number(isPower(b)) - Number(isPower(a))),
        (ware) => ware,
        (ware) => this.#ware(view, ware, phase.wares.indexOf(ware)),
      )}
      ${this.openings.map((opening) => html`<relic-receipt .opening=${opening}></relic-receipt>`)}
      ${this.#widening(view)}
      ${phase.sales.length > 0 ? html`<h3 class="kicker">${this.say("gear-back")}</h3>` : nothing}
      ${repeat(
        phase.sales.toReversed(),
        ({ item }) => item.uid,
        (sale) => this.#sale(view, sale),
      )}
    `;
  }

  /** A price out of reach speaks for itself. Any other refusal is spelt out. */
  #obstacle(command: Command): string {
    const refusal = refusalOf(this.view, command);
    return refusal === "noGold" || refusal === "noGems" ? "" : this.whyNot(command);
  }

  #ware(view: View, ware: Ware, index: number): Drawn {
    const { content, state } = view;
    const { text } = this.shell;
    const buy = (pay: (typeof COINS)[number]): Command => ({ type: "buy", ware: index, pay });
    if (isPower(ware)) return this.#power(view, ware, buy("gold"));
    const name =
      ware.kind === "item"
        ? itemName(text, ware.item)
        : this.say(ware.kind === "relic" ? `relic-${ware.id}` : `skill-${ware.id}`);
    const coins = COINS.filter((pay) => pay === "gold" || this.game.mode.hasGems);
    const actions = coins.flatMap((pay) => {
      const price = warePrice(ware, pay);
      return price
        ? payAction(this, buy(pay), [pay, price], facts(this.say("trader-buy"), name))
        : [];
    });
    const why = this.#obstacle(buy(ware.kind === "relic" ? "gems" : "gold"));
    if (ware.kind === "item") {
      return html`<item-card
        .item=${ware.item}
        .note=${why}
        .quick=${actions[0] && { ...actions[0], gain: comparisonOf(view, ware.item).gain }}
        .actions=${actions}
      ></item-card>`;
    }
    if (ware.kind === "relic") {
      const gifts = describeReward(text, entry(content.relics, ware.id).reward);
      return this.#goods({ ...SIGNS.gems, path: ICONS.star }, name, facts(...gifts, why), actions);
    }
    const does = unstopped(paragraph(text, describeSkill(text, view, ware.id)));
    const stock = this.say("fight-stock", { stock: state.hero.supplies[ware.id] ?? 0 });
    return this.#goods(
      { ...SIGNS.plain, path: ICONS.potion },
      name,
      facts(does, stock, why),
      actions,
    );
  }

  #power(view: View, ware: Extract<Ware, { kind: "boon" | "keepsake" }>, buy: Command): Drawn {
    const { text } = this.shell;
    const { kind, id, gold } = ware;
    const held = boonRank(view.state.hero.build, id);
    const [note, face] =
      kind === "boon"
        ? boonFace(text, view, id, Math.min(held + 1, topRank(view.content, id)), held)
        : [keepsakeNote(text, view, id), { tag: this.say("trophy.kind", { take: kind }) }];
    const action = payAction(this, buy, ["gold", gold], facts(this.say("trader-buy"), note.name));
    const fused = kind === "boon" && evolutionMadeBy(view, id);
    const aside = facts(
      fused && this.say("trader-fuses", { name: this.say(`boon-${fused}`) }),
      refusalOf(view, buy) ? this.#obstacle(buy) : pushedOut(text, view, buy),
    );
    const foot = html`<span class="price-tag">${itemActionButton(action)}</span>`;
    return heldCard({ ...note, small: [] }, { ...face, aside, foot });
  }

  #sale(view: View, { item, gold }: Sale): Drawn {
    const command = { type: "buyBack", uid: item.uid } as const;
    const what = facts(this.say("gear-back"), itemName(this.shell.text, item));
    const action = payAction(this, command, ["gold", gold], what);
    return html`<item-card
      .item=${item}
      .note=${this.#obstacle(command)}
      .quick=${{ ...action, gain: comparisonOf(view, item).gain }}
    ></item-card>`;
  }

  #widening(view: View): Drawn {
    const { bag, bagSlots } = view.state.hero;
    const { slots, gems } = widening(view);
    if (slots === 0 || !this.game.mode.hasBag) return nothing;
    const name = this.say("trader-slots", { slots });
    const room = this.say("gear-room", { used: bag.length, slots: bagSlots });
    const action = payAction(this, WIDEN, ["gems", gems], facts(this.say("trader-buy"), name));
    const sign = { ...SIGNS.plain, path: ICONS.bag };
    return this.#goods(sign, name, facts(room, this.#obstacle(WIDEN)), [action]);
  }

  #goods(sign: Sign, name: string, about: string, actions: readonly ItemAction[]): Drawn {
    return html`<div class="card row goods">
      <p class="grow">
        <span class="display">${count(sign)} ${name}</span><br /><small>${about}</small>
      </p>
      <span class="row">${actions.map(itemActionButton)}</span>
    </div>`;
  }
}
