import { css, unsafeCSS } from "lit";
import { COLOURS } from "../look/tokens.ts";

const colours = Object.entries(COLOURS).map(([name, colour]) => `--${name}: ${colour};`);

/** The colours and font that every screen inherits, and its frame. The prerendered title has them too. */
export const stackStyles = css`
  :host {
    ${unsafeCSS(colours.join(""))}
    --panel: #22142b;
    --line: #f6ecd633;
    --display: "Young Serif", Georgia, serif;
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    color: var(--cream);
    /* Not the shorthand, which the title's minifier would move below the numerals that it resets. */
    font-family: "Alegreya Sans", system-ui, sans-serif;
    font-size: 1rem;
    font-weight: 500;
    line-height: 1.3;
    font-variant-numeric: lining-nums;
    font-synthesis: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    scrollbar-color: #f6ecd655 transparent;
  }
  /* The game's faces have no Chinese or Japanese, so the system's serif stands in for headings. */
  :host(:lang(ja)) {
    --display: "Young Serif", "Hiragino Mincho ProN", "Noto Serif CJK JP", "Yu Mincho", serif;
    line-break: strict;
    word-break: auto-phrase;
  }
  :host(:lang(zh)) {
    --display: "Young Serif", "Songti SC", "Noto Serif CJK SC", serif;
    line-break: strict;
  }
  main,
  dialog {
    position: fixed;
    inset: var(--toast-room, 0px) 0 0;
    width: 100%;
    max-width: none;
    height: calc(var(--page-height, 100%) - var(--toast-room, 0px));
    max-height: none;
    padding: 0;
    border: 0;
    outline: 0;
    overflow: hidden;
    background: none;
    color: inherit;
    touch-action: manipulation;
    /* Not on the host, since a modal dialog doesn't inherit it. */
    -webkit-user-select: none;
    user-select: none;
  }
  ::backdrop {
    background: #0a0410a8;
  }
  .covered {
    --uncovered: hidden;
  }
  dialog.covered {
    visibility: hidden;
  }
  .covered::backdrop,
  dialog:has(> ending-screen)::backdrop {
    background: none;
  }
`;
