import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../../look/icons.ts";
import { preview, type View } from "../../../sim/queries.ts";
import { SIGNS } from "../bits.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { optionCard, optionStyles } from "./option-card.ts";
import { stopFrame, stopping } from "./stop.ts";

const PRAY = { type: "pray" } as const;
const LEAVE = { type: "leave" } as const;

@customElement("shrine-stop")
export class ShrineStop extends PlayPart {
  static override styles = [stopping, optionStyles];

  protected draw(view: View): Drawn {
    const pray = optionCard({
      place: 1,
      sign: { ...SIGNS.shield, path: ICONS.shrine },
      name: this.say("shrine.pray"),
      gives: this.say("lane-shrine.gives"),
      more:
        this.whyNot(PRAY) ||
        this.say("lane-shrine.more", { health: -preview(view, PRAY).gains.health }),
      barred: this.bars(PRAY),
      take: () => this.send(PRAY),
    });
    const leave = optionCard({
      place: 2,
      sign: SIGNS.health,
      name: this.say("stop-leave"),
      gives: this.say("shrine.pass"),
      barred: this.bars(LEAVE),
      take: () => this.send(LEAVE),
    });
    return stopFrame({
      look: "open",
      heading: this.say("lane-shrine"),
      lead: html`<p class="muted">${this.say("shrine")}</p>`,
      body: html`<div class="options">${pray}${leave}</div>`,
    });
  }
}
