import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { wearing } from "../../sim/queries.ts";
import type { Content, Phase } from "../../sim/types/index.ts";
import { PRIZE_CODE, PRIZE_SKIN } from "../demo/prize.ts";
import { makerCard, makerCardStyles } from "../maker/offer-card.ts";
import { Part } from "../part.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { share, SHARE_ICON } from "../share.ts";
import { base } from "../styles.ts";

export const words = ["demo", "share", "foes"];

/** The legs whose Wardens are shown as what lies ahead. */
const GLIMPSES = [2, 4, 10];

/** Won or lost, the demo ends on its prize and the ways to go on. */
@customElement("demo-end-screen")
export class DemoEndScreen extends Part {
  /** Kept, since Fight again starts a new game while the card is still up. */
  #ending: Phase | undefined;

  static override styles = [
    base,
    makerCardStyles,
    css`
      .prize {
        display: grid;
        grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
        gap: 0.875rem;
        align-items: center;
      }
      stage-picture {
        aspect-ratio: 5 / 6;
        border-radius: 10px;
      }
      .prize stage-picture {
        max-height: 13rem;
        width: 100%;
        outline: 1px solid var(--gold);
      }
      .prize h2 {
        margin: 0.125rem 0 0.375rem;
        font-size: 1.375rem;
      }
      code {
        display: inline-block;
        margin-top: 0.25rem;
        padding: 0.125rem 0.5rem;
        border: 1px dashed var(--gold);
        border-radius: 6px;
        font: 0.9375rem var(--mono);
        -webkit-user-select: all;
        user-select: all;
      }
      .ahead {
        margin: 1rem 0 0.375rem;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 0.5rem;
        margin-bottom: 0.5rem;
      }
      .ways {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      .ways button {
        flex: 1 1 auto;
        padding-inline: 0.5rem;
      }
      .ways .primary {
        flex-basis: 100%;
        font-size: 1.125rem;
      }
      /* Where there is the height, the prize is the card's poster. */
      @media (min-height: 47em) {
        .prize {
          grid-template-columns: minmax(0, 1fr);
          gap: 0.625rem;
          text-align: center;
        }
        .prize stage-picture {
          height: clamp(9rem, min(100dvh, 50rem) - 41.5rem, 15rem);
          max-height: none;
          aspect-ratio: auto;
          box-shadow: 0 0 1.25rem #f2b85a55;
        }
        .prize .muted {
          display: inline;
          font-size: 0.875rem;
        }
      }
      @media (max-width: 22.5em) {
        .ways .icon {
          display: none;
        }
      }
      @media (max-height: 480px) {
        .ways .maker {
          flex: 1 1 14rem;
        }
        .ways .primary {
          flex-basis: auto;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { flow, game } = this.shell;
    const phase = (this.#ending ??= game.peek()?.state.peek().phase);
    const outcome = phase?.kind === "ended" ? phase.outcome : "lost";
    return html`<screen-dialog
      no-back
      heading=${this.say(`demo-${outcome}`)}
      kicker=${this.say("game-name")}
    >
      <div class="prize">
        <stage-picture .subject=${{ hero: { build: null, skin: PRIZE_SKIN } }}></stage-picture>
        <div>
          <p class="kicker">${this.say(`demo-${outcome}.prize`)}</p>
          <h2>${this.say("demo-earned")}</h2>
          <p class="muted">${this.say("demo-code")}</p>
          <code>${PRIZE_CODE}</code>
        </div>
      </div>
      ${game.value ? this.#ahead(game.value.content) : nothing}
      <div slot="footer" class="ways">
        ${makerCard(this)}
        <button class="button primary" autofocus @click=${this.#keepPlaying}>
          ${this.say("demo-keep-playing")}
        </button>
        ${flow.holds("can_install") ? html`<button class="button" @click=${this.#install}>${this.say("demo-install")}</button>` : nothing}
        <button class="button" @click=${this.#fightAgain}>${this.say("demo-again")}</button>
        <button class="button" @click=${() => this.#share(outcome)}>
          ${icon(SHARE_ICON)}${this.say("share")}
        </button>
      </div>
    </screen-dialog>`;
  }

  #ahead({ route, biomes, bases }: Content): TemplateResult {
    const counts = {
      lands: Object.keys(biomes).length,
      wardens: route.length,
      items: Object.keys(bases).length,
    };
    const pictures = route
      .filter((_, leg) => GLIMPSES.includes(leg))
      .map(
        (place) =>
          html`<li>
            <stage-picture
              role="img"
              aria-label=${this.say(`foe-${place.warden}`)}
              .subject=${{ place, foe: place.warden }}
            ></stage-picture>
          </li>`,
      );
    return html`<h2 class="kicker ahead">${this.say("demo-ahead")}</h2>
      <ul>
        ${pictures}
      </ul>
      <p>${this.say("demo-ahead.text", counts)}</p>`;
  }

  async #keepPlaying(): Promise<void> {
    await this.shell.saves.changeProfile((profile) => wearing(profile, PRIZE_SKIN));
    await this.shell.flow.act("keep_playing");
  }

  #install(): Promise<void> {
    const { install, flow } = this.shell;
    return install.route.peek() === "prompt" ? install.prompt() : flow.act("install");
  }

  async #fightAgain(): Promise<void> {
    const demo = await this.shell.demo();
    await demo.start();
    await this.shell.flow.act("again");
    demo.charge();
  }

  async #share(outcome: string): Promise<void> {
    await share(this.shell, [this.say(`demo-${outcome}.message`)], (await this.shell.demo()).link);
  }
}
