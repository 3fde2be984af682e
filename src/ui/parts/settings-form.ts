import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../../settings/languages.ts";
import { SECTIONS, type Setting, type SettingName } from "../../settings/schema.ts";
import { sections } from "../list-styles.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { confirm } from "./confirm.ts";
import "./device-readout.ts";
import { optionRow, options } from "./option-row.ts";

type Kind<Name> = Extract<Setting, { kind: Name }>;

/** A language is listed in its own words, so that its readers can find it from any other. */
function ownName(option: string | number): TemplateResult | undefined {
  const language = LANGUAGES.find((known) => known === option);
  return language && html`<span lang=${language}>${LANGUAGE_NAMES[language]}</span>`;
}

/** One control for each entry of the schema. A change is applied as it is made. */
@customElement("settings-form")
export class SettingsForm extends Part {
  static override styles = [
    base,
    sections,
    options,
    css`
      .setting {
        padding: 0.375rem 0;
      }
      .line {
        display: flex;
        gap: 0.75rem;
        align-items: center;
        justify-content: space-between;
        width: 100%;
        font-size: 1.125rem;
        text-align: left;
      }
      .hint {
        display: block;
        color: var(--muted);
        font-size: 0.9375rem;
      }
      .figure {
        color: var(--gold);
        white-space: nowrap;
      }
      .lever {
        flex: none;
        width: 48px;
        padding: 3px;
        border: 1px solid var(--muted);
        border-radius: 14px;
      }
      .lever::before {
        content: "";
        display: block;
        width: 20px;
        height: 20px;
        border: 10px solid var(--muted);
        border-radius: 50%;
        transition: translate calc(var(--motion) * 120ms);
      }
      [aria-checked="true"] .lever {
        border-color: var(--gold);
        background: var(--gold);
      }
      [aria-checked="true"] .lever::before {
        border-color: var(--ground);
        translate: 20px;
      }
      input {
        display: block;
        width: 100%;
        height: 44px;
        margin: 0;
        accent-color: var(--gold);
        cursor: pointer;
        touch-action: pan-y;
      }
      .button {
        width: 100%;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      ${Object.entries(SECTIONS).map(
        ([section, settings]) => html`
          <h2 class="kicker">${this.say(`settings-${section}`)}</h2>
          ${Object.entries<Setting>(settings).map(
            ([name, setting]) =>
              html`<div class="setting">${this.#control(name as SettingName, setting)}</div>`,
          )}
        `,
      )}
      <h2 class="kicker">${this.say("readout-heading")}</h2>
      <device-readout></device-readout>
      <h2 class="kicker">${this.say("settings-more")}</h2>
      <div class="options">
        ${this.#link("redeem", this.say("skins-redeem"))}
        <button class="button danger" @click=${this.#reset}>${this.say("settings-reset")}</button>
      </div>
    `;
  }

  #control(name: SettingName, setting: Setting): TemplateResult {
    if (setting.kind === "choice") return this.#choice(name, setting);
    if (setting.kind === "range") return this.#range(name, setting);
    if (setting.kind === "switch") return this.#switch(name);
    return this.#link("keys", this.say(`setting-${name}`));
  }

  #choice(name: SettingName, setting: Kind<"choice">): TemplateResult {
    const label = this.say(`setting-${name}`);
    return html`
      <p class="line">${label}</p>
      ${optionRow({
        label,
        all: setting.options,
        chosen: this.shell.settings.values.value[name],
        nameOf: (option) => ownName(option) ?? this.say(`option-${name}-${option}`),
        choose: (option) => this.shell.settings.change({ [name]: option }),
      })}
      ${this.#hint(name)}
    `;
  }

  #range(name: SettingName, { least, most, step }: Kind<"range">): TemplateResult {
    const { values, timingOffset } = this.shell.settings;
    // The offset's slider shows the one in force, so a correction by hand starts from what was learnt.
    const value = name === "timingOffset" ? timingOffset.value : Number(values.value[name]);
    const figure = this.say(`setting-${name}.figure`, { value });
    const slide = ({ target }: Event): void =>
      this.shell.settings.change({ [name]: (target as HTMLInputElement).valueAsNumber });
    return html`
      <p class="line">
        <label for=${name}>${this.say(`setting-${name}`)}</label>
        <span class="figure" aria-hidden="true">${figure}</span>
      </p>
      ${this.#hint(name)}
      <input
        id=${name}
        type="range"
        min=${least}
        max=${most}
        step=${step}
        aria-valuetext=${figure}
        .value=${String(value)}
        @input=${slide}
      />
      ${name === "earLag" ? this.#link("calibrate", this.say("calibration-heading")) : nothing}
    `;
  }

  #switch(name: SettingName): TemplateResult {
    const on = this.shell.settings.values.value[name] === true;
    return html`
      <button
        class="line"
        role="switch"
        aria-checked=${on}
        @click=${() => this.shell.settings.change({ [name]: !on })}
      >
        ${this.say(`setting-${name}`)}<span class="lever"></span>
      </button>
      ${this.#hint(name)}
    `;
  }

  #link(action: string, label: string): TemplateResult {
    return html`<button class="button" @click=${() => this.shell.flow.act(action)}>
      ${label}
    </button>`;
  }

  #hint(name: SettingName): TemplateResult | typeof nothing {
    const id = `setting-${name}.hint`;
    const { values, lag } = this.shell.settings;
    if (!this.shell.text.has(id)) return nothing;
    const value = values.value[name];
    const facts = { ...(typeof value === "string" && { value }), lag: lag.value.offset };
    return html`<p class="hint">${this.say(id, facts)}</p>`;
  }

  async #reset(): Promise<void> {
    const agreed = await confirm(this, {
      heading: this.say("settings-reset.question"),
      text: this.say("settings-reset.warning"),
      yes: this.say("settings-reset.yes"),
    });
    if (agreed) this.shell.settings.reset();
  }
}
