import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import {
  boonRank,
  drawable,
  entry,
  evolutionMadeBy,
  preview,
  rerollPrice,
  type View,
} from "../../../sim/queries.ts";
import type { BoonSource } from "../../../sim/types/index.ts";
import { count, facts, SIGNS } from "../bits.ts";
import { boonFace } from "../build/boon-face.ts";
import { boonNote } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import type { Note } from "../tip.ts";
import { boonCard, type Face } from "./boon-card.ts";
import { Lesson } from "./lesson.ts";
import { offerStyles } from "./offer-styles.ts";
import { leaveButton, stopFrame } from "./stop.ts";

const REROLL = { type: "reroll" } as const;

/** A pick of one boon from three. */
@customElement("boon-stop")
export class BoonStop extends PlayPart {
  readonly #lesson = new Lesson(this);

  static override styles = [
    offerStyles,
    css`
      :host {
        --stop-width: 56rem;
      }
      .open .body {
        padding-block: 0.5rem;
      }
      footer .button {
        min-height: 44px;
        padding-inline: min(1rem, 2.5vw);
        font: inherit;
      }
      @media (min-width: 40em) {
        .list {
          grid-template-columns: repeat(3, minmax(0, 1fr));
        }
      }
      @media (min-width: 40em) and (min-height: 40.01em) {
        .list {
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
        .boon .tag {
          margin: 0 auto 0.5rem;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { phase, hero } = view.state;
    if (phase.kind !== "boon") return nothing;
    const { from, offers } = phase;
    const { simplified } = this.game.mode;
    const cards = offers.map((boon, place) => {
      const command = { type: "boon", boon } as const;
      const [note, face] = this.#fusing(view, boon) ?? this.#taking(view, boon);
      return boonCard(simplified ? { ...note, small: [] } : note, {
        ...face,
        place,
        barred: this.bars(command),
        take: () => this.send(command),
      });
    });
    const lesson = this.#lessonFor(view, from, offers);
    return stopFrame({
      look: "open",
      kicker: this.say("offer.from", { from, level: hero.build.level }),
      heading: this.say(from === "wild" ? "offer.wild" : "offer"),
      lead: lesson ? html`<p class="muted">${lesson}</p>` : nothing,
      body: html`<div class="list">${cards}</div>`,
      ...(!simplified && {
        foot: html`${this.#reroll(view)}${leaveButton(this, this.say("offer.none"), false)}`,
      }),
    });
  }

  #lessonFor(view: View, from: BoonSource, offers: readonly string[]): string {
    if (from === "lasting") return this.say("lesson-lasting");
    return this.#lesson.of({
      evolution: offers.some((boon) => evolutionMadeBy(view, boon)),
      wild: offers.some((boon) => entry(view.content.boons, boon).wild),
      rank: offers.some((boon) => boonRank(view.state.hero.build, boon) > 0),
    });
  }

  #taking(view: View, boon: string): [Note, Face] {
    const held = boonRank(view.state.hero.build, boon);
    const [note, face] = boonFace(this.shell.text, view, boon, held + 1, held);
    return [note, { ...face, aside: this.#pairing(view, boon) }];
  }

  /** A boon that completes an evolution never acts on its own, so its card tells of what it makes. */
  #fusing(view: View, boon: string): [Note, Face] | undefined {
    const evolution = evolutionMadeBy(view, boon);
    if (!evolution) return undefined;
    const { text } = this.shell;
    const { build } = preview(view, { type: "boon", boon }).after.hero;
    const partner = entry(view.content.boons, evolution).evolvesFrom?.find((id) => id !== boon);
    const made = boonNote(text, view, evolution, boonRank(build, evolution));
    const { sign, name } = boonNote(text, view, boon);
    return [
      { ...made, sign, small: [], name: `${name} → ${made.name}` },
      {
        look: "fuses",
        tag: this.say("offer.fuses", { partner: this.say(`boon-${partner}`) }),
      },
    ];
  }

  /** What this boon could become, with a partner that the hero doesn't hold yet. */
  #pairing(view: View, boon: string): string {
    const pair = drawable(view)
      .boons.map((id) => entry(view.content.boons, id))
      .find(({ evolvesFrom }) => evolvesFrom?.includes(boon));
    const partner = pair?.evolvesFrom?.find((half) => half !== boon);
    return partner ? this.say("offer.pairs", { partner: this.say(`boon-${partner}`) }) : "";
  }

  /** It is offered once the hero has gold, so that a first pick stays a choice of three. */
  #reroll(view: View): Drawn {
    if (!this.game.mode.hasPurse || view.state.hero.gold === 0) return nothing;
    const gold = rerollPrice(view);
    const words = this.say("offer.reroll");
    return html`<button
      class="button"
      data-input="action4"
      aria-label=${facts(words, this.say("play-gold", { gold }), this.whyNot(REROLL))}
      aria-disabled=${this.bars(REROLL)}
      @click=${() => this.send(REROLL)}
    >
      ${words}${count(SIGNS.gold, this.shell.text.number(gold))}
      <key-hint action="action4"></key-hint>
    </button>`;
  }
}
