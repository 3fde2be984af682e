import { css } from "lit";
import { diamondMenu } from "../parts/diamond-menu.ts";
import { base } from "../styles.ts";

export const titleStyles = [
  base,
  diamondMenu,
  css`
    .air,
    .air::after,
    .page {
      position: absolute;
      inset: 0;
    }
    .air {
      background:
        linear-gradient(0deg, #150a1cd8 24.5rem, transparent 27.5rem),
        radial-gradient(130% 90% at 55% 42%, transparent 50%, #150a1c99);
    }
    .air::after {
      content: "";
      inset: 70% 0 0 25%;
      background: radial-gradient(60% 100% at 68% 100%, #e2552f77, transparent);
      animation: glow calc(var(--motion) * 6s) ease-in-out infinite;
    }
    i {
      position: absolute;
      bottom: -1rem;
      left: var(--across);
      width: 16px;
      height: 16px;
      background: radial-gradient(closest-side, #ffe2a8 14%, #ff8a3c66 30%, transparent);
      animation:
        rise calc(var(--motion) * var(--life)) linear var(--born) infinite,
        appear 1s;
    }
    .page {
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 1fr);
      padding: max(100vh / 6 - 5rem, 0.75rem, env(safe-area-inset-top))
        max(7vw, env(safe-area-inset-right)) max(0.5rem, env(safe-area-inset-bottom))
        max(7vw, env(safe-area-inset-left));
      overflow: hidden auto;
      visibility: var(--uncovered, visible);
    }
    h1 {
      font-size: min(13.3vw, 11vh, 6rem);
      line-height: 1.1;
    }
    h1::after {
      content: "";
      display: block;
      width: 2.4em;
      height: 2px;
      margin: 0.16em 0;
      background: linear-gradient(90deg, var(--gold), transparent);
    }
    .tagline {
      font-size: min(1.125rem, 4.6vw);
    }
    nav {
      align-self: end;
      width: min(100%, 23rem);
    }
    .choice {
      width: auto;
      padding-right: 1.5rem;
    }
    .choice[aria-busy="true"]::after {
      content: "";
      position: absolute;
      inset: auto 1.5rem 0 1.4rem;
      height: 2px;
      background: var(--gold);
      forced-color-adjust: none;
      transform-origin: left;
      /* With motion reduced, the line only fades in and out. */
      animation:
        sweep calc(var(--motion) * 0.9s) ease-out infinite,
        wane 0.9s ease-in infinite;
    }
    /* A button reaches down behind its line, so that a tap on either presses it. */
    .lined .choice {
      width: 100%;
      padding: 0.375rem 0 1.375rem 1.4rem;
    }
    .lined .choice:focus::before {
      margin-top: -0.5rem;
    }
    .lined p {
      margin: -1.375rem 0 0.25rem 1.4rem;
      color: var(--gold);
      font-size: min(0.875rem, 4.1vw);
      line-height: 1.125rem;
      pointer-events: none;
    }
    .ways .choice {
      color: var(--cream);
    }
    .others {
      display: grid;
      grid-template-columns: repeat(3, auto);
      margin-top: 0.375rem;
      background: linear-gradient(90deg, var(--line), transparent) 1.4rem 0 / 100% 1px no-repeat;
    }
    .others .choice {
      width: 100%;
      padding-right: 0;
      font-size: min(1rem, 4.2vw);
      white-space: nowrap;
    }
    footer {
      display: flex;
      gap: 1rem;
      align-items: center;
      justify-content: space-between;
      /* As tall as Install, which may come later. */
      min-height: 44px;
    }
    footer .kicker {
      color: var(--muted);
      letter-spacing: 0.08em;
    }
    .keys {
      display: none;
      margin-left: auto;
    }
    footer .button {
      min-height: 44px;
      padding-block: 0;
      color: var(--gold);
    }
    @media (min-width: 700px) {
      .air {
        background:
          linear-gradient(90deg, #150a1cd8, #150a1c88 30%, transparent 55%),
          radial-gradient(90% 110% at 60% 40%, transparent 50%, #150a1cc0);
      }
      nav {
        align-self: center;
      }
      .tagline {
        font-size: 1.25rem;
      }
      @media (any-hover: hover) {
        .keys {
          display: block;
        }
      }
    }
    @media (min-width: 480px) and (max-height: 560px) {
      .air {
        background: linear-gradient(90deg, #150a1cd8, #150a1cb0 50%, transparent 68%);
      }
      nav {
        width: min(100%, 36rem);
      }
      .ways {
        columns: 2;
      }
      .ways div {
        break-inside: avoid;
      }
      .others {
        display: flex;
        flex-wrap: wrap;
      }
    }
    @keyframes glow {
      50% {
        opacity: 0.5;
      }
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
    @keyframes sweep {
      from {
        transform: scaleX(0.1);
      }
    }
    @keyframes wane {
      to {
        opacity: 0.15;
      }
    }
    @keyframes rise {
      to {
        opacity: 0;
        transform: translate(var(--drift), -75vh) scale(0.5);
      }
    }
  `,
];
