import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { paletteOf } from "../../look/palettes.ts";
import { NO_INSETS } from "../../play/layout.ts";
import { wardenName } from "../../text/describe/foes.ts";
import { boutLine } from "../duel/wording.ts";
import { rhythmStyles } from "../game/fight/intent.ts";
import type { MakerController } from "../maker/controller.ts";
import type { Making } from "../maker/making.ts";
import { namePage } from "../maker/name-page.ts";
import { drum, keptLine, rhythmsPage, rhythmsPrompt } from "../maker/rhythms-page.ts";
import { makerStyles } from "../maker/styles.ts";
import { Part } from "../part.ts";
import { CROSS_ICON, icon } from "../parts/icon.ts";
import { base } from "../styles.ts";

export const words = ["maker", "duel", "wardens", "rules", "places", "share"];

/** Be the Warden: the hero stands on the stage at a Warden's size, and strikes as the player taps. */
@customElement("warden-maker-screen")
export class WardenMakerScreen extends Part {
  #maker!: MakerController;
  #stopPerforming: (() => void) | undefined;
  #page: string | undefined;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  static override styles = [base, rhythmStyles, makerStyles];

  protected override async scheduleUpdate(): Promise<void> {
    this.#maker ??= await this.shell.maker();
    await super.scheduleUpdate();
  }

  override render(): TemplateResult | typeof nothing {
    const maker = this.#maker;
    const { drafts } = maker;
    const draft = drafts.draft.value;
    if (!draft) return nothing;
    const making = { part: this, drafts, maker, draft };
    const { ink, mid } = paletteOf(draft.land);
    const page = maker.page.value;
    const hit = drum(making);
    return html`<div class="screen" style=${styleMap({ "--ground": ink, "--sky": mid })}>
      <header role="none">
        <div>
          <p class="kicker">${this.say(draft.answer ? "duel-reply" : "be-the-warden")}</p>
          <h1>${wardenName(this.shell.text, draft.manner.name)}</h1>
        </div>
        <button aria-label=${this.say("maker-leave")} @click=${() => this.shell.flow.act("back")}>
          ${icon(CROSS_ICON)}
        </button>
      </header>
      <button
        class="sky"
        aria-label=${this.say("maker-strike")}
        aria-describedby="said"
        ?autofocus=${page === "rhythms"}
        data-repeats="blow"
        data-silent
        @pointerdown=${hit}
        @pointerup=${hit}
        @pointerleave=${hit}
        @keydown=${hit}
        @keyup=${hit}
        @click=${hit}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        ${this.#inSky(making)}
      </button>
      <div class="dock">
        <p id="said" class="said" role="status">${this.#said(making)}</p>
        ${keyed(page, page === "rhythms" ? rhythmsPage(making) : namePage(making))}
      </div>
    </div>`;
  }

  override updated(): void {
    const sky = this.renderRoot.querySelector(".sky");
    if (!sky) return;
    this.#stopPerforming ??= this.#maker.perform();
    this.#resizes.observe(sky);
    // The button that turned the page has gone, and with it the focus.
    const page = this.#maker.page.peek();
    if (this.#page && this.#page !== page)
      this.renderRoot.querySelector<HTMLElement>("[autofocus]")?.focus();
    this.#page = page;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#stopPerforming?.();
    this.#stopPerforming = undefined;
    this.shell.layout.insets.value = NO_INSETS;
  }

  /** The greeting once there is one to choose, and before that a sign that the sky takes taps. */
  #inSky({ maker, draft }: Making): TemplateResult | typeof nothing {
    if (maker.page.value === "rhythms")
      return maker.sparring.flurry.value
        ? nothing
        : html`<span class="beckon display">${this.say("maker-strike.beckon")}</span>`;
    const greeting = this.say(`greeting-${draft.manner.greeting}`);
    return html`${keyed(greeting, html`<span class="greeting display">${this.say("maker-greeting", { greeting })}</span>`)}`;
  }

  /** A screen reader is also told of what the stage and the heading show. */
  #said(making: Making): TemplateResult {
    const { maker, draft } = making;
    const { text } = this.shell;
    const { name, greeting } = draft.manner;
    const [unseen, seen] =
      maker.page.value === "rhythms"
        ? [keptLine(making), rhythmsPrompt(making)]
        : [
            this.say("say-named", {
              name: wardenName(text, name),
              does: this.say(`greeting-${greeting}`),
            }),
            draft.toBeat
              ? this.say("maker-mark", { mark: boutLine(text, draft.toBeat) })
              : this.say("maker-mark.none"),
          ];
    return html`<span class="unseen">${unseen}</span> <span>${seen}</span>`;
  }

  #measure(): void {
    const whole = this.getBoundingClientRect();
    const sky = this.renderRoot.querySelector(".sky")?.getBoundingClientRect() ?? whole;
    this.shell.layout.insets.value = {
      top: Math.round(sky.top),
      right: Math.round(whole.right - sky.right),
      bottom: Math.round(whole.bottom - sky.bottom),
    };
  }
}
