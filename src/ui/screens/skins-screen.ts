import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { SKINS } from "../../look/skins.ts";
import { wearing } from "../../sim/queries.ts";
import { describeAchievement } from "../../text/describe/achievements.ts";
import { ContentPart } from "../content-part.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { base } from "../styles.ts";

export const words = ["menus", "records", "achievements"];

/** Choosing a skin that is owned wears it. One that isn't can still be looked at. */
@customElement("skins-screen")
export class SkinsScreen extends ContentPart {
  @state() private previewed: string | undefined;

  static override styles = [
    base,
    css`
      .page {
        display: grid;
        gap: 0.625rem;
      }
      stage-picture {
        height: clamp(8rem, 32vh, 20rem);
        border-radius: 12px;
      }
      ul {
        display: grid;
        gap: 0.375rem;
      }
      .card {
        display: grid;
        grid-template-columns: 1fr auto;
        gap: 0 0.5rem;
        align-items: baseline;
        width: 100%;
        padding-block: 0.375rem;
        text-align: left;
      }
      .muted {
        grid-column: 1 / -1;
        font-size: 0.9375rem;
      }
      .locked {
        border-style: dashed;
      }
      .locked .kicker {
        color: var(--muted);
      }
      @media (min-width: 600px) {
        screen-dialog {
          --dialog-width: 46rem;
        }
        .page {
          grid-template-columns: 1fr 1fr;
        }
        stage-picture {
          position: sticky;
          top: 0;
          height: min(100%, 50vh);
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { flow, game, saves } = this.shell;
    const build = game.value?.shown.value.hero.build ?? saves.latest.value?.build ?? null;
    const shown = this.previewed ?? saves.profile.value.skin;
    return html`<screen-dialog heading=${this.say("skins-heading")}>
      <div class="page">
        <stage-picture .subject=${{ hero: { build, skin: shown } }}></stage-picture>
        <ul>
          ${[null, ...SKINS].map((skin) => html`<li>${this.#choice(skin, skin === shown)}</li>`)}
        </ul>
      </div>
      <button slot="footer" class="button" @click=${() => flow.act("redeem")}>
        ${this.say("skins-redeem")}
      </button>
    </screen-dialog>`;
  }

  #choice(skin: string | null, shown: boolean): TemplateResult {
    const { saves } = this.shell;
    const { skins, skin: worn } = saves.profile.value;
    const locked = skin !== null && !skins.includes(skin);
    const choose = async (): Promise<void> => {
      if (!locked) await saves.changeProfile((profile) => wearing(profile, skin));
      this.previewed = locked ? skin : undefined;
    };
    const standing = locked ? "skins-locked" : skin === worn && "skins-worn";
    return html`<button
      class="card ${shown ? "chosen" : ""} ${locked ? "locked" : ""}"
      aria-pressed=${shown}
      @click=${choose}
    >
      <span class="display">${this.say(`skin-${skin ?? "none"}`)}</span>
      <span class="kicker">${standing ? this.say(standing) : ""}</span>
      <span class="muted">
        ${locked ? this.#wayTo(skin) : this.say(`skin-${skin ?? "none"}.look`)}
      </span>
    </button>`;
  }

  #wayTo(skin: string): string {
    const [id] = Object.entries(this.content.achievements).find(([, it]) => it.skin === skin) ?? [];
    return id ? describeAchievement(this.shell.text, this.content, id) : this.say("skins-by-demo");
  }
}
