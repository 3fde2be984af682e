import type { SparringCue } from "../play/sparring.ts";
import { beamHum, cascadeNote, pressSound, type Sound, SOUNDS } from "./sounds.ts";

const SWINGS = {
  plain: SOUNDS.swing,
  held: SOUNDS.looming,
  feint: SOUNDS.feint,
  beam: SOUNDS.cast,
};

/** Tapped blows climb a scale, so that any rhythm is a little tune. Those played back are parried. */
export function sparringSound(cue: SparringCue): Sound {
  if (cue.kind === "swing") return SWINGS[cue.style];
  if (cue.kind !== "land") return cue.kind === "grow" ? SOUNDS.evolve : SOUNDS.roar;
  const { blow, order, parried } = cue;
  const hum = blow.style === "beam" ? beamHum(0, (blow.end - blow.impact) / 1000) : [];
  if (parried) return [...pressSound("parry", 0), ...hum];
  const thud = blow.style === "held" ? SOUNDS.heavyHit : SOUNDS.hit;
  return [...thud, ...hum, ...cascadeNote(Math.min(1, order / 12), 0)];
}
