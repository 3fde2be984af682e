import { css, html } from "lit";
import { entry, lastingSlots, type View } from "../../../sim/queries.ts";
import type { Text } from "../../../text/text.ts";
import { boonNote } from "../notes.ts";
import type { Drawn } from "../play-part.ts";
import { seal } from "../stops/seal.ts";

export const slotStyles = css`
  .slots {
    display: flex;
    gap: 0.125rem;
  }
  .slots .seal {
    flex: 0 1 2.125rem;
    min-width: 0;
    font-size: 0.8125rem;
  }
  .slots .seal::before {
    outline: 0;
  }
  .slots .seal:empty::before {
    border-style: dashed;
    color: var(--muted);
  }
  .slots .seal.new::before {
    box-shadow: 0 0 0.75rem var(--gold);
    color: var(--gold);
  }
`;

/** The slots for lasting boons, each holding its seal or empty. The last glows if it `isNew`. */
export function slotRow(text: Text, view: View, isNew = false): Drawn {
  const kept = [...new Set(view.state.hero.build.kept)];
  const most = lastingSlots(view);
  const slots = Array.from({ length: most }, (_, slot) => {
    const boon = kept[slot];
    return boon
      ? seal(boonNote(text, view, boon).sign, entry(view.content.boons, boon).wild)
      : html`<span class="seal ${isNew && slot === most - 1 ? "new" : ""}"></span>`;
  });
  const label = text.say("keep.slots", { kept: kept.length, most });
  return html`<p class="slots" role="img" aria-label=${label}>${slots}</p>`;
}
