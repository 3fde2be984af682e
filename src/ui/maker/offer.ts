import { html, type TemplateResult } from "lit";
import { ICONS } from "../../look/icons.ts";
import type { Part } from "../part.ts";
import { icon } from "../parts/icon.ts";

/** The way into the maker, for a screen that has a `make_warden` action. */
export function makerButton(part: Part): TemplateResult {
  return html`<button class="button maker" @click=${() => part.shell.flow.act("make_warden")}>
    ${icon(ICONS.warden)}${part.say("be-the-warden")}
  </button>`;
}
