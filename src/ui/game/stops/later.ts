// The stops that the demo never reaches, the Walkers' meter, and speech. They load as one piece, as play begins.

import { html, type TemplateResult } from "lit";
import type { Phase } from "../../../sim/types/index.ts";
import "../fight/walker-meter.ts";
import "../speech/speech-line.ts";
import "./campfire-stop.ts";
import "./crossroads-stop.ts";
import "./fork-stop.ts";
import "./full-bag-stop.ts";
import "./reward-stop.ts";
import "./shrine-stop.ts";
import "./tale-stop.ts";
import "./trader-stop.ts";
import "./triumph-stop.ts";

export { tellOfLoot } from "../gear/loot-lines.ts";

export const words = ["items", "tales", "travellers", "story", "gear", "stops", "build", "walkers"];

export const speechLine = html`<speech-line></speech-line>`;

const STOPS: Partial<Record<Phase["kind"], TemplateResult>> = {
  reward: html`<reward-stop></reward-stop>`,
  fullBag: html`<full-bag-stop></full-bag-stop>`,
  triumph: html`<triumph-stop></triumph-stop>`,
  crossroads: html`<crossroads-stop></crossroads-stop>`,
  fork: html`<fork-stop></fork-stop>`,
  campfire: html`<campfire-stop></campfire-stop>`,
  shrine: html`<shrine-stop></shrine-stop>`,
  tale: html`<tale-stop></tale-stop>`,
  told: html`<tale-stop></tale-stop>`,
  trader: html`<trader-stop></trader-stop>`,
};

export function stopFor(phase: Phase["kind"]): TemplateResult | undefined {
  return STOPS[phase];
}
