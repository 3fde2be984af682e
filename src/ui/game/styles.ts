import { css } from "lit";
import { base } from "../styles.ts";

const play = css`
  :host {
    display: block;
    min-width: 0;
  }
  small {
    color: var(--muted);
    font-size: 0.875rem;
    line-height: 1.15;
  }
  p > small:only-child {
    display: block;
  }
  b {
    font-weight: inherit;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .count {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    color: var(--tone);
    vertical-align: middle;
    white-space: nowrap;
  }
  .chip {
    padding: 0.1em 0.5em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: color-mix(in srgb, var(--ground) 88%, transparent);
  }
  .meter {
    position: relative;
    display: block;
    height: 0.625rem;
    overflow: hidden;
    border: 1px solid #f6ecd659;
    border-radius: 3px;
    background: #000b;
  }
  .meter.thin {
    height: 0.375rem;
    margin-top: 2px;
    --fill: var(--gold);
  }
  .meter::before,
  .meter::after {
    position: absolute;
    inset: 0;
    background: var(--fill, var(--blood));
    content: "";
    transform: scaleX(var(--share));
    transform-origin: left;
    transition: transform 0.12s;
  }
  /* The ghost of what has just been lost. */
  .meter:not(.thin)::before {
    background: var(--cream);
    transition: transform 0.4s 0.55s;
  }
  @media (forced-colors: active) {
    .meter {
      border-color: CanvasText;
      background: Canvas;
      --fill: Highlight !important;
    }
  }
  [tabindex="-1"]:focus {
    outline: 0;
  }
  @keyframes depart {
    to {
      opacity: 0;
      visibility: hidden;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
`;

/** What every part of the game screen starts from. */
export const playing = [base, play];
