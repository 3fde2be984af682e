import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { atEase, type View } from "../../../sim/queries.ts";
import type { Drawn } from "../play-part.ts";
import { BuildPage } from "./page.ts";
import { trophyCards } from "./trophy-cards.ts";

/** Each beaten Warden whose move or keepsake is still to be chosen. */
@customElement("trophies-page")
export class TrophiesPage extends BuildPage {
  protected draw(view: View): Drawn {
    const wardens = [...new Set(view.state.hero.trophies)];
    return html`<small class="rule" tabindex="-1" data-first>
        ${this.say(atEase(view) ? "build-trophies.rule" : "build-busy")}
      </small>
      ${repeat(
        wardens,
        (warden) => warden,
        (warden) => this.section(this.say(`foe-${warden}`), trophyCards(this, warden, false)),
      )}`;
  }
}
