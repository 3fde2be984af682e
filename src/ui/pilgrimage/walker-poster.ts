import { css, html, nothing, type TemplateResult } from "lit";
import { WALKER_COLOURS } from "../../look/walkers.ts";
import { highestWin, openWalkers, unlockOfWalker } from "../../sim/pilgrimage/queries.ts";
import { entry } from "../../sim/queries.ts";
import { describeWalker } from "../../text/describe/walkers.ts";
import { facts, toned } from "../game/bits.ts";
import { playing } from "../game/styles.ts";
import { icon } from "../parts/icon.ts";
import "../parts/stage-picture.ts";
import type { PilgrimagePart } from "./pilgrimage-part.ts";
import { goalStyles, LOCK, unlockGoal } from "./unlock-goal.ts";

/** A `.page` holds the `poster`, and beside or under it a `.choices`. */
export const posterStyles = [
  playing,
  goalStyles,
  css`
    .page,
    .choices {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.625rem;
      align-content: start;
    }
    .poster {
      position: relative;
      display: grid;
      align-content: end;
      min-height: clamp(9.5rem, 100dvh - 35.5rem, 22rem);
      overflow: hidden;
      border: 1px solid color-mix(in srgb, var(--tone) 55%, var(--ground));
      border-radius: 14px;
    }
    .poster stage-picture {
      position: absolute;
      inset: 0 0 2.5rem;
    }
    .shut stage-picture {
      background: radial-gradient(
        70% 90% at 50% 75%,
        color-mix(in srgb, var(--tone) 45%, #5a4a6e),
        #2a1a3a
      );
    }
    .caption {
      position: relative;
      padding: 1rem 0.75rem 0.5rem;
      background: linear-gradient(transparent, var(--ground) 1.375rem);
      text-align: center;
    }
    .caption h2 {
      color: color-mix(in srgb, var(--tone) 70%, var(--cream));
      font-size: 1.625rem;
    }
    .walkers {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
      gap: 4px;
    }
    .walkers button {
      position: relative;
      border-radius: 10px;
    }
    .walkers stage-picture {
      aspect-ratio: 5 / 6;
      border: 1px solid var(--line);
      border-radius: 10px;
    }
    .walkers [aria-pressed="true"] stage-picture {
      border-color: var(--gold);
      outline: 2px solid var(--gold);
    }
    .mark {
      position: absolute;
      right: -1px;
      bottom: -3px;
      min-width: 20px;
      border: 1px solid var(--ground);
      border-radius: 10px;
      background: var(--gold);
      color: var(--ground);
      font-family: var(--display);
      font-size: 12px;
      font-weight: 400;
      line-height: 18px;
    }
    .shut .mark {
      background: var(--ground);
      color: var(--muted);
    }
    /* Rules differ in length, and what is under them should not jump from one Walker to the next. */
    .rule {
      display: grid;
      gap: 0.375rem;
      align-content: center;
      min-height: 3.75em;
      line-height: 1.2;
    }
    .rule .goal {
      color: var(--gold);
    }
    @media (min-width: 44em) {
      .page {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
        gap: 1.25rem;
        align-items: start;
      }
      .poster {
        position: sticky;
        top: 0;
        min-height: clamp(11rem, 100dvh - 13rem, 35rem);
      }
    }
  `,
];

interface Poster {
  readonly walker: string;
  readonly night?: number;
  /** A Walker who has yet to be opened is only a shadow. */
  readonly shut: boolean;
}

export function poster(part: PilgrimagePart, { walker, night, shut }: Poster): TemplateResult {
  const subject = { walker, night, skin: part.profile.skin, flat: shut, moving: !shut };
  return html`<div
    class="poster ${shut ? "shut" : ""}"
    style=${toned(entry(WALKER_COLOURS, walker))}
  >
    <stage-picture .subject=${subject}></stage-picture>
    <div class="caption">
      <h2>${part.say(`walker-${walker}`)}</h2>
      <p class="muted">${part.say(`walker-${walker}.asks`)}</p>
    </div>
  </div>`;
}

/** Every Walker, with the highest Night that each has won. One who is shut can still be looked at. */
export function walkerRow(
  part: PilgrimagePart,
  chosen: string,
  choose: (walker: string) => void,
): TemplateResult {
  const { content, profile } = part;
  const open = openWalkers(content, profile);
  const buttons = Object.keys(content.walkers).map((walker) => {
    const [shut, night] = [!open.includes(walker), highestWin(profile, walker)];
    const label = facts(
      part.say(`walker-${walker}`),
      shut && part.say("pilgrimage-locked"),
      night && part.say("pilgrimage-night.won", { night }),
    );
    const mark = shut ? icon(LOCK) : night;
    return html`<button
      class=${shut ? "shut" : ""}
      style=${toned(entry(WALKER_COLOURS, walker))}
      aria-label=${label}
      aria-pressed=${walker === chosen}
      @click=${() => choose(walker)}
    >
      <stage-picture .subject=${{ walker, flat: shut }}></stage-picture>
      ${mark ? html`<span class="mark" aria-hidden="true">${mark}</span>` : nothing}
    </button>`;
  });
  return html`<div class="walkers" role="group" aria-label=${part.say("walkers-heading")}>
    ${buttons}
  </div>`;
}

/** A Walker's rule and, while it is shut, what opens it. */
export function walkerRule(part: PilgrimagePart, { walker, shut }: Poster): TemplateResult {
  const unlock = shut && unlockOfWalker(part.content, part.profile, walker);
  return html`<div class="rule" aria-live="polite">
    <p>${describeWalker(part.shell.text, part.content, walker)}</p>
    ${unlock ? unlockGoal(part.shell.text, part.content, unlock) : nothing}
  </div>`;
}
