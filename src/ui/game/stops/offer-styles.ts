import { css } from "lit";
import { boonStyles } from "./boon-card.ts";
import { stopping } from "./stop.ts";

/** For an `open` stop that offers cards over a shaded road: under the thumb on a phone, and centred on a desk. */
export const offerStyles = [
  stopping,
  boonStyles,
  css`
    :host {
      background: linear-gradient(
        transparent,
        color-mix(in srgb, var(--ground) 70%, transparent) 45%
      );
    }
    .open header {
      margin-block: auto 0;
    }
    @media (min-width: 40em) and (min-height: 40.01em) {
      .open {
        flex: 0 1 auto;
        margin-block: auto;
      }
      .list {
        gap: 1.25rem;
      }
    }
  `,
];
