import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import {
  braceOf,
  HERO,
  MOST_SECOND_WINDS,
  preview,
  unspentTalents,
  type View,
  wardenBoost,
} from "../../sim/queries.ts";
import type { Fight } from "../../sim/types/index.ts";
import { braceName, sourceName } from "../../text/describe/fight.ts";
import { foeName } from "../../text/describe/foes.ts";
import { facts, meter, SIGNS } from "../game/bits.ts";
import { deciding } from "../game/decision-styles.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { isBetter } from "../game/gear/comparison.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { boonCard } from "../game/stops/boon-card.ts";
import { icon } from "../parts/icon.ts";
import { placeName } from "../place-name.ts";
import "../game/speech/last-words.ts";
import "../parts/screen-dialog.ts";

export const words = ["places", "rules", "foes", "boons", "items", "play", "recap"];

const WAKE = { type: "wake" } as const;
const SECOND_WIND = { type: "secondWind" } as const;
/** So many of the worst causes are listed. */
const CAUSES = 4;

/** After a fall: what dealt the damage, what might help, and the two ways to go on. */
@customElement("game-over-screen")
export class GameOverScreen extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    deciding,
    css`
      @media (min-width: 44em) {
        screen-dialog {
          --dialog-width: 52rem;
        }
        .columns {
          grid-template-columns: 1fr 1fr;
          align-items: start;
          gap: 1.5rem;
        }
      }
      li + li {
        margin-top: 0.25rem;
      }
      .meter.thin {
        --fill: var(--blood);
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "fallen");
  }

  protected draw(view: View): Drawn {
    return view.state.phase.kind === "fallen" ? this.#ask(view) : this.drawWithoutGame();
  }

  #ask(view: View): Drawn {
    const { flow, text } = this.shell;
    const { fight, leg } = view.state;
    if (!fight) return nothing;
    const causes = this.#causes(fight);
    const { parries, blows, round } = fight;
    const advice = this.say(`fallen-${this.#advice(view, fight)}`, {
      brace: braceName(text, view),
    });
    return html`<screen-dialog
      heading=${this.say("fallen")}
      kicker=${facts(placeName(text, leg), this.say("fight-round", { round }))}
      no-back
    >
      <last-words></last-words>
      <div class="columns">
        <div>
          <h2 class="unseen">${this.say("fallen.causes")}</h2>
          <ol>
            ${causes.map(
              ([name, amount]) =>
                html`<li>
                  <p class="row"><span class="grow">${name}</span>${text.number(amount)}</p>
                  ${meter(amount, fight.taken, "thin")}
                </li>`,
            )}
          </ol>
          <p class="muted">
            ${facts(blows > 0 && this.say("recap-parries", { parries, blows }), advice)}
          </p>
        </div>
        <div>${this.#secondWind(view, fight)}${this.#wake(view)}</div>
      </div>
      <button slot="footer" class="button" data-input="log" @click=${() => flow.act("log")}>
        ${icon(ICONS.log)}${this.say("fight-log")}
      </button>
      <button slot="footer" class="button" data-input="back" @click=${() => flow.act("pause")}>
        ${icon(ICONS.pause)}${this.say("play-pause")}
      </button>
    </screen-dialog>`;
  }

  #causes({ log, foes }: Fight): [string, number][] {
    const totals = new Map<string, number>();
    for (const event of log) {
      if (event.type !== "hurt" || event.who !== HERO || event.amount === 0) continue;
      const by = event.source.kind === "move" && foes[event.by - 1]?.kind;
      const name = facts(
        by && foeName(this.shell.text, this.view.state, by),
        sourceName(this.shell.text, event.source),
      );
      totals.set(name, (totals.get(name) ?? 0) + event.amount);
    }
    return [...totals].toSorted(([, a], [, b]) => b - a).slice(0, CAUSES);
  }

  /** The likeliest thing to change next time. */
  #advice(view: View, { parries, blows, kind }: Fight): string {
    const { hero, flame, assists } = view.state;
    if (unspentTalents(hero.build) > 0) return "talents";
    if (hero.bag.some((item) => isBetter(view, item))) return "gear";
    const fumbles = parries * 2 < blows && !assists.noTiming;
    if (fumbles && assists.widen === 100) return "assist";
    if (fumbles && braceOf(view)) return "brace";
    if (kind === "warden") return wardenBoost(view, flame) > 0 ? "flame" : "sheet";
    return "route";
  }

  #secondWind(view: View, { secondWinds }: Fight): Drawn {
    const { gems } = view.state.hero;
    const { hero } = preview(view, SECOND_WIND).after;
    const left = MOST_SECOND_WINDS - secondWinds;
    const lines = [this.say("fallen.rise", { health: hero.health })];
    const price = { price: gems - hero.gems, gems, left };
    return boonCard(
      { sign: SIGNS.gems, name: this.say("fallen.wind"), lines },
      {
        place: 0,
        aside: left > 0 ? this.say("fallen.price", price) : this.whyNot(SECOND_WIND),
        barred: this.bars(SECOND_WIND),
        take: () => this.send(SECOND_WIND),
      },
    );
  }

  #wake(view: View): Drawn {
    const { gold, build } = view.state.hero;
    const { hero, leg } = preview(view, WAKE).after;
    const lost = { gold: gold - hero.gold, boons: build.boons.length - hero.build.boons.length };
    const pay = { share: leg.goldPay, gems: leg.paysGems ? "some" : "none" };
    const lines = [
      this.say(lost.gold > 0 ? "fallen.again" : "fallen.free", lost),
      this.say("fallen.weary", { share: leg.strength }),
      this.say("fallen.pays", pay),
    ];
    return boonCard(
      { sign: SIGNS.flame, name: this.say("fallen.wake"), lines },
      {
        place: 1,
        aside: this.say("fallen.kept"),
        barred: this.bars(WAKE),
        take: () => this.send(WAKE),
      },
    );
  }
}
