import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Cue } from "../../../play/cue.ts";
import { lastingSlots, type View } from "../../../sim/queries.ts";
import { listed } from "../../../text/describe/phrasing.ts";
import { makerButton } from "../../maker/offer.ts";
import { confirm } from "../../parts/confirm.ts";
import { count, type Sign } from "../bits.ts";
import { slotRow, slotStyles } from "../build/lasting-slots.ts";
import { trophyCards } from "../build/trophy-cards.ts";
import { trophyNote } from "../build/trophy-notes.ts";
import { leaveFinds } from "../gear/leave-finds.ts";
import "../gear/found-items.ts";
import { boonNote } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { boonStyles, slimStyles } from "./boon-card.ts";
import "../speech/last-words.ts";
import { clearHero, inArenaStyles } from "./hero-clearance.ts";
import { fadingBoons, keepCards, keepsOnOffer, replaceCards } from "./keep-cards.ts";
import { fightSummary, levelButton, logButton, spoilsLine, spoilsStyles } from "./spoils.ts";
import { leaveButton, stopFrame } from "./stop.ts";

const LEAVE = { type: "leave" } as const;

/** All that follows a Warden's fall: its pay and drop, its trophy, and a boon to keep. A choice made folds to a line. */
@customElement("triumph-stop")
export class TriumphStop extends PlayPart {
  /** The boon that is to be kept, while the player says in place of which. */
  @state() private needsSlot: string | undefined;
  @state() private taken: readonly { readonly sign: Sign; readonly words: string }[] = [];

  static override styles = [
    inArenaStyles,
    spoilsStyles,
    boonStyles,
    slimStyles,
    slotStyles,
    css`
      .panel {
        border-color: var(--gold);
        background:
          radial-gradient(90% 11rem at 50% 0, #f2b85a45, transparent),
          repeating-conic-gradient(at 50% -3rem, #f2b85a12 0 5deg, transparent 5deg 12deg) 0 0 /
            100% 6.5rem no-repeat,
          var(--ground);
      }
      header {
        text-align: center;
      }
      #heading {
        color: var(--gold);
      }
      .gains {
        justify-content: center;
      }
      .list h3.kicker {
        margin: 0.375rem 0 -0.25rem;
      }
      .taken {
        flex-wrap: wrap;
        justify-content: center;
        gap: 0.25rem;
        margin-top: 0.25rem;
      }
      .taken .chip {
        border-color: var(--gold);
        animation: arrive calc(var(--motion) * 0.3s);
      }
      .news {
        color: var(--gold);
      }
      footer .maker {
        flex: 0 1 7.5rem;
        padding: 0 0.625rem;
        font-size: 0.875rem;
        line-height: 1.05;
        text-align: left;
      }
      footer .button:last-child {
        min-width: min-content;
        padding-inline: 0.625rem;
      }
      footer .onward {
        flex: 1;
      }
      @media (max-height: 44em) {
        .summary {
          display: none;
        }
      }
      @media (min-width: 48em) {
        .panel {
          width: min(42rem, 52%);
        }
        .cards {
          grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
        }
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    if (cue.kind !== "beat") return;
    const { event } = cue;
    const { text } = this.shell;
    if (event.type === "trophyTaken") {
      const { sign, name } = trophyNote(text, this.view, event.warden, event.take);
      this.#tell(sign, this.say("trophy.taken", { name, take: event.take }));
    } else if (event.type === "boonKept") {
      const { sign, name } = boonNote(text, this.view, event.boon);
      this.needsSlot = undefined;
      this.#tell(sign, this.say("keep.taken", { name, rank: event.rank }));
    }
  }

  #tell(sign: Sign, words: string): void {
    this.taken = [...this.taken, { sign, words }];
    this.#toTop();
  }

  #askWhich(boon: string): void {
    this.needsSlot = boon;
    this.#toTop();
  }

  #toTop(): void {
    this.renderRoot.querySelector(".body")?.scrollTo(0, 0);
  }

  protected draw(view: View): Drawn {
    clearHero(this);
    const { fight, spoils, leg, hero } = view.state;
    if (this.needsSlot) return this.#replacing(this.needsSlot);
    const hasTrophy = hero.trophies.includes(leg.warden);
    const mayKeep = keepsOnOffer(view).length > 0;
    const taken = this.taken.map(
      ({ sign, words }) => html`<span class="chip">${count(sign)} ${words}</span>`,
    );
    return stopFrame({
      look: "panel",
      kicker: this.say(spoils.flawless ? "float-flawless" : "float-won"),
      heading: this.say("reward.warden", { warden: this.say(`foe-${leg.warden}`) }),
      lead: html`<last-words></last-words
        >${fight ? fightSummary(this, fight) : nothing}${spoilsLine(this)}
        <p class="row taken" role="status">${taken}</p>`,
      body: html`<div class="list">
        <found-items brief></found-items>
        ${hasTrophy ? this.#trophy(leg.warden) : nothing}
        ${mayKeep ? this.#keep(view, !hasTrophy) : nothing}
        ${hasTrophy || mayKeep ? nothing : levelButton(this)}
      </div>`,
      foot: html`${logButton(this)}${makerButton(this)}
      ${hasTrophy || mayKeep ? this.#leaveEarly() : leaveButton(this, this.say("stop-leave"), true, leaveFinds)}`,
    });
  }

  #trophy(warden: string): Drawn {
    return html`<h3 class="kicker">${this.say("trophy")}</h3>
      <div class="list cards">${trophyCards(this, warden, true)}</div>`;
  }

