import { html, type TemplateResult } from "lit";

/** A stroked outline on a 24-unit square. It is decoration: the words beside it carry the meaning. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
