import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { atThisLeg, earnings, entry, type View } from "../../../sim/queries.ts";
import type { TaleChoice, TaleOutcome, Telling } from "../../../sim/types/index.ts";
import { describePrice, describeReward } from "../../../text/describe/loot.ts";
import { facts } from "../bits.ts";
import "../gear/found-items.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { panelStyles } from "./panel-styles.ts";
import { leaveButton, stopFrame } from "./stop.ts";

/** What waits in an Unknown lane: its choices with their odds, and then what came of one. */
@customElement("tale-stop")
export class TaleStop extends PlayPart {
  static override styles = [
    panelStyles,
    css`
      .story {
        margin-bottom: 0.375rem;
        font-size: 1.125rem;
      }
      button.card {
        position: relative;
        display: grid;
        gap: 0.15rem;
        text-align: left;
      }
      .price,
      .odds,
      .came {
        color: var(--gold);
      }
      small.row {
        align-items: start;
      }
      .odds {
        flex: 0 0 2.6em;
      }
      .card key-hint {
        position: absolute;
        right: 0.4rem;
        bottom: 0.4rem;
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { phase } = view.state;
    if (phase.kind === "told") return html`${keyed(phase, this.#told(view, phase.telling))}`;
    if (phase.kind !== "tale") return nothing;
    const { tale } = phase;
    const choices = entry(view.content.tales, tale).choices.map((choice, place) =>
      this.#choice(view, tale, choice, place + 1),
    );
    return stopFrame({
      look: "panel",
      heading: this.say(`tale-${tale}`),
      body: html`<div class="list">
        <p class="story">${this.say(`tale-${tale}.text`)}</p>
        ${choices}
      </div>`,
    });
  }

  #outcome(view: View, { reward = {}, fight }: TaleOutcome): string {
    const scaled = atThisLeg(view, reward);
    const gifts = describeReward(this.shell.text, { ...scaled, ...earnings(view, scaled) });
    return facts(...gifts, fight && this.say("telling.fight", { fight }));
  }

  #choice(
    view: View,
    tale: string,
    { id, price = {}, outcomes }: TaleChoice,
    place: number,
  ): Drawn {
    const command = { type: "choose", choice: id } as const;
    const cost = facts(
      ...describePrice(this.shell.text, atThisLeg(view, price)),
      this.whyNot(command),
    );
    return html`<button
      class="card"
      data-input="action${place}"
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <span class="display">${this.say(`tale-${tale}-${id}`)}</span>
      ${cost ? html`<small class="price">${cost}</small>` : nothing}
      ${outcomes.map((outcome) => this.#prospect(view, outcome))}
      <key-hint action="action${place}"></key-hint>
    </button>`;
  }

  #prospect(view: View, outcome: TaleOutcome): Drawn {
    const { odds } = outcome;
    return html`<small class="row">
      ${odds < 100 ? html`<b class="odds">${this.say("telling.odds", { odds })}</b>` : nothing}
      ${this.#outcome(view, outcome) || this.say("telling.nothing")}
    </small>`;
  }

  #told(view: View, { tale, choice, outcome }: Telling): Drawn {
    const { outcomes = [] } =
      entry(view.content.tales, tale).choices.find(({ id }) => id === choice) ?? {};
    const came = outcomes.find(({ id }) => id === outcome);
    return stopFrame({
      look: "panel",
      kicker: this.say(`tale-${tale}-${choice}`),
      heading: this.say(`tale-${tale}`),
      lead: html`<p class="story" role="status">${this.say(`tale-${tale}-${choice}.${outcome}`)}</p>
        <p class="came">${came && this.#outcome(view, came)}</p>`,
      body: html`<found-items></found-items>`,
      foot: leaveButton(this, this.say(came?.fight ? "telling.draw" : "stop-leave")),
    });
  }
}
