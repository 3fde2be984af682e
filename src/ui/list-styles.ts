import { css } from "lit";

/** For a long page: each `h2.kicker` starts a section, with a rule that runs on from it. */
export const sections = css`
  h2.kicker {
    display: flex;
    gap: 0.625rem;
    align-items: center;
    margin: 1.25rem 0 0.5rem;
  }
  h2.kicker:first-child {
    margin-top: 0.125rem;
  }
  h2.kicker::after {
    content: "";
    flex: 1;
    border-top: 1px solid var(--line);
  }
`;

/** A `.row` is a round `.medal` with an icon in it, then a `.name` over a line or two. */
export const medalRows = css`
  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.75rem;
    align-items: center;
    width: 100%;
    text-align: left;
  }
  .medal {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 1px solid;
    border-radius: 50%;
    background: radial-gradient(#f2b85a26, transparent);
    color: var(--gold);
    font-size: 18px;
  }
  .name {
    display: block;
    font-family: var(--display);
    font-size: 1.125rem;
    font-weight: 400;
    line-height: 1.25;
  }
`;
