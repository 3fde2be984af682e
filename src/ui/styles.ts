import { css, unsafeCSS } from "lit";

/** The system colour that stands for each of the palette's properties in forced colours. */
const systemPalette = Object.entries({
  Canvas: "ground panel sky",
  CanvasText: "cream muted tone",
  GrayText: "line",
  Highlight: "gold blood rose ice leaf parry doom",
}).flatMap(([colour, names]) => names.split(" ").map((name) => `--${name}:${colour}!important;`));

/** For a column so narrow that one word may be wider than it. */
export const breaksWords = css`
  overflow-wrap: anywhere;
  -webkit-hyphens: auto;
  hyphens: auto;
`;

/** What every component's shadow root starts from. */
export const base = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h1,
  h2,
  h3,
  .display {
    font-family: var(--display);
    font-weight: 400;
    line-height: 1.15;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  /* Browsers make a modal's text selectable, whatever it inherits. */
  dialog {
    -webkit-user-select: none;
    user-select: none;
  }
  a {
    color: var(--gold);
  }
  [hidden] {
    display: none !important;
  }
  button:disabled,
  button[aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }
  /* A component matches :focus while anything inside it has the focus, so controls are named. */
  :where(button, a, input, select, textarea, summary, [tabindex]):focus {
    outline: var(--pad-ring, none);
    outline-offset: 2px;
  }
  /* On a touch screen the ring comes with the first key or pad button instead. */
  @media not all and (pointer: coarse) {
    :focus-visible {
      outline: 2px solid var(--cream);
    }
  }
  .kicker {
    color: var(--gold);
    font: 0.6875rem/1.4 var(--mono);
    letter-spacing: 0.18em;
    text-transform: uppercase;
  }
  .muted {
    color: var(--muted);
  }
  .card {
    padding: 0.625rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  .card.chosen {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold) 14%, var(--panel));
  }
  .button {
    display: inline-flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding: 0.5rem 1rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    font-family: var(--display);
  }
  .button.primary {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--ground);
  }
  .button.danger {
    border-color: var(--rose);
    color: var(--rose);
  }
  button.card,
  .button {
    transition: scale calc(var(--motion) * 80ms);
  }
  :is(button.card, .button):enabled:active {
    scale: 0.97;
  }
  @media (hover: hover) {
    :is(button.card, .button):enabled:hover {
      border-color: var(--gold);
    }
  }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (forced-colors: active) {
    /*
     * Forced colours drop backgrounds, which is all that most bars and marks are. So whatever holds
     * no text keeps its own painting, with the palette swapped for the player's colours.
     */
    ::before,
    ::after,
    :is(span, i, div, li):empty,
    .icon {
      forced-color-adjust: none;
      color: CanvasText !important;
      ${unsafeCSS(systemPalette.join(""))}
    }
    .icon {
      border-radius: 0.25em;
      background: Canvas !important;
    }
    /* These may lie over the stage, shaded only by a gradient. */
    header,
    nav,
    footer,
    .panel {
      background: Canvas !important;
    }
    .card.chosen,
    .button.primary,
    button[aria-pressed="true"] {
      border: 3px solid Highlight !important;
    }
  }
`;
