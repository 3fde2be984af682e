import { css } from "lit";
import { boonStyles } from "./stops/boon-card.ts";
import { playing } from "./styles.ts";

/** A column of choices, with what leads up to them. */
export const deciding = [
  playing,
  boonStyles,
  css`
    div {
      display: grid;
      gap: 0.5rem;
    }
    button.boon {
      min-height: 0;
      padding-block: 0.5rem;
    }
  `,
];
