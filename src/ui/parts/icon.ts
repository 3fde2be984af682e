import { html, type TemplateResult } from "lit";
import type { Icon } from "../../look/icons.ts";

/** It is decoration: the words beside it carry the meaning. */
export function icon(shape: Icon): TemplateResult {
  return typeof shape === "string"
    ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${shape} /></svg>`
    : html`<svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
        <path d=${shape.filled} fill="currentColor" stroke="none" />
      </svg>`;
}
