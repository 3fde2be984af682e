import { html, type TemplateResult } from "lit";
import { ELEMENT_ICONS, type Icon, ICONS } from "../../look/icons.ts";
import { COLOURS, ELEMENT_COLOURS } from "../../look/tokens.ts";
import type { Element } from "../../sim/types/index.ts";
import { icon } from "../parts/icon.ts";

/** An icon in its colour. */
export interface Sign {
  readonly path: Icon;
  readonly tone: string;
}

export const SIGNS = {
  gold: { path: ICONS.coins, tone: COLOURS.gold },
  gems: { path: ICONS.gem, tone: COLOURS.ice },
  flame: { path: ICONS.campfire, tone: COLOURS.gold },
  shield: { path: ICONS.shield, tone: COLOURS.ice },
  health: { path: ICONS.heart, tone: COLOURS.rose },
  warden: { path: ICONS.warden, tone: COLOURS.rose },
  companion: { path: ICONS.paw, tone: COLOURS.leaf },
  stolen: { path: ICONS.feather, tone: COLOURS.ice },
  plain: { path: ICONS.star, tone: COLOURS.gold },
} satisfies Record<string, Sign>;

export function elementSign(element: Element | undefined): Sign {
  return element ? { path: ELEMENT_ICONS[element], tone: ELEMENT_COLOURS[element] } : SIGNS.plain;
}

/** A style, as a string: Lit skips one that is unchanged, where `styleMap` would set it at every render. */
export function toned(tone: string): string {
  return `--tone: ${tone}`;
}

/** A sign with a figure beside it, already in the language's format. `label` is said in its place. */
export function count({ path, tone }: Sign, figure = "", label = ""): TemplateResult {
  return html`<span class="count" style=${toned(tone)} aria-hidden="true"
      >${icon(path)}${figure}</span
    >${label && html`<span class="unseen">${label}</span>`}`;
}

/** A bar. It is decoration: its figure is always given in words nearby. */
export function meter(value: number, most: number, look = ""): TemplateResult {
  const share = Math.min(1, value / most);
  return html`<span class="meter ${look}" style="--share: ${share}"></span>`;
}

/** Short facts on one line. Those that don't apply are passed as anything falsy. */
export function facts(...parts: (string | false | 0 | null | undefined)[]): string {
  return parts.filter(Boolean).join("\u00a0· ");
}
