import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Screen } from "../../flow/screens.ts";
import { deepFocused } from "../deep.ts";
import { Part } from "../part.ts";
import { diamondMenu, menuButton } from "../parts/diamond-menu.ts";
import { placeName } from "../place-name.ts";
import { base } from "../styles.ts";

const EMBERS = 14;

function ember(): HTMLElement {
  const made = document.createElement("i");
  made.style.setProperty("--across", `${45 + Math.random() * 50}%`);
  made.style.setProperty("--drift", `${Math.random() * 24 - 18}vmin`);
  made.style.setProperty("--life", `${7 + Math.random() * 4}s`);
  made.style.setProperty("--born", `${Math.random() * -11}s`);
  return made;
}

/** The menu over the stage's vista. Its embers, glow and vignette need no stage. */
@customElement("title-screen")
export class TitleScreen extends Part {
  screen!: Screen;
  #first: HTMLElement | null | undefined;

  static override styles = [
    base,
    diamondMenu,
    css`
      .air,
      .air::after,
      .page {
        position: absolute;
        inset: 0;
      }
      .air {
        background:
          linear-gradient(0deg, #150a1cd8 24.5rem, transparent 27.5rem),
          radial-gradient(130% 90% at 55% 42%, transparent 50%, #150a1c99);
      }
      .air::after {
        content: "";
        inset: 70% 0 0 25%;
        background: radial-gradient(60% 100% at 68% 100%, #e2552f77, transparent);
        animation: glow calc(var(--motion) * 6s) ease-in-out infinite;
      }
      i {
        position: absolute;
        bottom: -1rem;
        left: var(--across);
        width: 16px;
        height: 16px;
        background: radial-gradient(closest-side, #ffe2a8 14%, #ff8a3c66 30%, transparent);
        animation: rise calc(var(--motion) * var(--life)) linear var(--born) infinite;
      }
      .page {
        display: grid;
        grid-template: auto 1fr auto / minmax(0, 1fr);
        padding: max(100vh / 6 - 5rem, 0.75rem, env(safe-area-inset-top))
          max(7vw, env(safe-area-inset-right)) max(0.5rem, env(safe-area-inset-bottom))
          max(7vw, env(safe-area-inset-left));
        overflow: hidden auto;
        visibility: var(--uncovered, visible);
      }
      h1 {
        font-size: min(13.3vw, 11vh, 6rem);
        line-height: 1.1;
      }
      h1::after {
        content: "";
        display: block;
        width: 2.4em;
        height: 2px;
        margin: 0.16em 0;
        background: linear-gradient(90deg, var(--gold), transparent);
      }
      .tagline {
        font-size: min(1.125rem, 4.6vw);
      }
      nav {
        align-self: end;
        justify-self: start;
      }
      .choice {
        width: auto;
        padding-right: 1.5rem;
      }
      #journey {
        margin: -4px 0 0 1.4rem;
        letter-spacing: 0.08em;
        pointer-events: none;
      }
      footer {
        display: flex;
        gap: 1rem;
        align-items: center;
        justify-content: space-between;
        min-height: 1.75rem;
      }
      footer .kicker {
        color: var(--muted);
        letter-spacing: 0.08em;
      }
      .keys {
        display: none;
        margin-left: auto;
      }
      footer .button {
        min-height: 44px;
        margin-top: -1rem;
        color: var(--gold);
      }
      @media (min-width: 700px) {
        .air {
          background:
            linear-gradient(90deg, #150a1cd8, #150a1c88 30%, transparent 55%),
            radial-gradient(90% 110% at 60% 40%, transparent 50%, #150a1cc0);
        }
        nav {
          align-self: center;
          min-width: 16rem;
        }
        .tagline {
          font-size: 1.25rem;
        }
        @media (any-hover: hover) {
          .keys {
            display: block;
          }
        }
      }
      @media (min-width: 480px) and (max-height: 560px) {
        .air {
          background: linear-gradient(90deg, #150a1cd8, #150a1cb0 50%, transparent 68%);
        }
        nav {
          columns: 2;
          width: min(100%, 32rem);
        }
        nav div {
          break-inside: avoid;
        }
      }
      @keyframes glow {
        50% {
          opacity: 0.5;
        }
      }
      @keyframes rise {
        to {
          opacity: 0;
          transform: translate(var(--drift), -75vh) scale(0.5);
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { flow, readyOffline } = this.shell;
    const card = this.#journeyCard();
    const buttons = (this.screen.elements ?? []).filter((element) => element.type === "button");
    const choices = buttons.map((button, index) => {
      const continues = !!card && button.enabled_if === "has_save";
      const first = flow.holds("has_save") ? button.enabled_if === "has_save" : index === 0;
      return html`<div>
        ${menuButton(this.shell, button, { first, describedBy: continues ? "journey" : undefined })}
        ${continues ? html`<p id="journey" class="kicker">${card}</p>` : nothing}
      </div>`;
    });
    return html`
      <div class="air"></div>
      <div class="page">
        <header>
          <p class="kicker">${this.say("title-kicker")}</p>
          <h1>${this.say("game-name")}</h1>
          <p class="tagline">${this.say("title-tagline")}</p>
        </header>
        <nav @keydown=${this.#step}>${choices}</nav>
        <footer>
          <p class="kicker">
            v${APP_VERSION}${readyOffline.value ? ` · ${this.say("title-offline")}` : nothing}
          </p>
          <p class="kicker keys">${this.say("title-keys")}</p>
          ${
            flow.holds("can_install")
              ? html`<button class="button" @click=${() => flow.act("install")}>
                  ${this.say("title-install")}
                </button>`
              : nothing
          }
        </footer>
      </div>
    `;
  }

  override firstUpdated(): void {
    // The menu takes input first.
    setTimeout(() =>
      this.renderRoot.querySelector(".air")?.append(...Array.from({ length: EMBERS }, ember)),
    );
  }

  /** A save that is found late takes the diamond from New Game, as it would have from the start. */
  override updated(): void {
    const first = this.renderRoot.querySelector<HTMLElement>("[autofocus]");
    if (this.#first === deepFocused()) first?.focus({ preventScroll: true });
    this.#first = first;
  }

  /** The title answers its own arrows, since it takes input before the devices have loaded. */
  #step(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>(".choice:enabled")];
    buttons.at((buttons.indexOf(event.target as HTMLElement) + by) % buttons.length)?.focus();
  }

  #journeyCard(): string | null {
    const { saves, text } = this.shell;
    const journey = saves.latest.value;
    if (!journey) return null;
    // The menu takes input without waiting for the names of places.
    void text.need(["places", "menus"]);
    if (!text.has(`biome-${journey.biome}`) || !text.has("title-journey")) return " ";
    return this.say("title-journey", {
      biome: placeName(text, journey),
      level: journey.build.level,
      km: journey.distance / 1000,
    });
  }
}
