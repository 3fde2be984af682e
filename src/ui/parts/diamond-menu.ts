import { css, html, nothing, type TemplateResult } from "lit";
import type { Flow } from "../../flow/flow.ts";
import type { MenuElement } from "../../flow/screens.ts";
import type { Text } from "../../text/text.ts";
import { focusHovered } from "./menu-input.ts";

export type MenuButton = Extract<MenuElement, { type: "button" }>;

/** The look of a list of `menuButton`s: a diamond marks the one that has the focus. */
export const diamondMenu = css`
  .choice {
    position: relative;
    display: block;
    width: 100%;
    padding-left: 1.4rem;
    color: var(--muted);
    font: 1.375rem/1.2 var(--display);
    text-align: left;
  }
  .choice:focus {
    outline: 0;
    color: var(--cream);
  }
  .choice:focus::before {
    content: "";
    position: absolute;
    top: calc(50% - 0.28rem);
    left: 0;
    width: 0.56rem;
    height: 0.56rem;
    background: var(--gold);
    forced-color-adjust: none;
    rotate: 45deg;
  }
`;

/** The part of the shell that drawing a menu needs. */
export interface MenuShell {
  readonly flow: Pick<Flow, "holds">;
  readonly text: Pick<Text, "say">;
}

interface Options {
  /** Whether it has the focus when the menu opens. */
  readonly first: boolean;
  readonly busy?: boolean;
  /** The id of a line that says more about it. */
  readonly describedBy?: string | undefined;
  choose(): void;
}

/** Draws one of a screen's `elements`. */
export function menuButton(
  { flow, text }: MenuShell,
  button: MenuButton,
  { first, busy, describedBy, choose }: Options,
): TemplateResult {
  return html`<button
    class="choice"
    ?autofocus=${first}
    ?disabled=${!flow.holds(button.enabled_if)}
    aria-busy=${busy ? "true" : nothing}
    aria-describedby=${describedBy ?? nothing}
    @pointermove=${focusHovered}
    @click=${choose}
  >
    ${text.say(button.text)}
  </button>`;
}
