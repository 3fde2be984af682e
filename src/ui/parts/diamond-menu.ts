import { css, html, nothing, type TemplateResult } from "lit";
import type { MenuElement } from "../../flow/screens.ts";
import type { Shell } from "../shell.ts";

type Button = Extract<MenuElement, { type: "button" }>;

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

function select({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).focus({ preventScroll: true });
}

/** One of a screen's `elements`. `describedBy` is the id of a line that says more of it. */
export function menuButton(
  { flow, text }: Shell,
  button: Button,
  { first, describedBy }: { first: boolean; describedBy?: string | undefined },
): TemplateResult {
  return html`<button
    class="choice"
    ?autofocus=${first}
    ?disabled=${!flow.holds(button.enabled_if)}
    aria-describedby=${describedBy ?? nothing}
    @pointermove=${select}
    @click=${() => flow.run(button.on_click)}
  >
    ${text.say(button.text)}
  </button>`;
}
