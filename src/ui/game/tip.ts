import { signal } from "@preact/signals-core";
import { css, type ElementPart, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { Directive, directive } from "lit/directive.js";
import { styleMap } from "lit/directives/style-map.js";
import { count, type Sign } from "./bits.ts";
import { type Drawn, PlayPart } from "./play-part.ts";
import { playing } from "./styles.ts";

export interface Note {
  readonly sign: Sign;
  readonly name: string;
  readonly lines: readonly string[];
  /** What a wild boon costs. */
  readonly price?: string;
  /** What the statuses named in its lines mean. */
  readonly small?: readonly string[];
}

interface Explanation {
  readonly control: Element;
  notes: () => readonly Note[];
}

const explained = signal<Explanation | null>(null);

/** Time for a mouse to cross from a control to its tip. */
const CROSSING = 200;

let overTip = false;

function hideUnlessHeld(): void {
  setTimeout(() => {
    if (!overTip && !explained.peek()?.control.matches(":hover")) explained.value = null;
  }, CROSSING);
}

/** Makes a button explain itself on tap, focus or hover. A click handler before it can `preventDefault`. */
export const explains = directive(
  class extends Directive {
    #own: Explanation | undefined;

    render(_notes: Explanation["notes"]): typeof nothing {
      return nothing;
    }

    override update({ element }: ElementPart, [notes]: [Explanation["notes"]]): typeof nothing {
      this.#own ??= listen({ control: element, notes });
      this.#own.notes = notes;
      return nothing;
    }
  },
);

function listen(own: Explanation): Explanation {
  const control = own.control as HTMLElement;
  const show = (shown: boolean): void => {
    if (shown || explained.peek() === own) explained.value = shown ? own : null;
  };
  control.addEventListener(
    "pointermove",
    ({ pointerType }) => pointerType === "mouse" && show(true),
  );
  control.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && hideUnlessHeld(),
  );
  control.addEventListener("focus", () => control.matches(":focus-visible") && show(true));
  control.addEventListener("blur", () => overTip || show(false));
  control.addEventListener("click", (event) => {
    explained.value = event.defaultPrevented || explained.peek() === own ? null : own;
  });
  return own;
}

function scrollWithoutSwiping(event: Event): void {
  event.stopPropagation();
}

/** The one explanation on show, beside the control that it explains. */
@customElement("game-tip")
export class GameTip extends PlayPart {
  static override styles = [
    playing,
    css`
      ul {
        position: fixed;
        display: grid;
        gap: 0.5rem;
        width: var(--width);
        overflow-y: auto;
        animation: arrive calc(var(--motion) * 0.12s);
        --width: min(21rem, 100vw - 1rem);
      }
      ul.card {
        border-color: var(--muted);
      }
    `,
  ];

  protected override hear(): void {
    explained.value = null;
  }

  readonly #hideFromOutside = (event: Event): void => {
    const held: unknown[] = [this, explained.peek()?.control];
    if (!event.composedPath().some((target) => held.includes(target))) explained.value = null;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("pointerdown", this.#hideFromOutside);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("pointerdown", this.#hideFromOutside);
    explained.value = null;
  }

  protected override gistOf(): null {
    return null;
  }

  protected draw(): Drawn {
    const tip = explained.value;
    const shown = tip?.control.isConnected && !this.waiting && !this.game.frozen.value;
    overTip &&= !!shown;
    return html`<div role="status">${shown ? this.#card(tip) : nothing}</div>`;
  }

  #card({ control, notes }: Explanation): Drawn {
    const { top, bottom, left, width } = control.getBoundingClientRect();
    const below = innerHeight - bottom > top;
    const place = {
      left: `clamp(0.5rem, ${left + width / 2}px - var(--width) / 2, 100vw - var(--width) - 0.5rem)`,
      top: below ? `${bottom + 4}px` : null,
      bottom: below ? null : `${innerHeight - top + 4}px`,
      maxHeight: `${(below ? innerHeight - bottom : top) - 12}px`,
    };
    return html`<ul
      class="card"
      tabindex="0"
      data-no-parry
      style=${styleMap(place)}
      @pointerenter=${() => (overTip = true)}
      @pointerleave=${({ pointerType }: PointerEvent) => {
        overTip = false;
        if (pointerType === "mouse") hideUnlessHeld();
      }}
      @click=${() => (explained.value = null)}
      @touchend=${scrollWithoutSwiping}
    >
      ${notes().map(noteItem)}
    </ul>`;
  }
}

export function noteItem({ sign, name, lines, price, small = [] }: Note): Drawn {
  return html`<li>
    <p class="display">${count(sign)} ${name}</p>
    ${[...lines, ...(price ? [price] : []), ...small].map((line) => html`<p><small>${line}</small></p>`)}
  </li>`;
}
