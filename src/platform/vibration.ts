import type { Cue } from "../play/cue.ts";

/** Milliseconds on, off, on. */
export function vibrationFor(cue: Cue): readonly number[] | null {
  if (cue.kind === "press")
    return { perfect: [12, 30, 28], parry: [16] }[cue.grade as string] ?? null;
  if (cue.kind === "caught") return [16];
  if (cue.kind !== "beat") return null;
  const { event } = cue;
  if (event.type === "graded") return event.grade === "miss" ? [45] : null;
  if (event.type === "hurt") return event.source.kind === "finisher" ? [70, 30, 30] : null;
  if (event.type === "fightBegun") return event.kind === "warden" ? [80, 60, 160] : null;
  if (event.type === "broken" || event.type === "phased") return [30, 40, 60];
  if (event.type === "levelled" || event.type === "evolved") return [15, 50, 15, 50, 30];
  return event.type === "fell" ? [220] : null;
}

/** iOS and Firefox have no vibration, and the others allow none before a first tap. */
export function vibrate(pattern: readonly number[] | null): void {
  if (pattern && "vibrate" in navigator && navigator.userActivation.hasBeenActive)
    navigator.vibrate([...pattern]);
}
