import { css } from "lit";

export const endingStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: end;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    --panel: #1a1430e6;
  }
  /* Hides the fight, which stands still while the picture is painted. */
  .veil {
    position: absolute;
    inset: 0;
    background: #070616;
    animation: appear calc(var(--motion) * 0.3s);
    transition:
      opacity calc(var(--motion) * 0.9s) calc(var(--motion) * 0.5s),
      visibility 0s calc(var(--motion) * 1.4s);
  }
  .veil[data-lifted] {
    visibility: hidden;
    opacity: 0;
  }
  /* It lies under the words and fills the window, so that a tap anywhere goes on. */
  .on {
    position: absolute;
    top: env(safe-area-inset-top);
    left: env(safe-area-inset-left);
    display: grid;
    width: calc(100% - env(safe-area-inset-left) - env(safe-area-inset-right));
    height: calc(100% - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    padding: 0 1rem 0.75rem;
    place-items: end;
    color: var(--gold);
  }
  .on:focus-visible,
  .on:focus {
    outline: 0;
  }
  .on span {
    z-index: 1;
    padding: 0.2rem 0.5rem;
    border-radius: 6px;
  }
  .on:focus-visible span {
    outline: 1px solid var(--line);
  }
  .aside {
    position: absolute;
    z-index: 1;
    top: max(0.5rem, env(safe-area-inset-top));
    right: max(0.5rem, env(safe-area-inset-right));
    min-height: 44px;
    padding-block: 0;
    background: #0a0410b8;
    font-size: 0.9375rem;
  }
  section {
    position: relative;
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    max-height: calc(100% - 3.5rem);
    padding: 1rem 0.875rem max(1rem, env(safe-area-inset-bottom));
    overflow: hidden auto;
    background: linear-gradient(transparent, #070616f0 min(2rem, 16%));
    text-align: center;
  }
  section.words {
    align-content: center;
    min-height: 22%;
    padding-bottom: max(2.25rem, env(safe-area-inset-bottom));
    overflow: visible;
    pointer-events: none;
  }
  .caption {
    max-width: 36em;
    font-size: clamp(1.0625rem, min(5.2vw, 3.6vh), 1.625rem);
    line-height: 1.25;
    text-wrap: balance;
    animation: appear calc(var(--motion) * 0.9s) both;
  }
  .caption .kicker {
    margin-bottom: 0.35rem;
  }
  .spoken p:last-child {
    font-family: var(--display);
    font-size: 0.94em;
  }
  .credit .kicker {
    color: var(--cream);
    font: 1.2em/1.15 var(--display);
    letter-spacing: 0;
    text-transform: none;
  }
  .credit p:last-child {
    color: var(--gold);
    font-size: 0.88em;
  }
  h2 {
    font-size: clamp(1.125rem, min(6vw, 4.4vh), 1.875rem);
  }
  /* A player who has been tapping through the words must not choose by accident. */
  .ways,
  .last {
    display: grid;
    gap: 0.5rem;
    width: min(100%, 60rem);
    animation: settle 0.8s;
  }
  .last {
    justify-items: center;
    max-width: 36rem;
  }
  .ways .card {
    position: relative;
    display: grid;
    gap: 0.15rem;
    align-content: start;
    text-align: left;
  }
  .ways .display {
    font-size: 1.125rem;
  }
  .ways .card[aria-disabled="true"] {
    border-style: dashed;
    background: none;
    opacity: 1;
  }
  .ways .card[aria-disabled="true"] .display {
    color: var(--muted);
  }
  .ways .why {
    color: var(--gold);
  }
  key-hint {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }
  .last .primary {
    min-width: min(100%, 14rem);
  }
  @media (min-width: 35em) {
    .ways {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
  }
  @media (max-height: 40em) {
    section,
    .ways {
      gap: 0.3rem;
    }
    section {
      padding: 0.5rem 0.5rem max(0.5rem, env(safe-area-inset-bottom));
    }
    .ways .card {
      padding: 0.35rem 0.6rem;
    }
    .ways .display {
      font-size: 1rem;
    }
  }
  @media (forced-colors: active) {
    section {
      background: Canvas;
    }
    .on {
      background: transparent;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes settle {
    from {
      opacity: 0;
      pointer-events: none;
    }
    to {
      pointer-events: none;
    }
  }
`;
