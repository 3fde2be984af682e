import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../../look/icons.ts";
import {
  healthChange,
  MOST_FLAME,
  refusalOf,
  SAFE_FLAME,
  unspentTalents,
  type View,
  wardenBoost,
  xpToLevel,
} from "../../../sim/queries.ts";
import { foeName } from "../../../text/describe/foes.ts";
import { icon } from "../../parts/icon.ts";
import { placeName } from "../../place-name.ts";
import { count, meter, SIGNS } from "../bits.ts";
import { isBetter } from "../gear/comparison.ts";
import { header, tool } from "../header.ts";
import { heldPowers } from "../held-powers.ts";
import { powerNotes, statusNotes } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { explains, type Note } from "../tip.ts";
import { landNotes } from "./land-notes.ts";

/** So many signs fit beside the road meter on the narrowest phone. */
const MOST_SIGNS = 2;
const TRAIN_AGAIN = { type: "trainAgain" } as const;

/** The top bar outside a fight: where the hero is, how they fare and what they carry. */
@customElement("road-bar")
export class RoadBar extends PlayPart {
  static override styles = [
    playing,
    header,
    css`
      .vitals {
        flex-wrap: wrap;
        justify-content: end;
        gap: 0 0.5rem;
        padding-right: 0.625rem;
      }
      .bars {
        flex: 1 0 3rem;
      }
      .badge {
        position: absolute;
        top: 7px;
        right: 6px;
        width: 8px;
        height: 8px;
        background: var(--gold);
        rotate: 45deg;
      }
      /* It hangs from the screen's whole top bar, and so below anything that a mode adds there. */
      .strip {
        position: absolute;
        inset: calc(100% - 2px) max(0.875rem, 50% - 20.125rem) auto;
        justify-content: end;
        gap: 0.25rem;
        font-size: min(0.875rem, 4.1vw);
        pointer-events: none;
      }
      .strip button {
        pointer-events: auto;
      }
      .strip button:first-child {
        margin-right: auto;
      }
      .build {
        position: relative;
      }
      .talents .chip {
        background: var(--gold);
        color: var(--ground);
      }
      .chip {
        gap: 0.25rem;
        min-height: 1.5rem;
        justify-content: center;
      }
      .steps {
        gap: 2px;
      }
      .steps i {
        width: min(4px, 0.9vw);
        height: 0.625rem;
        border-radius: 2px;
        background: var(--line);
      }
      .steps .past {
        background: var(--gold);
      }
      @media (forced-colors: active) {
        .steps :not(.past) {
          height: 3px;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { hero, leg, row, phase } = view.state;
    const { level } = hero.build;
    const next = xpToLevel(view);
    const { text } = this.shell;
    return html`
      <div class="row title">
        <h1 class="grow">${placeName(text, leg)} <small>· ${row}/${leg.rows + 1}</small></h1>
        ${this.game.watched ? nothing : this.#tools(view)}
      </div>
      <p class="row vitals">
        <b aria-hidden="true">${this.say("play-level", { level })}</b>
        <span class="bars"
          >${meter(hero.health, hero.maxHealth)}${meter(hero.xp, next, "thin")}</span
        >
        <b aria-hidden="true">${text.number(hero.health)}/${text.number(hero.maxHealth)}</b>
        <span class="unseen">
          ${this.say("play-hero", { level, xp: hero.xp, next })}
          ${this.say("play-health", { health: hero.health, most: hero.maxHealth })}
        </span>
        <span class="row">${this.#carried(view)}</span>
      </p>
      ${phase.kind === "road" ? this.#strip(view) : nothing}
    `;
  }

  #tools(view: View): Drawn {
    const { hero, fight } = view.state;
    const pause = tool(this, "pause", ICONS.pause, this.say("play-pause"));
    const { hasBag, earnsGrowth } = this.game.mode;
    if (!earnsGrowth) return pause;
    const hasFled = fight?.log.at(-1)?.type === "fled";
    const hasUpgrade = hasBag && hero.bag.some((item) => isBetter(view, item));
    const bag = this.say(hasUpgrade ? "play-bag.upgrade" : hasBag ? "play-bag" : "play-gear");
    const badge = hasUpgrade ? html`<i class="badge"></i>` : undefined;
    return html`${hasFled ? tool(this, "log", ICONS.log, this.say("fight-log"), "log") : nothing}
    ${tool(this, "map", ICONS.map, this.say("play-map"), "map")}
    ${tool(this, "bag", hasBag ? ICONS.bag : ICONS.gear, bag, "bag", badge)} ${pause}`;
  }

  #carried({ state: { flame, hero, phase } }: View): Drawn {
    if (this.game.mode.simplified) return nothing;
    const { text } = this.shell;
    const lantern = count(
      SIGNS.flame,
      text.number(flame),
      this.say("play-flame", { flame, most: MOST_FLAME }),
    );
    // This bar rounds large sums, and a trader's panel shows them whole.
    if (!this.game.mode.hasPurse || phase.kind === "trader") return lantern;
    const { gold, gems } = hero;
    const short = new Intl.NumberFormat(text.language.value, { notation: "compact" });
    const figure = (value: number): string =>
      value < 10_000 ? text.number(value) : short.format(value);
    return html`${lantern} ${count(SIGNS.gold, figure(gold), this.say("play-gold", { gold }))}
    ${gems ? count(SIGNS.gems, figure(gems), this.say("play-gems", { gems })) : nothing}`;
  }

  #strip(view: View): Drawn {
    return html`<div class="row strip" ?inert=${this.game.watched}>
      ${this.#wayToWarden(view)} ${this.#talents(view)} ${this.#powers(view)}
    </div>`;
  }

  #wayToWarden(view: View): Drawn {
    const { leg, row, flame } = view.state;
    const boost = wardenBoost(view, flame);
    const steps = Array.from(
      { length: leg.rows },
      (_, step) => html`<i class=${step < row ? "past" : ""}></i>`,
    );
    return html`<button aria-label=${this.#wardenLine(view)} ${explains(() => this.#roadNotes())}>
      <span class="row chip" aria-hidden="true">
        <span class="row steps">${steps}</span>
        ${count(SIGNS.warden, boost ? this.say("play-boost", { boost }) : "")}
      </span>
    </button>`;
  }

  #talents(view: View): Drawn {
    const points = unspentTalents(view.state.hero.build);
    if (!this.game.mode.hasTalents || points <= 0) return nothing;
    return html`<button
        class="talents"
        aria-label=${this.say("play-talents", { points })}
        @click=${() => this.shell.flow.act("talents")}
      >
        <span class="row chip" aria-hidden="true">${icon(ICONS.star)}+${points}</span></button
      >${refusalOf(view, TRAIN_AGAIN) ? nothing : this.#trainAgain(points)}`;
  }

  #trainAgain(points: number): Drawn {
    const label = this.say("talents-again", { points });
    return html`<button
      class="talents"
      aria-label=${label}
      title=${label}
      aria-disabled=${this.bars(TRAIN_AGAIN)}
      @click=${() => this.send(TRAIN_AGAIN)}
    >
      <span class="row chip" aria-hidden="true">${icon(ICONS.again)}</span>
    </button>`;
  }

  /** The demo has no build screen, so its boons explain themselves here. */
  #powers(view: View): Drawn {
    const powers = heldPowers(view);
    const signs = powers.slice(0, MOST_SIGNS).map(({ sign }) => count(sign));
    const more = powers.length - signs.length;
    const chip = html`<span class="row chip" aria-hidden="true"
      >${signs.length > 0 ? signs : icon(ICONS.build)}${more ? `+${more}` : ""}</span
    >`;
    if (this.game.mode.simplified) {
      const notes = (): Note[] => powerNotes(this.shell.text, this.view);
      return powers.length > 0
        ? html`<button aria-label=${this.say("play-powers")} ${explains(notes)}>${chip}</button>`
        : nothing;
    }
    const waiting = view.state.hero.trophies.length;
    return html`<button
      class="build"
      aria-label=${this.say("build-open", { waiting })}
      data-input="build"
      @click=${() => this.shell.flow.act("build")}
    >
      ${chip}${waiting ? html`<i class="badge"></i>` : nothing}
    </button>`;
  }

  #wardenLine(view: View): string {
    const { leg, row, flame } = view.state;
    return this.say("play-warden", {
      rows: Math.max(0, leg.rows - row),
      boost: wardenBoost(view, flame),
    });
  }

  #roadNotes(): Note[] {
    const { view } = this;
    const { text } = this.shell;
    const { flame, leg, hero } = view.state;
    const warden = {
      sign: SIGNS.warden,
      name: foeName(this.shell.text, this.view.state, leg.warden),
      lines: [this.#wardenLine(view)],
    };
    // Every lane of the demo is a fight, so its flame never matters.
    if (this.game.mode.simplified) return [warden];
    const burn = -healthChange(view, -view.content.tunables.road.darkBurn);
    return [
      warden,
      {
        sign: SIGNS.flame,
        name: this.say("play-flame", { flame, most: MOST_FLAME }),
        lines: [
          this.say("play-flame.rule", { burn }),
          this.say("play-flame.use", { safe: SAFE_FLAME }),
        ],
      },
      ...landNotes(text, view),
      ...statusNotes(text, view, hero),
    ];
  }
}
