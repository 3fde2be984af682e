import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { openWalkers } from "../../sim/pilgrimage/queries.ts";
import "../parts/screen-dialog.ts";
import { PilgrimagePart } from "../pilgrimage/pilgrimage-part.ts";
import { poster, posterStyles, walkerRow, walkerRule } from "../pilgrimage/walker-poster.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";

export const words = PILGRIMAGE_WORDS;

/** Who goes on a new journey, once there is more than one who could. */
@customElement("walkers-screen")
export class WalkersScreen extends PilgrimagePart {
  @state() private picked: string | undefined;

  static override styles = posterStyles;

  override render(): TemplateResult {
    const walker = this.picked ?? this.content.firstWalker;
    const shut = !openWalkers(this.content, this.profile).includes(walker);
    return html`<screen-dialog
      wide
      heading=${this.say("walkers-heading")}
      kicker=${this.say("new-game")}
    >
      <div class="page">
        ${poster(this, { walker, shut })}
        <div class="choices">
          ${walkerRow(this, walker, (picked) => (this.picked = picked))}
          ${walkerRule(this, { walker, shut })}
        </div>
      </div>
      <button
        slot="footer"
        class="button primary"
        autofocus
        aria-disabled=${shut}
        @click=${() => shut || this.shell.flow.act("begin", walker)}
      >
        ${this.say(shut ? "pilgrimage-locked" : "pilgrimage-set-out")}
      </button>
    </screen-dialog>`;
  }
}
