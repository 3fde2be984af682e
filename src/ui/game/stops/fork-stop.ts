import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { entry, type View } from "../../../sim/queries.ts";
import { paragraph } from "../../../text/describe/phrasing.ts";
import { costedSkillNote, skillSentences } from "../build/skill-face.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import type { Note } from "../tip.ts";
import { boonCard, heldCard } from "./boon-card.ts";
import { offerStyles } from "./offer-styles.ts";
import { stopFrame } from "./stop.ts";

/** A practised skill becomes one of two forms. What it does now stands over them, like the foot of a fork. */
@customElement("fork-stop")
export class ForkStop extends PlayPart {
  static override styles = [
    offerStyles,
    css`
      :host {
        --stop-width: 46rem;
      }
      div.boon {
        grid-template-columns: 2.75rem minmax(0, 1fr);
        max-width: 26rem;
        min-height: 0;
        margin-inline: auto;
        border-color: var(--line);
        background: var(--ground);
        font-size: 0.9375rem;
      }
      .branches {
        display: block;
        width: 100%;
        height: 1.75rem;
        fill: none;
        stroke: var(--gold);
        stroke-width: 2;
      }
      .list {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      button.boon {
        grid-template: auto 1fr / minmax(0, 1fr);
        align-items: start;
        justify-items: center;
        gap: 0.375rem;
        padding: 0.75rem 0.5rem;
        background:
          radial-gradient(
            120% 9rem at 50% 2rem,
            color-mix(in srgb, var(--tone) 28%, transparent),
            transparent
          ),
          var(--panel);
        text-align: center;
        overflow-wrap: anywhere;
      }
      button .seal {
        width: 3.5rem;
      }
      button.boon .display {
        font-size: min(1.1875rem, 4.8vw);
      }
      @media (max-height: 40em) {
        button .seal {
          width: 2.25rem;
        }
      }
      @media (min-width: 40em) and (min-height: 40.01em) {
        button.boon {
          min-height: 15rem;
          padding: 1.25rem;
          font-size: 1.125rem;
        }
        button .seal {
          width: 5.5rem;
          font-size: 2rem;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { phase } = view.state;
    if (phase.kind !== "fork") return nothing;
    const { text } = this.shell;
    const now = costedSkillNote(text, view, phase.skill);
    const forms = (entry(view.content.skills, phase.skill).forks ?? []).map((into, place) => {
      const command = { type: "fork", into } as const;
      return boonCard(this.#form(view, phase.skill, into), {
        place,
        barred: this.bars(command),
        take: () => this.send(command),
      });
    });
    return stopFrame({
      look: "open",
      kicker: this.say("fork.why"),
      heading: this.say("fork", { skill: now.name }),
      lead: html`<p class="muted">${this.say("fork.rule")}</p>`,
      body: html`${heldCard({ ...now, name: this.say("fork.now", { skill: now.name }), small: [] })}
        <svg class="branches" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
          <path d="M25 10C25 3 50 7 50 0c0 7 25 3 25 10" vector-effect="non-scaling-stroke" />
        </svg>
        <div class="list">${forms}</div>`,
    });
  }

  /** What is new stands out, and what stays as it was is in small print. */
  #form(view: View, skill: string, into: string): Note {
    const { text } = this.shell;
    const note = costedSkillNote(text, view, into);
    const [now, then] = [skillSentences(text, view, skill), skillSentences(text, view, into)];
    const same = then.filter((sentence) => now.includes(sentence));
    return {
      ...note,
      lines: then.filter((sentence) => !same.includes(sentence)),
      small: [...(same.length > 0 ? [paragraph(text, same)] : []), ...(note.small ?? [])],
    };
  }
}
