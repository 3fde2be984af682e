import { EMBLEMS } from "../../src/look/emblems/all.ts";
import { emblem, type EmblemKind } from "../../src/look/emblems/emblem.ts";
import { COLOURS } from "../../src/look/tokens.ts";
import type { Photographer } from "./photographer.ts";

/** As on a card, and as in a row. */
const SIZES = [48, 20];

function figure(kind: EmblemKind, id: string): string {
  const path = `<path d="${emblem(kind, id)?.filled}" fill="${COLOURS.gold}" />`;
  const pictures = SIZES.map((size) => `<svg width="${size}" viewBox="0 0 48 48">${path}</svg>`);
  return `<div>${pictures.join(" ")}<br>${id}</div>`;
}

export async function shootEmblems(photographer: Photographer): Promise<void> {
  const figures = (Object.keys(EMBLEMS) as EmblemKind[]).flatMap((kind) =>
    Object.keys(EMBLEMS[kind]).map((id) => figure(kind, id)),
  );
  await photographer.page.goto("about:blank");
  await photographer.page.setContent(`<style>
    body { display: grid; grid-template-columns: repeat(15, 1fr); gap: 12px;
      background: ${COLOURS.ground}; color: ${COLOURS.muted}; font: 11px monospace; }
  </style>${figures.join("")}`);
  await photographer.shoot("boons, keepsakes, Wardens' moves and perks");
}
