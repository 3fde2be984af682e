import { css, html, type TemplateResult } from "lit";
import { ICONS } from "../../look/icons.ts";
import type { Mark, Replay } from "../../sim/types/index.ts";
import { icon } from "../parts/icon.ts";
import type { DailyPart } from "./daily-part.ts";

const EMOJI: Readonly<Record<Mark, string>> = {
  hale: "🟩",
  worn: "🟨",
  spent: "🟥",
  fallen: "💀",
  crowned: "👑",
};

export const stripStyles = css`
  .strip {
    display: flex;
    gap: min(0.625rem, 2vw);
    align-items: center;
    min-height: 1.5rem;
    padding-left: 3px;
    color: var(--gold);
  }
  .strip i {
    width: min(0.75rem, 3.2vw);
    height: min(0.75rem, 3.2vw);
    border: 2px solid;
    rotate: 45deg;
  }
  .strip .hale {
    background: currentColor;
    color: var(--leaf);
  }
  .strip .worn {
    background: linear-gradient(135deg, transparent 50%, currentColor 50%);
  }
  .strip .spent,
  .strip .fallen {
    color: var(--rose);
  }
`;

export function emojiStrip(run: Replay): string {
  return run.marks.map((mark) => EMOJI[mark]).join("");
}

/** How each row left the hero: full, half or empty diamonds, and then the end. */
export function strip(part: DailyPart, run: Replay): TemplateResult {
  const label = part.say(run.won ? "daily-beat-warden" : "daily-went-out", {
    row: run.lanes.length,
  });
  const marks = run.marks.map((mark) => {
    if (mark === "crowned") return icon(ICONS.warden);
    return mark === "fallen"
      ? html`<span class="fallen">${icon(ICONS.elite)}</span>`
      : html`<i class=${mark}></i>`;
  });
  return html`<div class="strip" role="img" aria-label=${label}>${marks}</div>`;
}

export function assistsUsed(part: DailyPart, { state: { tally } }: Replay): string[] {
  return [
    ...(tally.widened ? [part.say("daily-widened")] : []),
    ...(tally.untimed ? [part.say("daily-untimed")] : []),
  ];
}
