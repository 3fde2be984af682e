import { answerableBlows, type WindUp } from "../play/wind-up.ts";
import { type Sound, SOUNDS } from "./sounds.ts";

/** Low tick, high tick, impact: three even beats, so the ear can place the third. */
export const TICK_GAP = 300;

/** The sounds that tell when each blow will land, with their times on the game's clock. */
export function leadIn(windUp: WindUp): { at: number; sound: Sound }[] {
  return answerableBlows(windUp).flatMap(({ impact, style }, index) => {
    const before = windUp.blows[windUp.graded + index - 1]?.impact ?? windUp.start;
    const cues = [
      ...(style === "feint" ? [{ at: impact - 3 * TICK_GAP, sound: SOUNDS.feint }] : []),
      { at: impact - 2 * TICK_GAP, sound: SOUNDS.lowTick },
      { at: impact - TICK_GAP, sound: SOUNDS.highTick },
    ];
    // In a quick run there is room only for the high tick, which always means one beat to go.
    return cues.filter(({ at }) => at > before);
  });
}
