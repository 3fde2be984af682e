import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { drawable, entry, evolutionMadeBy, type View } from "../../../sim/queries.ts";
import { boonNote } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { boonCard, boonStyles } from "./boon-card.ts";
import { leaveButton, stopFrame, stopping } from "./stop.ts";

/** A pick of one boon from three. */
@customElement("boon-stop")
export class BoonStop extends PlayPart {
  static override styles = [
    stopping,
    boonStyles,
    css`
      :host {
        background: linear-gradient(
          transparent,
          color-mix(in srgb, var(--ground) 70%, transparent) 45%
        );
        --stop-width: 56rem;
      }
      .open header {
        margin-block: auto 0;
      }
      footer .button {
        min-height: 44px;
        font: inherit;
      }
      @media (min-width: 40em) {
        .list {
          grid-template-columns: repeat(3, minmax(0, 1fr));
        }
      }
      @media (min-width: 40em) and (min-height: 40.01em) {
        .open {
          flex: 0 1 auto;
          margin-block: auto;
        }
        .list {
          gap: 1.25rem;
          margin-block: 1rem;
        }
        button.boon {
          grid-template: auto 1fr / minmax(0, 1fr);
          align-items: start;
          justify-items: center;
          min-height: 21rem;
          padding: 1.75rem 1.25rem;
          background:
            radial-gradient(
              120% 15rem at 50% 4rem,
              color-mix(in srgb, var(--tone) 28%, transparent),
              transparent
            ),
            var(--panel);
          font-size: 1.125rem;
          text-align: center;
        }
        .seal {
          width: 7rem;
          font-size: 2.5rem;
        }
        .boon .display {
          margin-bottom: 0.6rem;
          font-size: 1.5rem;
        }
        .boon small {
          margin: 0.9rem auto 0;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { phase, hero } = view.state;
    if (phase.kind !== "boon") return nothing;
    const cards = phase.offers.map((boon, place) => {
      const command = { type: "boon", boon } as const;
      const woken = evolutionMadeBy(view, boon);
      const note = boonNote(this.shell.text, view.content, boon);
      return boonCard(this.game.mode.simplified ? { ...note, small: [] } : note, {
        place,
        aside: woken
          ? this.say("pick.wakes", { evolution: this.say(`boon-${woken}`) })
          : this.#pairing(view, boon),
        wakes: !!woken,
        barred: this.bars(command),
        take: () => this.send(command),
      });
    });
    return stopFrame({
      look: "open",
      kicker: this.say("pick.from", { from: phase.from, level: hero.build.level }),
      heading: this.say("pick"),
      body: html`<div class="list">${cards}</div>`,
      ...(!this.game.mode.simplified && { foot: leaveButton(this, this.say("pick.none"), false) }),
    });
  }

  /** What this boon could become, with a partner that the hero doesn't hold yet. */
  #pairing(view: View, boon: string): string {
    const pair = drawable(view)
      .boons.map((id) => entry(view.content.boons, id))
      .find(({ evolvesFrom }) => evolvesFrom?.includes(boon));
    const partner = pair?.evolvesFrom?.find((half) => half !== boon);
    return partner ? this.say("pick.pairs", { partner: this.say(`boon-${partner}`) }) : "";
  }
}
