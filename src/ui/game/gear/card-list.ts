import { css } from "lit";
import { playing } from "../styles.ts";

/** For a part that is one column of cards. */
export const cardList = [
  playing,
  css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;
    }
  `,
];
