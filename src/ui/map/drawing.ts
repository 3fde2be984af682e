import { html, nothing, svg, type TemplateResult } from "lit";
import { type Palette, paletteOf } from "../../look/palettes.ts";
import { COLOURS } from "../../look/tokens.ts";
import type { Stretch } from "../../sim/types/index.ts";
import {
  cellSize,
  type Chart,
  firstPart,
  FOREGROUND,
  gateOf,
  pathOf,
  roadTo,
  shoreOf,
} from "./chart.ts";
import { TERRAIN } from "./terrain.ts";

export interface Progress {
  /** The land that the hero is in, and the share of its road that is behind. */
  readonly land: number;
  readonly share: number;
  /** On the second visits. */
  readonly late: boolean;
}

/** Across its land from the middle, and its size, for each thing on a skyline. */
const SKYLINE = [
  [-0.4, 0.75],
  [-0.27, 1.15],
  [0.28, 1.05],
  [0.41, 0.7],
] as const;
/** The second visits' road runs beside the first. */
const BESIDE = "translate(0 6)";

/** `low` is how far down the land its horizon lies. */
function sky(land: number, { zenith, mid, horizon }: Palette, low: number): TemplateResult {
  return svg`<linearGradient id="sky-${land}" x2="0" y2=${low}>
    <stop stop-color=${zenith} /><stop offset=".5" stop-color=${mid} />
    <stop offset=".9" stop-color=${horizon} />
  </linearGradient>`;
}

function drawLand(chart: Chart, land: number, biome: string, palette: Palette): TemplateResult {
  const cell = cellSize(chart);
  const { x, y } = gateOf(chart, land);
  const shore = shoreOf(chart, land);
  const scale = Math.min(cell.x / 90, cell.y / 105);
  const hills = `M${x - cell.x} ${y}q${cell.x / 2} -14 ${cell.x} -2t${cell.x} -6v${cell.y}h${-2 * cell.x}z`;
  return svg`${sky(land, palette, 1 - FOREGROUND / cell.y)}
    <clipPath id="shore-${land}"><path d=${shore} /></clipPath>
    <path d=${shore} fill="url(#sky-${land})" />
    <g clip-path="url(#shore-${land})" fill=${palette.ink}>
      <path d=${hills} transform="translate(${2 * x} -13) scale(-1 1)" opacity=".3" />
      <path d=${hills} />
      ${SKYLINE.map(
        ([across, size]) =>
          svg`<path d=${TERRAIN[biome]} transform="translate(${x + across * cell.x} ${y}) scale(${size * scale})" />`,
      )}
    </g>
    <path d=${shore} fill="none" stroke=${palette.fog} stroke-opacity=".45" />`;
}

/** The size of a land that is drawn by itself. */
const ISLAND = { x: 170, y: 130 };

/** One land by itself. `land` shapes its shore, and must be the only one of its number in the component. */
export function drawIsland(land: number, place: Stretch): TemplateResult {
  const chart = { width: ISLAND.x, height: ISLAND.y * (land + 1), columns: 1, rows: land + 1 };
  return html`<svg
    class="island"
    viewBox="0 ${ISLAND.y * land} ${ISLAND.x} ${ISLAND.y}"
    aria-hidden="true"
  >
    ${drawLand(chart, land, place.biome, paletteOf(place))}
  </svg>`;
}

/** The hero's marker, with its foot at 0, 0. */
export const HERO_MARKER = svg`
  <circle cy="-11" r="14" fill=${COLOURS.cream} stroke=${COLOURS.blood} stroke-width="2.5" />
  <path d="M-6-1l2-11q-2-6 4-10 6 4 4 10L6-1z" fill=${COLOURS.ground} />
  <path d="M4-14q-8 1-14-3 1 5 6 6 4 1 8 0z" fill=${COLOURS.blood} />
  <circle cx="8" cy="-7" r="2.6" fill=${COLOURS.gold} stroke=${COLOURS.ground} />`;

function drawRoads(chart: Chart, lands: number, progress: Progress | null): TemplateResult {
  const curves = Array.from({ length: lands }, (_, land) => roadTo(chart, land));
  const { land, share, late } = progress ?? { land: 0, share: 0, late: false };
  const behind = [...curves.slice(0, land), firstPart(roadTo(chart, land), share)];
  const whole = curves.map(pathOf).join("");
  const walked = behind.map(pathOf).join("");
  return svg`<g fill="none" stroke-linecap="round">
    <path d=${whole} stroke=${COLOURS.ground} stroke-width="7" />
    <path d=${whole} stroke=${COLOURS.cream} stroke-width="2.5" stroke-dasharray="4 7" />
    <path d=${late ? whole : walked} stroke=${COLOURS.gold} stroke-width="3.5" />
    <g transform=${BESIDE} stroke=${COLOURS.ice} stroke-width="2">
      <path d=${whole} stroke-dasharray="0 6" />
      ${late ? svg`<path d=${walked} />` : nothing}
    </g>
  </g>`;
}

function drawHero(chart: Chart, { land, share }: Progress): TemplateResult {
  const { x, y } = firstPart(roadTo(chart, land), share)[3];
  return svg`<g class="hero" transform="translate(${x} ${y})">${HERO_MARKER}</g>`;
}

/** The lands in a dark sea, the road through them, and the hero on it. Words lie over it as real text. */
export function drawMap(
  chart: Chart,
  biomes: readonly string[],
  progress: Progress | null,
): TemplateResult {
  const coast = biomes.map((_, land) => shoreOf(chart, land)).join("");
  return html`<svg aria-hidden="true">
      <g fill="none" stroke-linejoin="round" stroke=${COLOURS.ice}>
        <path d=${coast} stroke-width="18" opacity=".06" />
        <path d=${coast} stroke-width="8" opacity=".12" />
      </g>
      ${biomes.map((biome, land) => drawLand(chart, land, biome, paletteOf({ biome, late: false })))}
      ${drawRoads(chart, biomes.length, progress)}
    </svg>
    <svg class="over" aria-hidden="true">${progress ? drawHero(chart, progress) : nothing}</svg>`;
}
