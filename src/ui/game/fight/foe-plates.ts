import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { ICONS } from "../../../look/icons.ts";
import { isCrowd } from "../../../play/crowd.ts";
import type { Spot } from "../../../play/layout.ts";
import { foeOf, type Intent, intentOf, livingFoes, type View } from "../../../sim/queries.ts";
import type { FoeInFight } from "../../../sim/types/index.ts";
import { describePassive, foeName } from "../../../text/describe/foes.ts";
import { count, facts, meter, SIGNS } from "../bits.ts";
import { ruleNote, statusNote, statusNotes, statusSign } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { explains, type Note } from "../tip.ts";
import { intentBadge, intentLine, intentNote, rhythmStyles } from "./intent.ts";
import { plateStyles } from "./plate-styles.ts";

/** In pixels. */
const WIDTHS = { lone: 150, middle: 104, small: 64 };
const EDGE = 4;
/** What the row of boons takes at the left of a phone. A full plate is wide enough to reach it. */
const POWER_ROW = 88;

interface Standing {
  readonly foe: FoeInFight;
  readonly spot: Spot;
}

/** All that one plate shows. */
interface Plate extends Standing {
  readonly intent: Intent | null;
  readonly size: keyof typeof WIDTHS;
  /** In pixels: where the open sky begins, and its width. */
  readonly top: number;
  readonly room: number;
  /** While beats play, the label is left as it was: wording it again for each would cost frames. */
  readonly isBusy: boolean;
  readonly aimed: boolean;
  /** Whether there is another foe to aim at, and whether this is the one that the target key goes to. */
  readonly isChoice: boolean;
  readonly isNext: boolean;
}

function box(left: number, top: number, width: number, height: number): string {
  return `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
}

/** Each foe's intent, health and statuses, over its head. A plate is also how a foe is targeted. */
@customElement("foe-plates")
export class FoePlates extends PlayPart {
  static override styles = [playing, rhythmStyles, plateStyles];

  protected draw(view: View): Drawn {
    if (!view.state.fight) return nothing;
    const { layout } = this.shell;
    const { top, right } = layout.insets.value;
    const standing = livingFoes(view)
      .flatMap((foe): Standing[] => {
        const spot = layout.spots.value.get(foe.id);
        return spot ? [{ foe, spot }] : [];
      })
      .toSorted((a, b) => a.spot.x - b.spot.x);

    // The stage leaves room for each plate, and keeps its places when a foe falls.
    const placed = layout.spots.value.size - 1;
    const room = innerWidth - right;
    const size = isCrowd(placed, room) ? "small" : placed > 1 ? "middle" : "lone";
    const target = standing.findIndex(({ foe }) => foe.id === this.game.target.value);
    const isChoice = standing.length > 1;
    const isBusy = this.game.busy.value;
    const language = this.shell.text.language.value;

    const plates = repeat(
      standing,
      ({ foe }) => foe.id,
      ({ foe, spot }, index) => {
        const plate: Plate = {
          foe,
          spot,
          intent: intentOf(view, foe),
          size,
          top,
          room,
          isBusy,
          aimed: index === target,
          isChoice,
          isNext: index === (target + 1) % standing.length,
        };
        // Most beats touch one foe, and the plates of the rest needn't be worded again.
        return guard([language, JSON.stringify(plate)], () => this.#plate(view, plate));
      },
    );
    return html`<div
      class=${this.waiting ? "waiting" : ""}
      role="group"
      aria-label=${this.say("fight-foes")}
      ?inert=${this.game.watched}
    >
      ${plates}
    </div>`;
  }

  #plate(view: View, plate: Plate): Drawn {
    const { foe, spot, size, top, room, aimed, isChoice, isNext } = plate;
    const width = WIDTHS[size];
    const least = size === "small" ? EDGE : POWER_ROW;
    const left = Math.max(least, Math.min(spot.x - width / 2, room - EDGE - width));
    const aim = (event: Event): void => {
      if (!aimed) event.preventDefault();
      this.game.aimAt(foe.id);
    };
    const lean = Math.max(8, Math.min(width - 8, spot.x - left));
    const body = box(spot.x - spot.width / 2, spot.top, spot.width, spot.bottom - spot.top);
    const column = box(left, top, width, Math.max(0, spot.top - top));
    return html`<div class="body" style=${body} @click=${aim}></div>
      <div class="column" style="${column}; --lean: ${lean}px">
        <button
          class=${size}
          aria-label=${guard([plate.isBusy || plate], () => this.#summary(plate))}
          aria-pressed=${isChoice ? aimed : nothing}
          data-input=${isChoice && isNext ? "target" : nothing}
          @click=${aim}
          ${explains(() => this.#notes(foe))}
        >
          ${this.#face(view, plate)}
        </button>
      </div>`;
  }

  #face(view: View, { foe, intent, size }: Plate): Drawn {
    const { content } = view;
    const { text } = this.shell;
    const hasBars =
      foeOf(view, foe.kind).archetype !== "warden" || view.state.fight?.kind !== "warden";
    return html`<span class="face" aria-hidden="true">
      <span class="statuses">
        ${hasBars && foe.shield ? count(SIGNS.shield, text.number(foe.shield)) : nothing}
        ${Object.entries(foe.statuses).map(([id, stacks]) => count(statusSign(content, id), text.number(stacks)))}
      </span>
      ${intent ? intentBadge(text, content, intent, size === "small") : nothing}
      ${
        hasBars
          ? html`<span class="life">
              <span class="grow"
                >${meter(foe.health, foe.maxHealth)}${meter(foe.broken ? foe.poise : foe.stagger, foe.poise, "thin")}</span
              >
              <b>${text.number(foe.health)}</b>
            </span>`
          : nothing
      }
    </span>`;
  }

  #vitals(foe: FoeInFight): string {
    return facts(
      this.say("play-health", { health: foe.health, most: foe.maxHealth }),
      foe.shield && this.say("fight-shield", { shield: foe.shield }),
      foe.broken
        ? this.say("fight-broken")
        : this.say("fight-stagger", { stagger: foe.stagger, poise: foe.poise }),
    );
  }

  #summary({ foe, intent }: Plate): string {
    const { text } = this.shell;
    const statuses = Object.entries(foe.statuses).map(([id, stacks]) =>
      this.say("say-stacks", { status: this.say(`status-${id}`), stacks }),
    );
    return facts(
      foeName(text, this.view.state, foe.kind),
      intent && intentLine(text, this.view, foe, intent),
      this.#vitals(foe),
      ...statuses,
    );
  }

  #notes(foe: FoeInFight): Note[] {
    const { view } = this;
    const { text } = this.shell;
    const intent = intentOf(view, foe);
    const threatened = (intent?.operations ?? []).flatMap((operation) =>
      operation.do === "status" ? operation : [],
    );
    return [
      {
        sign: { ...SIGNS.health, path: ICONS.elite },
        name: foeName(text, view.state, foe.kind),
        lines: [
          this.#vitals(foe),
          ...describePassive(text, foeOf(view, foe.kind), { ...view, foe }),
        ],
      },
      ...(foe.mark ? [ruleNote(text, view, foe.mark)] : []),
      ...(intent ? [intentNote(text, view, foe, intent)] : []),
      ...threatened.map(({ status, to }) =>
        statusNote(text, view, status, to === "other" || to === "enemies" ? "hero" : "foe"),
      ),
      ...statusNotes(text, view, foe),
    ];
  }
}
