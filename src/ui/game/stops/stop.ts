import { css, html, nothing } from "lit";
import "../../parts/key-hint.ts";
import type { Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";

export interface Frame {
  /** `open` leaves the scene in view between its heading and its cards. A `panel` is for more reading. */
  readonly look: "open" | "panel";
  readonly kicker?: string;
  readonly heading: string;
  /** Stays in view under the heading. */
  readonly lead?: Drawn;
  readonly body: Drawn;
  readonly foot?: Drawn;
}

const LEAVE = { type: "leave" } as const;

const frame = css`
  :host {
    display: flex;
    flex-direction: column;
    justify-content: end;
    min-height: 0;
  }
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0.75rem 0.25rem max(0.75rem, env(safe-area-inset-bottom));
    animation: arrive calc(var(--motion) * 0.25s);
  }
  header,
  footer,
  .body {
    padding: 0.25rem 0.5rem;
  }
  h2 {
    font-size: clamp(1.375rem, 7vw, 1.875rem);
  }
  .body {
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  footer {
    display: flex;
    gap: 0.5rem;
    padding-block: 0.5rem 0;
  }
  .open {
    flex: 1;
    align-self: center;
    width: min(100%, var(--stop-width, 42rem));
  }
  .open header {
    align-self: center;
    margin-bottom: auto;
    padding: 0.5rem 1.25rem;
    border-radius: 12px;
    background: color-mix(in srgb, var(--ground) 86%, transparent);
    text-align: center;
  }
  .open .body {
    margin-top: 0.25rem;
  }
  .open footer {
    justify-content: center;
  }
  @media (min-width: 48em) {
    :host {
      padding-bottom: 0.5rem;
    }
  }
  @media (max-height: 40em) {
    section {
      padding-block: 0.25rem max(0.5rem, env(safe-area-inset-bottom));
    }
    h2 {
      font-size: 1.25rem;
    }
    .open header {
      padding-block: 0.25rem;
    }
  }
`;

export const stopping = [playing, frame];

/** The frame of a stop: whatever holds the hero up between the road and a fight. */
export function stopFrame({ look, kicker, heading, lead, body, foot }: Frame): Drawn {
  return html`<section class=${look} aria-labelledby="heading">
    <header role="none">
      ${kicker ? html`<p class="kicker">${kicker}</p>` : nothing}
      <h2 id="heading" tabindex="-1" data-first>${heading}</h2>
      ${lead}
    </header>
    <div class="body" data-scrolls>${body}</div>
    ${foot ? html`<footer role="none">${foot}</footer>` : nothing}
  </section>`;
}

export function leaveButton(
  part: PlayPart,
  words: string,
  isPrimary = true,
  leave = (_: PlayPart): unknown => part.send(LEAVE),
): Drawn {
  return html`<button
    class="button ${isPrimary ? "primary" : ""}"
    data-input=${isPrimary ? "confirm" : nothing}
    aria-disabled=${part.bars(LEAVE)}
    @click=${() => leave(part)}
  >
    ${words}${isPrimary ? html`<key-hint action="confirm"></key-hint>` : nothing}
  </button>`;
}
