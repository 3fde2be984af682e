import { css, html, nothing } from "lit";
import { entry } from "../../../sim/queries.ts";
import type { TrophyKind } from "../../../sim/types/index.ts";
import { contentOf, type Known } from "../../../text/describe/phrasing.ts";
import type { Text } from "../../../text/text.ts";
import { keepsakeNote } from "../notes.ts";
import type { Drawn } from "../play-part.ts";
import { boonStyles, heldCard, slimStyles } from "../stops/boon-card.ts";
import type { Note } from "../tip.ts";
import { costedSkillNote } from "./skill-face.ts";

export function trophyNote(text: Text, known: Known, warden: string, take: TrophyKind): Note {
  const id = entry(contentOf(known).foes, warden).trophies?.[take] ?? "";
  return take === "move" ? costedSkillNote(text, known, id) : keepsakeNote(text, known, id);
}

export const trophyStyles = [
  boonStyles,
  slimStyles,
  css`
    .trophies {
      display: grid;
      gap: 0.5rem;
    }
  `,
];

/** What a Warden offers when beaten, for a page about it. Nothing for any other foe. */
export function trophiesShown(text: Text, known: Known, foe: string): Drawn {
  const { trophies } = entry(contentOf(known).foes, foe);
  if (!trophies) return nothing;
  const card = (take: TrophyKind, aside = ""): Drawn =>
    heldCard(trophyNote(text, known, foe, take), { tag: text.say("trophy.kind", { take }), aside });
  return html`<h2 class="kicker">${text.say("trophy.offered")}</h2>
    <div class="trophies">
      ${card("move")}${card("keepsake", text.say(`keepsake-${trophies.keepsake}.lore`))}
    </div>`;
}
