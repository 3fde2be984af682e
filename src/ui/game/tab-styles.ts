import { css } from "lit";

/** A row of buttons, of which the one that is `aria-pressed` names the page in view. */
export const tabStyles = css`
  .row.tabs {
    gap: 0;
  }
  .tabs button {
    flex: 1;
    border-bottom: 2px solid var(--line);
    color: var(--muted);
  }
  .tabs [aria-pressed="true"] {
    border-color: var(--gold);
    color: var(--gold);
  }
`;