  #keep(view: View, haveKeys: boolean): Drawn {
    const { keeps } = view.state.hero;
    // This Warden counts toward the slots only while the next leg is owed.
    const before = lastingSlots({ ...view, state: { ...view.state, owed: [] } });
    const hasNewSlot = lastingSlots(view) > before;
    const rule = fadingBoons(view).length > 0 ? this.say("keep.rest") : "";
    return html`<h3 class="kicker">${this.say("keep", { keeps })}</h3>
      <div>
        ${slotRow(this.shell.text, view, hasNewSlot)}
        <small>
          ${hasNewSlot ? html`<b class="news">${this.say("keep.new-slot")}</b>` : nothing} ${rule}
        </small>
      </div>
      <div class="list cards keeps">
        ${keepCards(this, haveKeys, (boon) => this.#askWhich(boon))}
      </div>`;
  }

  #replacing(boon: string): Drawn {
    return stopFrame({
      look: "panel",
      kicker: this.say("keep.keeping", { name: this.say(`boon-${boon}`) }),
      heading: this.say("keep.replace"),
      lead: html`<p class="muted">${this.say("keep.lost")}</p>`,
      body: html`<div class="list cards">${replaceCards(this, boon)}</div>`,
      foot: html`<button
        class="button"
        data-input="back"
        @click=${() => (this.needsSlot = undefined)}
      >
        ${this.say("back")}
      </button>`,
    });
  }

  #leaveEarly(): Drawn {
    return html`<button
      class="button onward"
      data-input="confirm"
      aria-disabled=${this.bars(LEAVE)}
      @click=${() => this.#leaveAsking()}
    >
      ${this.say("stop-leave")}<key-hint action="confirm"></key-hint>
    </button>`;
  }

  /** A trophy and a keep both wait, so only boons that would fade unkept are worth a question. */
  async #leaveAsking(): Promise<void> {
    const { view, shell } = this;
    const keepable = keepsOnOffer(view).map(({ boon }) => boon);
    const fading = fadingBoons(view).filter((boon) => keepable.includes(boon));
    const names = fading.map((boon) => this.say(`boon-${boon}`));
    const question = {
      heading: this.say("keep.leave"),
      text: this.say("keep.fades", { names: listed(shell.text, names), count: names.length }),
      yes: this.say("stop-leave"),
    };
    if (this.bars(LEAVE) || (fading.length > 0 && !(await confirm(this, question)))) return;
    if (view.state.hero.trophies.includes(view.state.leg.warden))
      shell.notices.toast({ text: "trophy.waits" });
    await leaveFinds(this);
  }
}
