import { css } from "lit";

/** A `<details>` that looks like a card. */
export const foldStyles = css`
  details {
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    padding: 0 0.875rem;
    font-family: var(--display);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    width: 0.5rem;
    height: 0.5rem;
    border: solid var(--gold);
    border-width: 0 2px 2px 0;
    content: "";
    rotate: 45deg;
  }
  [open] > summary::after {
    rotate: 225deg;
  }
  details > :not(summary) {
    margin: 0 0.75rem 0.75rem;
  }
`;
