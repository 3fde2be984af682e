import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { entry, previewOutcome, refusalOf, talePrice, type View } from "../../../sim/queries.ts";
import { choicesInTale, openingOf } from "../../../sim/story/queries.ts";
import type { Gains, TaleChoice, TaleOutcome, Telling } from "../../../sim/types/index.ts";
import { describeGains, describePrice } from "../../../text/describe/loot.ts";
import { facts } from "../bits.ts";
import "../gear/found-items.ts";
import { leaveFinds } from "../gear/leave-finds.ts";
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
    if (phase.kind === "told")
      return html`${keyed(phase, this.#told(view, phase.telling, phase.gains))}`;
    if (phase.kind !== "tale") return nothing;
    const { tale } = phase;
    const choices = choicesInTale(view).map((choice, place) =>
      this.#choice(view, tale, choice, place + 1),
    );
    return stopFrame({
      look: "panel",
      heading: this.say(`tale-${tale}`),
      body: html`<div class="list">
        <p class="story">${this.say(openingOf(view, tale))}</p>
        ${choices}
      </div>`,
    });
  }

  #outcome(gifts: readonly string[], { fight }: TaleOutcome): string {
    return facts(...gifts, fight && this.say("telling.fight", { fight }));
  }

  #choice(view: View, tale: string, choice: TaleChoice, place: number): Drawn {
    const { id, outcomes } = choice;
    const command = { type: "choose", choice: id } as const;
    const cost = facts(
      ...describePrice(this.shell.text, talePrice(view, choice)),
      refusalOf(view, command) !== "atMost" && this.whyNot(command),
    );
    return html`<button
      class="card"
      data-input="action${place}"
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <span class="display">${this.say(`tale-${tale}-${id}`)}</span>
      ${cost ? html`<small class="price">${cost}</small>` : nothing}
      ${outcomes.map((outcome) => this.#prospect(view, choice, outcome))}
      <key-hint action="action${place}"></key-hint>
    </button>`;
  }

  #prospect(view: View, choice: TaleChoice, outcome: TaleOutcome): Drawn {
    const { odds, reward } = outcome;
    const { gains, drops } = previewOutcome(view, choice, outcome);
    const gifts = describeGains(this.shell.text, gains, drops);
    const isGift = Object.values(reward ?? {}).some((part) => typeof part !== "number" || part > 0);
    return html`<small class="row">
      ${odds < 100 ? html`<b class="odds">${this.say("telling.odds", { odds })}</b>` : nothing}
      ${this.#outcome(gifts, outcome) || this.say(isGift ? "telling.full" : "telling.nothing")}
    </small>`;
  }

  #told(view: View, { tale, choice, outcome }: Telling, gains: Gains | null): Drawn {
    const { outcomes = [] } =
      entry(view.content.tales, tale).choices.find(({ id }) => id === choice) ?? {};
    const came = outcomes.find(({ id }) => id === outcome);
    return stopFrame({
      look: "panel",
      kicker: this.say(`tale-${tale}-${choice}`),
      heading: this.say(`tale-${tale}`),
      lead: html`<p class="story" role="status">${this.say(`tale-${tale}-${choice}.${outcome}`)}</p>
        <p class="came">
          ${came && gains && this.#outcome(describeGains(this.shell.text, gains), came)}
        </p>`,
      body: html`<found-items></found-items>`,
      foot: leaveButton(
        this,
        this.say(came?.fight ? "telling.draw" : "stop-leave"),
        true,
        leaveFinds,
      ),
    });
  }
}
