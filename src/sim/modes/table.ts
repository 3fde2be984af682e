import type { ModeKind, State } from "../types/index.ts";
import { daily } from "./daily.ts";
import { demo } from "./demo.ts";
import { duel } from "./duel.ts";
import { journey } from "./journey.ts";
import type { ModeRules } from "./mode.ts";
import { pilgrimage } from "./pilgrimage.ts";
import { practice } from "./practice.ts";

/** Outside this folder, code asks what a mode can do, and never which one it is. */
export const MODES: Readonly<Record<ModeKind, ModeRules>> = {
  journey,
  practice,
  demo,
  daily,
  duel,
  pilgrimage,
};

export const MODE_KINDS = Object.keys(MODES) as readonly ModeKind[];

export function modeOf({ mode }: Pick<State, "mode">): ModeRules {
  return MODES[mode.kind];
}
