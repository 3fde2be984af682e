import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { waitsAt } from "../../../play/wind-up.ts";
import { choicesOf, GRADE_DAMAGE, nth, plunderOf, type View } from "../../../sim/queries.ts";
import type { Attack, Fight, State } from "../../../sim/types/index.ts";
import { skillName } from "../../../text/describe/fight.ts";
import "../../parts/key-hint.ts";
import { facts } from "../bits.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { rhythmDots, rhythmStyles } from "./intent.ts";

/** The messages for each thing that the hand is asked to do. */
const ASKED = {
  tap: { name: "parry", how: "parry.how", now: "parry.now" },
  hold: { name: "parry-beam", how: "parry-beam.how", now: "parry-beam.now" },
  release: { name: "parry-release", how: "parry-release.how", now: "parry-release.now" },
};

/** Takes the actions' place while blows come: one big Parry or, with no timing, the choice of grade. */
@customElement("parry-panel")
export class ParryPanel extends PlayPart {
  static override styles = [
    playing,
    rhythmStyles,
    css`
      :host {
        display: flex;
        gap: 0.4375rem;
      }
      button.card {
        display: grid;
        flex: 1;
        place-content: center;
        justify-items: center;
        gap: 0.25rem;
        border-color: var(--gold);
        background: color-mix(in srgb, var(--sky) 12%, var(--panel));
      }
      button.card.now {
        border-color: var(--parry);
        background: color-mix(in srgb, var(--parry) 16%, var(--panel));
        outline: 2px solid var(--parry);
      }
      button.card.holding {
        border-color: var(--ice);
        background: color-mix(in srgb, var(--ice) 20%, var(--panel));
      }
      .display {
        font-size: 1.75rem;
      }
      .choice .display {
        font-size: 1.25rem;
      }
      .dots {
        font-size: 1.75rem;
      }
      .open {
        color: var(--rose);
      }
    `,
  ];

  protected override gistOf({ phase }: State): number | false {
    return phase.kind === "parry" && phase.attack.graded;
  }

  protected draw({ state: { phase, fight, assists } }: View): Drawn {
    if (phase.kind !== "parry" || !fight) return nothing;
    return assists.noTiming ? this.#choice(phase.attack, fight) : this.#timed(phase.attack, fight);
  }

  #timed(attack: Attack, { stance }: Fight): Drawn {
    const { game } = this;
    const windUp = game.windUp.value;
    const blows = windUp?.blows ?? attack.blows;
    const dots = blows.map(({ at, style }, index) => ({
      style,
      after: at - (blows[index - 1]?.at ?? 0),
    }));
    const waits = !!windUp?.waits && game.now.value >= waitsAt(windUp);
    const isBeam = blows[windUp?.graded ?? 0]?.style === "beam";
    const holding = !!windUp?.holding;
    const ask = ASKED[holding ? "release" : isBeam ? "hold" : "tap"];
    // Pointers and Space are heard on their way down, by the input layer. This is for Enter and screen readers.
    const press = (event: MouseEvent): void => {
      if (event.detail === 0) game.press(event.timeStamp, "Enter");
    };
    return html`<button
      class="card ${waits ? "now" : holding ? "holding" : ""}"
      data-first
      data-repeats="parry"
      @click=${press}
    >
      <span class="display">${this.say(ask.name)}</span>
      <span>${this.say(waits ? ask.now : ask.how)}</span>
      ${blows.length > 1 ? rhythmDots({ blows: dots }, windUp?.graded) : nothing}
      ${stance === "steady" ? nothing : html`<small class=${stance}>${this.say(`stance-${stance}.rule`)}</small>`}
    </button>`;
  }

  #choice({ blows, graded, total }: Attack, { chosenPerfects, foes }: Fight): Drawn {
    if (choicesOf(this.view).length < 2) return nothing;
    const { damage, foe, move } = nth(blows, 0);
    const plunder = plunderOf(this.view, nth(foes, foe - 1), move);
    const left = facts(
      plunder && this.say("parry-steals", { skill: skillName(this.shell.text, plunder) }),
      this.say("parry.left", { left: chosenPerfects }),
    );
    const blow = this.say("parry.blow", { blow: graded + 1, of: total, damage });
    const card = (grade: "guard" | "perfect", input: string, more: string): Drawn => {
      const command = { type: "parry", offset: grade === "guard" ? null : 0 } as const;
      return html`<button
        class="card choice"
        data-no-parry
        data-input=${input}
        data-repeats=${grade}
        ?data-first=${grade === "guard"}
        aria-disabled=${this.bars(command)}
        @click=${() => this.send(command)}
      >
        <span class="display">${this.say(`grade-${grade}`)}</span>
        <span>${this.say("parry.share", { share: GRADE_DAMAGE[grade] })}</span>
        <small>${more}</small>
        <key-hint action=${input}></key-hint>
      </button>`;
    };
    return html`${card("guard", "action1", blow)}${card("perfect", "action2", left)}`;
  }
}
