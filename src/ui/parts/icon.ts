import { html, type TemplateResult } from "lit";
import type { Icon } from "../../look/icons.ts";

export const CROSS_ICON = "M6 6l12 12M18 6L6 18";
export const BACK_ICON = "M14 5l-7 7 7 7";

/** It is decoration: the words beside it carry the meaning. */
export function icon(shape: Icon): TemplateResult {
  return typeof shape === "string"
    ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${shape} /></svg>`
    : html`<svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
        <path d=${shape.filled} fill="currentColor" stroke="none" />
      </svg>`;
}
