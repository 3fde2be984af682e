import { css } from "lit";

/** The maker's frame: the Warden's name, the open sky in which it stands, and a dock. */
export const makerStyles = css`
  :host {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    visibility: var(--uncovered, visible);
  }
  .screen {
    display: grid;
    grid-template: auto minmax(44px, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    --panel: color-mix(in srgb, var(--sky) 12%, var(--ground));
  }
  header {
    display: flex;
    gap: 0.5rem;
    align-items: flex-start;
    justify-content: space-between;
    margin-bottom: -1.5rem;
    padding: max(0.625rem, env(safe-area-inset-top)) max(0.375rem, 50% - 20rem) 1.5rem
      max(0.875rem, 50% - 20rem);
    background: linear-gradient(
      color-mix(in srgb, var(--ground) 78%, transparent) 70%,
      transparent
    );
  }
  h1 {
    font-size: min(1.5rem, 6vw);
  }
  /* Quick taps would otherwise zoom an iPhone. */
  .sky,
  .pads button {
    touch-action: none;
  }
  .sky {
    position: relative;
  }
  .beckon,
  .greeting {
    position: absolute;
    background: color-mix(in srgb, var(--ground) 82%, transparent);
    pointer-events: none;
  }
  .beckon {
    top: 22%;
    left: max(12%, 50% - 16rem);
    display: grid;
    place-items: center;
    width: 4.5rem;
    height: 4.5rem;
    border: 2px solid var(--gold);
    border-radius: 50%;
    animation: beckon calc(var(--motion) * 1.1s) ease-in-out infinite;
  }
  .greeting {
    top: 0.75rem;
    left: 50%;
    width: max-content;
    max-width: min(88%, 30rem);
    padding: 0.5rem 0.875rem;
    border-radius: 12px;
    font-size: min(1.125rem, 4.8vw, 4.2vh);
    translate: -50%;
    animation: speak calc(var(--motion) * 0.2s) ease-out;
  }
  @keyframes beckon {
    50% {
      scale: 0.86;
    }
  }
  @keyframes speak {
    from {
      scale: 0.8;
    }
  }
  .sky:focus {
    outline-offset: -6px;
  }
  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: end;
    min-height: 15.25rem;
    padding: 0.25rem max(0.625rem, 50% - 20rem) max(0.875rem, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--ground) 1rem);
  }
  .said {
    display: grid;
    place-items: center;
    min-height: 2.4em;
    line-height: 1.15;
    text-align: center;
  }
  .moves,
  .pads,
  .picks {
    display: grid;
    gap: 0.375rem;
  }
  .moves {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .pads {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .moves .card,
  .pads .card {
    position: relative;
    display: grid;
    align-content: space-evenly;
    justify-items: center;
    padding: 0.125rem 0.25rem;
  }
  .moves .card {
    min-height: 3.25rem;
  }
  .moves .name {
    max-width: 100%;
    font-size: 0.875rem;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .moves .dots {
    height: 1.125rem;
    font-size: min(1.625rem, min(26vw, 11rem) / var(--long));
  }
  .pads .card {
    min-height: 4.25rem;
    border-bottom-width: 4px;
    border-color: color-mix(in srgb, var(--gold) 55%, transparent);
    padding-inline: 0;
    font-family: var(--display);
    font-size: min(1rem, 4vw);
  }
  .pads .card:active {
    background: color-mix(in srgb, var(--gold) 30%, var(--panel));
  }
  .pads .dots {
    height: 1.25rem;
    font-size: 2rem;
  }
  key-hint {
    position: absolute;
    top: 0.25rem;
    left: 0.25rem;
  }
  .picks {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  }
  .picks .whole {
    grid-column: 1 / -1;
  }
  select.card {
    width: 100%;
    min-height: 44px;
    padding: 0 0.375rem;
    color: inherit;
    color-scheme: dark;
    font: inherit;
    text-overflow: ellipsis;
  }
  .picks .button {
    min-height: 44px;
    padding: 0 0.25rem;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }
  footer .button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
    line-height: 1.1;
  }
  footer .small {
    flex: 0 0 3rem;
  }
  @media (max-width: 22.5em) {
    footer .button:not(.small) .icon {
      display: none;
    }
  }
  @media (max-height: 40em) {
    /* It would cover the Warden's head, and its list shows it anyway. */
    .greeting {
      display: none;
    }
    .dock {
      gap: 0.375rem;
      min-height: 0;
      padding-bottom: max(0.375rem, env(safe-area-inset-bottom));
    }
    .pads .card {
      min-height: 3.25rem;
    }
  }
  /* A phone on its side has no height to spare, so the controls go under the right thumb. */
  @media (max-height: 30em) and (min-aspect-ratio: 4/3) {
    .screen {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(22rem, 52%);
    }
    h1 {
      font-size: 1.125rem;
    }
    .sky {
      margin-bottom: env(safe-area-inset-bottom);
    }
    .dock {
      grid-area: 1 / 2 / -1;
      grid-template-rows: 1fr;
      align-content: stretch;
      overflow: hidden auto;
      padding-inline: 0.625rem;
      background: var(--ground);
    }
  }
  @media (forced-colors: active) {
    .dock {
      background: Canvas;
    }
  }
`;
