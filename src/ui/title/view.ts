import { html, nothing, type TemplateResult } from "lit";
import type { Screen } from "../../flow/screens.ts";
import { type MenuButton, menuButton, type MenuShell } from "../parts/diamond-menu.ts";
import { stepWithArrows } from "../parts/menu-input.ts";

export interface TitleProps extends MenuShell {
  readonly screen: Screen;
  /** The line under Continue, once it is known. */
  readonly current: string | null;
  readonly readyOffline: boolean;
  /** The button whose sequence is running. */
  readonly busy?: MenuButton | undefined;
  choose(button: MenuButton): void;
  install(): void;
}

function continues({ on_click }: MenuButton): boolean {
  return on_click.some(({ effect }) => effect === "continue");
}

/** The ways to play are listed large, and the other buttons small beneath them. */
function isWayToPlay(button: MenuButton): boolean {
  return button.about !== undefined || continues(button);
}

function lineUnder({ flow, text, current }: TitleProps, button: MenuButton): string | undefined {
  if (button.about) return text.say(button.about);
  // The line holds its place while it is empty, so that the menu doesn't move when it is filled.
  return continues(button) && flow.holds(button.enabled_if) ? (current ?? "\u00a0") : undefined;
}

function choice(props: TitleProps, button: MenuButton, first: boolean): TemplateResult {
  const line = lineUnder(props, button);
  const id = `about-${button.text}`;
  return html`<div class=${line ? "lined" : nothing}>
    ${menuButton(props, button, {
      first,
      busy: button === props.busy,
      describedBy: line && id,
      choose: () => props.choose(button),
    })}
    ${line ? html`<p id=${id}>${line}</p>` : nothing}
  </div>`;
}

/** The title's markup. The build also runs this in Node, so it may use nothing but its argument. */
export function titleView(props: TitleProps): TemplateResult {
  const { screen, flow, text, readyOffline, install } = props;
  const buttons = (screen.elements ?? []).filter((element) => element.type === "button");
  const first = buttons.find((it) => continues(it) && flow.holds(it.enabled_if)) ?? buttons[0];
  const list = (some: readonly MenuButton[]): TemplateResult[] =>
    some.map((button) => choice(props, button, button === first));
  return html`
    <div class="air"></div>
    <div class="page">
      <header>
        <p class="kicker">${text.say("title-kicker")}</p>
        <h1>${text.say("game-name")}</h1>
        <p class="tagline">${text.say("title-tagline")}</p>
      </header>
      <nav @keydown=${stepWithArrows}>
        <div class="ways">${list(buttons.filter(isWayToPlay))}</div>
        <div class="others">${list(buttons.filter((button) => !isWayToPlay(button)))}</div>
      </nav>
      <footer>
        <p class="kicker">
          v${APP_VERSION}${readyOffline ? ` · ${text.say("title-offline")}` : nothing}
        </p>
        <p class="kicker keys">${text.say("title-keys")}</p>
        ${
          flow.holds("can_install")
            ? html`<button class="button" @click=${install}>${text.say("title-install")}</button>`
            : nothing
        }
      </footer>
    </div>
  `;
}
