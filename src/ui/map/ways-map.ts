// The map of a Pilgrimage: a row of lands for each leg, from the first at the foot to Road's End at the top.

import { css, html, nothing, svg, type TemplateResult } from "lit";
import { waysOf } from "../../sim/pilgrimage/queries.ts";
import type { View } from "../../sim/queries.ts";
import type { Way } from "../../sim/types/index.ts";
import { foeName } from "../../text/describe/foes.ts";
import type { Text } from "../../text/text.ts";
import "../parts/stage-picture.ts";
import type { Subject } from "../parts/stage-picture.ts";
import { placeName } from "../place-name.ts";
import { breaksWords } from "../styles.ts";
import { drawIsland, HERO_MARKER } from "./drawing.ts";

export const waysMapStyles = css`
  .ways-map {
    display: flex;
    flex-direction: column-reverse;
    --island: 4.25rem;
  }
  .lands {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.5rem;
  }
  .lands > :only-child {
    grid-column: 1 / -1;
  }
  .land {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--island) minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
    font-size: min(0.875rem, 3.3vw);
    line-height: 1.1;
  }
  .land .shore {
    position: relative;
    grid-area: 1 / 2;
  }
  .land p {
    grid-area: 1 / 3;
    ${breaksWords}
  }
  /* Of two, each stands near the middle, with its names on its outer side. */
  .land:not(:only-child) {
    grid-template-columns: 0 var(--island) minmax(0, 1fr);
  }
  .land:first-child:not(:only-child) {
    grid-template-columns: minmax(0, 1fr) var(--island) 0;
    text-align: right;
  }
  .land:first-child:not(:only-child) p {
    grid-area: 1 / 1;
  }
  .land p > * {
    display: block;
  }
  .land.passed-by .shore {
    opacity: 0.25;
  }
  .land.passed-by p {
    color: var(--muted);
    text-decoration: line-through;
  }
  .island {
    display: block;
    overflow: visible;
  }
  .land stage-picture {
    position: absolute;
    inset: 22% auto auto 27%;
    width: 46%;
    aspect-ratio: 1;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }
  .land.walked stage-picture {
    border: 2px solid var(--gold);
  }
  .marker {
    position: absolute;
    bottom: -2px;
    left: -6px;
    width: 30px;
  }
  .roads {
    display: block;
    width: calc(2 * var(--island) + 3rem);
    height: var(--road, 1.125rem);
    margin: 0 auto;
    overflow: visible;
    fill: none;
    stroke: var(--muted);
    stroke-dasharray: 2 5;
    stroke-linecap: round;
    stroke-width: 2;
  }
  .roads path {
    vector-effect: non-scaling-stroke;
  }
  .roads .walked {
    stroke: var(--gold);
    stroke-dasharray: none;
    stroke-width: 3;
  }
`;

/** How far across the map a land stands, in percent. */
function across(ways: readonly Way[], index: number): number {
  return ways.length === 1 ? 50 : 25 + 50 * index;
}

/** The name and picture of whoever bars a way. At Road's End it may be a hero who took the lantern. */
export function wardenOn(
  text: Text,
  { content, state }: View,
  place: Way,
): { name: string; subject: Subject } {
  const keeper = place.warden === content.story.lastWarden && state.rivals?.keeper;
  return keeper
    ? { name: foeName(text, state, "keeper"), subject: { place, likeness: keeper.likeness } }
    : { name: foeName(text, state, place.warden), subject: { place, foe: place.warden } };
}

/** `fork` is drawn in place of the next leg's lands, while the hero is choosing between them. */
export function waysMap(text: Text, view: View, fork?: TemplateResult): TemplateResult {
  const { seed, mode, leg: here, chronicle } = view.state;
  const legs = waysOf(view.content, seed, mode.night ?? 1);
  const isWalked = (leg: number, way: Way): boolean => chronicle?.route[leg]?.warden === way.warden;
  const isPassedBy = (leg: number, way: Way): boolean => leg < here.number && !isWalked(leg, way);

  const land = (leg: number, way: Way, index: number): TemplateResult => {
    const { name, subject } = wardenOn(text, view, way);
    const isHere = leg === here.number - 1 && isWalked(leg, way);
    const look = isWalked(leg, way) ? "walked" : isPassedBy(leg, way) ? "passed-by" : "";
    const marker = html`<svg class="marker" viewBox="-16 -27 32 32" aria-hidden="true">
      ${HERO_MARKER}
    </svg>`;
    return html`<div
      class="land ${look}"
      aria-hidden=${isPassedBy(leg, way)}
      aria-current=${isHere ? "location" : "false"}
    >
      <div class="shore">
        ${drawIsland(2 * leg + index, way)}
        <stage-picture .subject=${subject}></stage-picture>
        ${isHere ? marker : nothing}
      </div>
      <p>
        <span class="display">${placeName(text, way)}</span>
        <span class="muted">${name}</span>
      </p>
    </div>`;
  };

  const roadsTo = (leg: number, ways: readonly Way[]): TemplateResult | typeof nothing => {
    const before = legs[leg - 1];
    if (!before) return nothing;
    const paths = before.flatMap((from, start) =>
      ways.map((to, end) => {
        if (isPassedBy(leg - 1, from) || isPassedBy(leg, to)) return nothing;
        const [a, b] = [across(before, start), across(ways, end)];
        const isOpen = isWalked(leg, to) || (fork && leg === here.number);
        return svg`<path class=${isOpen ? "walked" : ""} d="M${a} 10C${a} 4 ${b} 6 ${b} 0" />`;
      }),
    );
    return html`<svg
      class="roads"
      viewBox="0 0 100 10"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      ${paths}
    </svg>`;
  };

  const rows = legs.map((ways, leg) => {
    const isFork = fork && leg === here.number;
    return html`<li class=${isFork ? "fork" : ""}>
      <div class="lands">${isFork ? fork : ways.map((way, index) => land(leg, way, index))}</div>
      ${roadsTo(leg, ways)}
    </li>`;
  });
  return html`<ol class="ways-map">
    ${rows}
  </ol>`;
}
