// An emblem is the cut-paper picture of one boon, keepsake, perk or Warden's move.

import { cutPaper } from "../cut-paper.ts";
import type { FilledIcon } from "../icons.ts";
import { DEMO_BOONS } from "./demo-boons.ts";
import { MOTIFS } from "./motifs.ts";

/** Pieces for `cutPaper`, within 23 units of the centre. They can use a motif, boon or keepsake by name. */
export type Drawings = Readonly<Record<string, string>>;

export type EmblemKind = "boon" | "keepsake" | "move" | "perk";

let drawings: Partial<Record<EmblemKind, Drawings>> = { boon: DEMO_BOONS };
const cut = new Map<string, FilledIcon>();

/** Only the demo's emblems come with this module. `all.ts` brings the rest. */
export function addEmblems(more: Partial<Record<EmblemKind, Drawings>>): void {
  drawings = { ...drawings, ...more };
}

export function emblem(kind: EmblemKind, id: string): FilledIcon | undefined {
  const pieces = drawings[kind]?.[id];
  if (!pieces) return undefined;
  const icon = cut.get(pieces) ?? {
    filled: cutPaper(pieces, { ...MOTIFS, ...drawings.boon, ...drawings.keepsake }),
  };
  cut.set(pieces, icon);
  return icon;
}
