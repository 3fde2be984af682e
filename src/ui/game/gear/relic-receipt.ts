import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { findItem, gainsOf, type View } from "../../../sim/queries.ts";
import type { GameEvent, State } from "../../../sim/types/index.ts";
import { describeGains } from "../../../text/describe/loot.ts";
import { deepRendered } from "../../deep.ts";
import { facts } from "../bits.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { cardList } from "./card-list.ts";
import "./item-card.ts";
import { fullName, wearAction } from "./item-actions.ts";

/** The step in which a relic was opened. */
export interface Opening {
  readonly relic: string;
  readonly before: State;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

/** What a relic gave. It takes the focus from the button that bought it, and comes into view. */
@customElement("relic-receipt")
export class RelicReceipt extends PlayPart {
  @property({ attribute: false }) opening!: Opening;

  static override styles = [
    cardList,
    css`
      p.card {
        border-color: var(--gold);
      }
    `,
  ];

  protected draw({ state }: View): Drawn {
    const { text } = this.shell;
    const { relic, events } = this.opening;
    const drops = events.flatMap((event) => (event.type === "dropped" ? event.item : []));
    const gifts = facts(
      ...describeGains(text, gainsOf(this.opening)),
      ...drops.map((item) => fullName(text, item)),
    );
    const held = drops.flatMap(({ uid }) => findItem(state, uid) ?? []);
    return html`<p class="card" tabindex="-1">
        ${this.say("gear-gave", { relic: this.say(`relic-${relic}`), gifts })}
      </p>
      ${held.map(
        (item) =>
          html`<item-card .item=${item} .quick=${wearAction(this, item)} opens gleams></item-card>`,
      )}`;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("p")?.focus({ preventScroll: true });
    void deepRendered(this).then(() => this.scrollIntoView({ block: "nearest" }));
  }
}
