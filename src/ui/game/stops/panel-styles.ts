import { css } from "lit";
import { stopping } from "./stop.ts";

/** For a stop with the look of a `panel`. The demo has none, and so never loads this. */
export const panelStyles = [
  stopping,
  css`
    footer .primary,
    .panel footer > :only-child {
      flex: 1;
    }
    .panel {
      border-top: 1px solid #f2b85a66;
      border-radius: 20px 20px 0 0;
      background: linear-gradient(var(--panel), var(--ground) 7rem);
    }
    @media (min-width: 48em) {
      .panel {
        width: 28rem;
        margin: auto max(0.5rem, 50% - 43.5rem) auto auto;
        padding-inline: 0.625rem;
        border: 1px solid #f2b85a55;
        border-radius: 18px;
      }
    }
  `,
];
