import { css, html, type TemplateResult } from "lit";
import { ICONS } from "../../look/icons.ts";
import type { UnlockProgress } from "../../sim/pilgrimage/queries.ts";
import { entry } from "../../sim/queries.ts";
import type { Content } from "../../sim/types/index.ts";
import { unlockName } from "../../text/describe/pilgrimage.ts";
import { SIGNS, type Sign } from "../game/bits.ts";
import { boonSign, keepsakeSign } from "../game/signs.ts";
import { seal, sealStyles } from "../game/stops/seal.ts";
import "../parts/stage-picture.ts";
import type { PilgrimagePart } from "./pilgrimage-part.ts";
import { goalStyles } from "./unlock-goal.ts";

export const unlockStyles = [
  sealStyles,
  goalStyles,
  css`
    .unlock {
      display: grid;
      grid-template-columns: 2.75rem minmax(0, 1fr);
      gap: 0.625rem;
      align-items: center;
      width: 100%;
      padding: 0.375rem 0.625rem;
      line-height: 1.15;
      text-align: left;
    }
    .unlock stage-picture {
      aspect-ratio: 1;
      border-radius: 8px;
      background: radial-gradient(#7a6690, #2a1a3a);
    }
    .unlock .seal {
      font-size: 1rem;
    }
    .unlock .display {
      display: block;
      font-size: 1.0625rem;
    }
  `,
];

function signOfPool(content: Content, id: string): Sign {
  const { boons: [boon] = [], keepsakes: [keepsake] = [], tales } = entry(content.pools, id);
  if (boon) return boonSign(content, boon);
  return keepsake
    ? keepsakeSign(content, keepsake)
    : { ...SIGNS.plain, path: tales ? ICONS.unknown : ICONS.chest };
}

/** The inside of a `.card.unlock`: a picture of what opens, and its name over `more`. */
export function unlockFace(
  { content, shell }: PilgrimagePart,
  unlock: UnlockProgress,
  more: unknown,
): TemplateResult {
  const { opens, open } = unlock;
  const picture =
    "walker" in opens
      ? html`<stage-picture .subject=${{ walker: opens.walker, flat: !open }}></stage-picture>`
      : seal(signOfPool(content, opens.pool));
  return html`${picture}
    <span><span class="display">${unlockName(shell.text, content, unlock.id)}</span>${more}</span>`;
}

/** Those still shut, the nearest to opening first. */
export function nearestFirst(unlocks: readonly UnlockProgress[]): UnlockProgress[] {
  return unlocks
    .filter(({ open }) => !open)
    .toSorted((a, b) => b.count / b.goal - a.count / a.goal);
}
