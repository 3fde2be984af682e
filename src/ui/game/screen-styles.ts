import { css } from "lit";

/** The game screen's frame: a top bar, the open sky in which the stage shows, and a dock for the controls. */
export const screenStyles = css`
  :host {
    position: absolute;
    inset: 0;
    overflow: clip;
    visibility: var(--uncovered, visible);
  }
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    --panel: color-mix(in srgb, var(--sky) 9%, var(--ground));
  }
  /* iOS zooms in on two quick taps, as of a parry, even under "manipulation". Lists still scroll. */
  .arena {
    touch-action: none;
  }
  .top {
    position: relative;
    z-index: 1;
    grid-area: 1 / 1;

    padding: env(safe-area-inset-top) max(0px, 50% - 21rem) 0;
  }
  /* Shades a bright sky, so that the bar can be read in every biome. */
  .top::before {
    position: absolute;
    z-index: -1;
    inset: 0 -4rem -3rem;
    background: linear-gradient(
      color-mix(in srgb, var(--ground) 72%, transparent) calc(100% - 3rem),
      transparent
    );
    content: "";
    pointer-events: none;
  }
  .sky {
    position: relative;
    grid-area: 2 / 1;
  }
  game-floats {
    position: absolute;
    inset: 0;
  }
  /* Over the hero, where no foe stands, and above the floats, which would hide a cascade's total. */
  power-row {
    position: absolute;
    z-index: 2;
    top: 0.25rem;
    left: max(4px, 50% - 20.125rem);
    width: calc(5.6em + 7px);
    font-size: clamp(11px, min(3.1vw, 2vh), 1.25rem);
  }
  hint-line {
    position: absolute;
    z-index: 2;
    inset: auto 0.625rem 0.25rem;
    pointer-events: none;
  }
  game-tip {
    position: absolute;
    z-index: 3;
  }
  .dock {
    box-sizing: border-box;
    display: grid;
    grid-area: 3 / 1;

    min-height: max(var(--least), var(--held, 0px));
    --least: 8.625rem;
    padding: 0.25rem 0.625rem max(0.875rem, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--ground) 5rem);
  }
  .arena .dock {
    --least: 15.5rem;
    background: linear-gradient(transparent, var(--ground) 1rem);
  }
  /* A replay's own buttons lie along the bottom. */
  .screen.watched .dock {
    --least: 0px;
    padding-bottom: calc(72px + env(safe-area-inset-bottom));
  }
  .stop {
    z-index: 1;
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  @media (max-height: 40em) {
    .dock,
    .arena .dock {
      --least: 6.25rem;
      padding: 0.25rem 0.375rem max(0.375rem, env(safe-area-inset-bottom));
    }
    .arena .dock {
      --least: 12rem;
    }
    .arena hint-line {
      inset: auto 0.25rem 0;
    }
  }
  @media (min-width: 48em) and (min-height: 30.01em) {
    .dock {
      padding: 0.75rem 1.5rem max(1.25rem, env(safe-area-inset-bottom));
    }
    .arena .dock {
      --least: 12rem;
    }
    power-row {
      width: 11em;
    }
  }
  /* A phone on its side has no height to spare, so a fight's controls go under the right thumb. */
  @media (max-height: 30em) and (min-aspect-ratio: 4/3) {
    .arena {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(21rem, 46%);
    }
    .arena .dock {
      z-index: 1;
      grid-area: 1 / 2 / -1;
      padding-top: max(1.25rem, 26px);
      min-height: 0;
      padding-left: 0.625rem;
      background: var(--ground);
    }
    .arena hint-line {
      bottom: 0.25rem;
    }
    .arena .dock:not(:has(*)) {
      background: none;
    }
    .arena .top::before {
      right: -50vw;
    }
  }
  @media (forced-colors: active) {
    .top,
    .screen .dock:has(*) {
      background: Canvas;
    }
    .top::before {
      content: none;
    }
  }
`;
