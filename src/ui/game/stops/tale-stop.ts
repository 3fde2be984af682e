import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ICONS } from "../../../look/icons.ts";
import { entry, previewOutcome, refusalOf, talePrice, type View } from "../../../sim/queries.ts";
import { choicesInTale, openingOf } from "../../../sim/story/queries.ts";
import type { Gains, TaleChoice, TaleOutcome, Telling } from "../../../sim/types/index.ts";
import { describeGains, describePrice } from "../../../text/describe/loot.ts";
import { icon } from "../../parts/icon.ts";
import { facts } from "../bits.ts";
import "../gear/found-items.ts";
import { leaveFinds } from "../gear/leave-finds.ts";
import { windowSize } from "../insets.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { panelStyles } from "./panel-styles.ts";
import { leaveButton, stopFrame } from "./stop.ts";
import { taleKicker, whyOpen } from "./tale-words.ts";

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
      .why {
        color: var(--ice);
      }
      small.row {
        align-items: start;
      }
      .odds {
        flex: 0 0 2.6em;
      }
      /* A long panel scrolls, and so leaves room for the picture. */
      @media not all and (min-width: 48em) {
        .panel {
          max-height: 74%;
        }
      }
      .card key-hint {
        position: absolute;
        right: 0.4rem;
        bottom: 0.4rem;
      }
    `,
  ];

  /** The road keeps the tale's picture above the panel, however tall that is. */
  readonly #panel = new ResizeObserver(([panel]) => {
    const height = panel?.target.clientHeight;
    if (height) this.shell.layout.talePanel.value = height / windowSize.height;
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#panel.disconnect();
  }

  protected override updated(): void {
    super.updated();
    this.#panel.disconnect();
    for (const panel of this.renderRoot.querySelectorAll("section")) this.#panel.observe(panel);
  }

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
      kicker: taleKicker(this.shell.text, view, tale),
      heading: this.say(`tale-${tale}`),
      body: html`<div class="list">
        <p class="story">${this.say(openingOf(view, tale))}</p>
        ${choices}
      </div>`,
    });
  }

  #outcome(gifts: readonly string[], { fight, flags }: TaleOutcome): string {
    const remembered = !!flags?.length && this.say("telling.remembered");
    return facts(...gifts, fight && this.say("telling.fight", { fight }), remembered);
  }

  #choice(view: View, tale: string, choice: TaleChoice, place: number): Drawn {
    const { id, outcomes } = choice;
    const command = { type: "choose", choice: id } as const;
    const cost = facts(
      ...describePrice(this.shell.text, talePrice(view, choice)),
      refusalOf(view, command) !== "atMost" && this.whyNot(command),
    );
    const why = whyOpen(this.shell.text, choice.needs);
    return html`<button
      class="card"
      data-input="action${place}"
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <span class="display">${this.say(`tale-${tale}-${id}`)}</span>
      ${why ? html`<small class="why">${icon(ICONS.star)} ${why}</small>` : nothing}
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
