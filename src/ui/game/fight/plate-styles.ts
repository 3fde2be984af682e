import { css } from "lit";

export const plateStyles = css`
  .body,
  .column {
    position: fixed;
  }
  .column {
    z-index: 1;
    display: flex;
    flex-direction: column;
    padding: 0 2px 9px;
    pointer-events: none;
    transition: left 0.25s;
  }
  button {
    position: relative;
    display: grid;
    flex: none;
    align-items: end;
    margin-top: auto;
    border-radius: 8px;
    pointer-events: auto;
    animation: arrive calc(var(--motion) * 0.35s);
  }
  .waiting :is(button, .body) {
    pointer-events: none;
  }
  /* The mark of the target points down at its foe. */
  [aria-pressed="true"]::after {
    position: absolute;
    top: calc(100% + 1px);
    left: calc(var(--lean) - 9px);
    border: 7px solid transparent;
    border-top-color: var(--gold);
    content: "";
    filter: drop-shadow(0 1px 0 var(--ground));
  }
  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    line-height: 1.1;
  }
  .intent,
  .life,
  .statuses .count {
    border-radius: 7px;
    background: color-mix(in srgb, var(--ground) 92%, transparent);
  }
  .intent,
  .statuses {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    max-width: 100%;
  }
  .intent {
    gap: 0 0.25em;
    padding: 0.3em 0.45em;
    border: 1px solid var(--line);
    font-size: 1.0625rem;
  }
  [aria-pressed="true"] :is(.intent, .life) {
    border-color: var(--gold);
  }
  .intent.doom.doom {
    border: 2px solid var(--doom);
    border-radius: 0;
  }
  .late b {
    color: var(--muted);
    text-decoration: line-through;
  }
  .word {
    font-size: 0.875em;
  }
  .answer {
    flex-basis: 100%;
    color: var(--gold);
    font-size: 0.8em;
    line-height: 1;
  }
  .intent:has(.answer) {
    width: min-content;
    min-width: min(100%, 8em);
  }
  .also {
    display: contents;
    font-size: 0.8em;
  }
  .statuses {
    gap: 2px;
    font-size: 0.8125rem;
  }
  .statuses .count {
    padding: 1px 4px 1px 2px;
  }
  .life {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 4px;
    width: min(100%, 6rem);
    padding: 2px 4px;
    border: 1px solid transparent;
    font-size: 0.8125rem;
  }
  /* A long figure goes under its bars, so that it is never cut or rounded. */
  .life .grow {
    min-width: 18px;
  }
  .life .meter:not(.thin) {
    height: 8px;
  }
  .life .thin {
    height: 5px;
    margin-top: 1px;
  }
  /* Plates in company have only the room that the stage leaves them, so larger text is for their tips. */
  .middle .intent {
    gap: 0 0.2em;
    padding: 0.15em 0.25em;
    font-size: min(0.9375rem, 16px);
  }
  .middle :is(.life, .statuses) {
    font-size: min(0.8125rem, 14px);
  }
  .small .intent {
    gap: 0 0.15em;
    padding: 0.1em 0.15em;
    font-size: 14px;
  }
  .small .word,
  .small .dots:has(.plain:only-child) {
    display: none;
  }
  /* In a crowd a status is its sign alone. Its stacks are in the tip. */
  .small :is(.also, .statuses) .count {
    gap: 0;
    padding: 0;
    font-size: 0;
  }
  .small .icon {
    width: 14px;
    height: 14px;
  }
  .small :is(.life, .statuses) {
    font-size: 12px;
  }
  .small .life {
    gap: 0 2px;
    padding: 1px 2px;
  }
  /* A short screen has no sky for a plate that grows with the text. */
  @media (max-height: 40em) {
    .lone .intent {
      padding-block: 0.15em;
      font-size: min(1.0625rem, 17px);
    }
    .lone :is(.life, .statuses) {
      font-size: min(0.8125rem, 14px);
    }
  }
  @media (forced-colors: active) {
    .column button[aria-pressed="true"] {
      border: 0 !important;
    }
    [aria-pressed="true"] :is(.intent, .life) {
      outline: 2px solid Highlight;
    }
    [aria-pressed="true"]::after {
      filter: drop-shadow(1px 1px 0 Canvas) drop-shadow(-1px 1px 0 Canvas);
    }
  }
`;
