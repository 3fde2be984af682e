import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import type { RunCard } from "../../save/types.ts";
import {
  highestWin,
  mayChoose,
  nightsOpen,
  openWalkers,
  pastRuns,
} from "../../sim/pilgrimage/queries.ts";
import { facts } from "../game/bits.ts";
import { icon } from "../parts/icon.ts";
import "../parts/link-field.ts";
import "../parts/screen-dialog.ts";
import type { Choice } from "../pilgrimage/controller.ts";
import { nightRules, nightRuleStyles } from "../pilgrimage/night-rules.ts";
import { nightSign, nightSignStyles } from "../pilgrimage/night-sign.ts";
import { PilgrimagePart } from "../pilgrimage/pilgrimage-part.ts";
import { setOut } from "../pilgrimage/set-out.ts";
import { LOCK } from "../pilgrimage/unlock-goal.ts";
import { poster, posterStyles, walkerRow, walkerRule } from "../pilgrimage/walker-poster.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";
import { placeName } from "../place-name.ts";

export const words = PILGRIMAGE_WORDS;

const DOORS = { history: ICONS.log, collection: ICONS.build, unlocks: LOCK };

/** Before a Pilgrimage: the choice of Walker and Night, or the road that a link offers. */
@customElement("pilgrimage-screen")
export class PilgrimageScreen extends PilgrimagePart {
  static override styles = [
    posterStyles,
    nightSignStyles,
    nightRuleStyles,
    css`
      .notice {
        flex-wrap: wrap;
        margin-bottom: 0.625rem;
      }
      .notice .grow {
        flex-basis: 9rem;
      }
      [role="alert"] {
        border-color: var(--rose);
      }
      .nights {
        display: grid;
        grid-template-columns: repeat(6, minmax(44px, 1fr));
        gap: 4px;
      }
      .nights button {
        position: relative;
        display: grid;
        place-items: center;
        border: 1px solid var(--line);
        border-radius: 10px;
        background: linear-gradient(#1c1848, var(--ground));
        font-size: 17px;
      }
      .nights .shut {
        border-style: dashed;
        background: none;
      }
      .nights .shut svg {
        opacity: 0.4;
      }
      .nights [aria-pressed="true"] {
        border-color: var(--gold);
        box-shadow: 0 0 0 2px var(--gold);
      }
      .nights .mark {
        min-width: 16px;
        background: var(--ground);
        color: var(--cream);
        font-size: 11px;
        line-height: 14px;
      }
      .nights .won .mark {
        background: var(--gold);
        color: var(--ground);
      }
      .needs {
        color: var(--gold);
      }
      .doors {
        flex-wrap: wrap;
        gap: 4px;
      }
      .doors .button {
        flex: 1 1 auto;
        padding-inline: 0.375rem;
        font-size: 0.875rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const offered = this.pilgrimage.offered.value;
    const linked = offered === "newer" ? null : offered;
    const run = this.pilgrimage.underWay.value;
    const choice = linked ?? this.#choice();
    const shut = !linked && !openWalkers(this.content, this.profile).includes(choice.walker);
    const isLocked = !linked && !mayChoose(this.content, this.profile, choice);
    const resumes = !!run && !linked;
    return html`<screen-dialog
      tall
      wide
      heading=${this.say("title-pilgrimage")}
      kicker=${this.say("pilgrimage-kicker")}
    >
      ${offered === "newer" ? html`<p class="card notice" role="alert">${this.say("link-newer")}</p>` : nothing}
      ${run ? this.#underWay(run, resumes) : nothing} ${linked ? this.#linked() : nothing}
      ${run || linked || this.profile.pastRuns.length > 0 ? nothing : html`<p class="muted notice">${this.say("pilgrimage-about")}</p>`}
      <div class="page">
        ${poster(this, { ...choice, shut })}
        <div class="choices">
          ${linked ? nothing : walkerRow(this, choice.walker, (walker) => this.#pickWalker(walker))}
          ${walkerRule(this, { ...choice, shut })} ${linked ? nothing : this.#nights(choice)}
          <div aria-live="polite">
            ${isLocked && !shut ? this.#needs(choice) : nothing}
            ${nightRules(this.shell.text, this.content, choice.night)}
          </div>
          ${this.#doors()}
          <link-field @opened=${this.#showOffer}></link-field>
        </div>
      </div>
      <button
        slot="footer"
        class="button ${resumes ? "" : "primary"}"
        ?autofocus=${!resumes}
        aria-disabled=${isLocked}
        @click=${() => isLocked || setOut(this, linked ?? this.pilgrimage.newRoad(choice))}
      >
        ${this.say(isLocked ? "pilgrimage-locked" : "pilgrimage-set-out")}
      </button>
    </screen-dialog>`;
  }

  /** Until the player picks, it is whoever last walked, on their highest Night. */
  #choice(): Choice {
    const { content, profile } = this;
    const last = pastRuns(content, profile)[0]?.walker ?? "";
    const walker = openWalkers(content, profile).includes(last) ? last : content.firstWalker;
    return this.pilgrimage.picked.value ?? { walker, night: nightsOpen(content, profile, walker) };
  }

  #pickWalker(walker: string): void {
    const night = nightsOpen(this.content, this.profile, walker);
    this.pilgrimage.picked.value = { walker, night };
  }

  #underWay(run: RunCard, isFirst: boolean): TemplateResult {
    const { night = 1 } = run.mode;
    const legs = this.content.pilgrimage.legs.length;
    return html`<div class="card chosen row notice">
      <div class="grow">
        <p class="kicker">${this.say("pilgrimage-under-way", { leg: run.leg, legs })}</p>
        <p>
          ${facts(
            this.say(`walker-${run.build.walker}`),
            this.say("pilgrimage-night", { night }),
            placeName(this.shell.text, run),
          )}
        </p>
      </div>
      <button
        class="button ${isFirst ? "primary" : ""}"
        ?autofocus=${isFirst}
        @click=${() => this.shell.flow.act("begin")}
      >
        ${this.say("title-continue")}
      </button>
    </div>`;
  }

  #linked(): TemplateResult {
    return html`<div class="card row notice" role="status">
      <p class="grow">${this.say("pilgrimage-link")}</p>
      <button class="button" @click=${this.#putAside}>${this.say("pilgrimage-link.own")}</button>
    </div>`;
  }

  async #showOffer(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  }

  async #putAside(): Promise<void> {
    this.pilgrimage.offered.value = null;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".walkers [aria-pressed=true]")?.focus();
  }

  #nights({ walker, night: chosen }: Choice): TemplateResult {
    const { content, profile } = this;
    const buttons = content.pilgrimage.nights.map((_, index) => {
      const night = index + 1;
      const isWon = night <= highestWin(profile, walker);
      const shut = !mayChoose(content, profile, { walker, night });
      const label = facts(
        this.say(isWon ? "pilgrimage-night.won" : "pilgrimage-night", { night }),
        shut && this.say("pilgrimage-locked"),
      );
      return html`<button
        class=${shut ? "shut" : isWon ? "won" : ""}
        aria-label=${label}
        aria-pressed=${night === chosen}
        @click=${() => (this.pilgrimage.picked.value = { walker, night })}
      >
        ${nightSign(night)}<span class="mark" aria-hidden="true">${night}</span>
      </button>`;
    });
    return html`<div class="nights" role="group" aria-label=${this.say("pilgrimage-nights")}>
      ${buttons}
    </div>`;
  }

  #needs({ night }: Choice): TemplateResult {
    return html`<p class="needs">
      ${icon(LOCK)} ${this.say("pilgrimage-night.needs", { night: night - 1 })}
    </p>`;
  }

  #doors(): TemplateResult {
    const doors = Object.entries(DOORS).map(
      ([door, path]) =>
        html`<button class="button" @click=${() => this.shell.flow.act(door)}>
          ${icon(path)}${this.say(`pilgrimage-door-${door}`)}
        </button>`,
    );
    return html`<div class="row doors">${doors}</div>`;
  }
}
