import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ELEMENT_ICONS } from "../../../look/icons.ts";
import { preview, tempered, type View } from "../../../sim/queries.ts";
import { SIGNS } from "../bits.ts";
import { temperable } from "../gear/temper-list.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { optionCard, optionStyles } from "./option-card.ts";
import { panelStyles } from "./panel-styles.ts";
import { stopFrame } from "./stop.ts";

const REST = { type: "rest" } as const;

@customElement("campfire-stop")
export class CampfireStop extends PlayPart {
  @state() private tempering = false;

  static override styles = [panelStyles, optionStyles];

  protected draw(view: View): Drawn {
    const { state } = view;
    if (this.tempering) return this.#anvil();
    const items = temperable(view);
    const { weapon } = state.hero.build.gear;
    const honed = weapon && tempered(view, weapon);
    const { health } = preview(view, REST).gains;
    const options = [
      optionCard({
        place: 1,
        sign: SIGNS.health,
        name: this.say("campfire.rest"),
        gives: this.say("lane-campfire.gives", { health }),
        barred: this.bars(REST),
        take: () => this.send(REST),
      }),
      optionCard({
        place: 2,
        sign: { ...SIGNS.flame, path: ELEMENT_ICONS.iron },
        name: this.say("campfire.temper"),
        gives: honed
          ? this.say("campfire.weapon", { level: honed.level })
          : this.say(items.length > 0 ? "campfire.raise" : "campfire.capped"),
        more: honed && items.length > 1 ? this.say("campfire.other") : "",
        barred: this.waiting || items.length === 0,
        take: () => (this.tempering = true),
      }),
    ];
    if (this.game.mode.hasTalents && state.hero.build.level > 1) {
      const take = (): void => void this.shell.flow.act("talents");
      options.push(
        optionCard({
          place: 3,
          sign: SIGNS.plain,
          name: this.say("talents"),
          gives: this.say("campfire.reassign"),
          take,
        }),
      );
    }
    return stopFrame({
      look: "open",
      heading: this.say("lane-campfire"),
      lead: html`<p class="muted">${this.say("campfire")}</p>`,
      body: html`<div class="options">${options}</div>`,
    });
  }

  #anvil(): Drawn {
    return stopFrame({
      look: "panel",
      heading: this.say("campfire.which"),
      body: html`<temper-list></temper-list>`,
      foot: html`<button class="button" data-input="back" @click=${() => (this.tempering = false)}>
        ${this.say("back")}
      </button>`,
    });
  }
}
