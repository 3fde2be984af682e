import { html, nothing, type TemplateResult } from "lit";
import type { Screen } from "../../flow/screens.ts";
import { type MenuButton, menuButton, type MenuShell } from "../parts/diamond-menu.ts";
import { stepWithArrows } from "../parts/menu-input.ts";

export interface TitleProps extends MenuShell {
  readonly screen: Screen;
  /** The line under Continue, once it is known. */
  readonly journey: string | null;
  readonly readyOffline: boolean;
  /** The button whose sequence is running. */
  readonly busy?: MenuButton | undefined;
  choose(button: MenuButton): void;
  install(): void;
}

function choice(props: TitleProps, button: MenuButton, index: number): TemplateResult {
  const hasSave = props.flow.holds("has_save");
  const continues = hasSave && button.enabled_if === "has_save";
  return html`<div>
    ${menuButton(props, button, {
      first: hasSave ? continues : index === 0,
      busy: button === props.busy,
      describedBy: continues ? "journey" : undefined,
      choose: () => props.choose(button),
    })}
    ${
      // The line holds its place while it is empty, so that the menu doesn't move when it is filled.
      continues ? html`<p id="journey" class="kicker">${props.journey ?? "\u00a0"}</p>` : nothing
    }
  </div>`;
}

/** The title's markup. The build also runs this in Node, so it may use nothing but its argument. */
export function titleView(props: TitleProps): TemplateResult {
  const { screen, flow, text, readyOffline, install } = props;
  const buttons = (screen.elements ?? []).filter((element) => element.type === "button");
  return html`
    <div class="air"></div>
    <div class="page">
      <header>
        <p class="kicker">${text.say("title-kicker")}</p>
        <h1>${text.say("game-name")}</h1>
        <p class="tagline">${text.say("title-tagline")}</p>
      </header>
      <nav @keydown=${stepWithArrows}>${buttons.map((it, index) => choice(props, it, index))}</nav>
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
