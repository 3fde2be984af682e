import { answerableBlows, type TimedBlow, type WindUp } from "../play/wind-up.ts";
import { beamHum, type Sound, SOUNDS } from "./sounds.ts";

/** Low tick, high tick, impact: three even beats, so the ear can place the third. */
export const TICK_GAP = 300;

interface TimedSound {
  /** On the game's clock. */
  readonly at: number;
  readonly sound: Sound;
}

function ticksBefore(time: number): TimedSound[] {
  return [
    { at: time - 2 * TICK_GAP, sound: SOUNDS.lowTick },
    { at: time - TICK_GAP, sound: SOUNDS.highTick },
  ];
}

/** What is left of a beam's rising tone, and the ticks for its end. */
function throughBeam({ impact, end }: TimedBlow, now: number): TimedSound[] {
  const at = Math.max(impact, now);
  // A beam that is missed before it begins has no length at all.
  if (end <= at) return [];
  return [
    { at, sound: beamHum((at - impact) / (end - impact), (end - at) / 1000) },
    ...ticksBefore(end).filter((tick) => tick.at > impact),
  ];
}

/** The sounds from `now` on that tell when each blow will land, and when each beam will end. */
export function leadIn(windUp: WindUp, now: number): TimedSound[] {
  const sounds = answerableBlows(windUp).flatMap((blow, index) => {
    const { impact, style } = blow;
    const before = windUp.blows[windUp.graded + index - 1]?.end ?? windUp.start;
    const cues = [
      ...(style === "feint" ? [{ at: impact - 3 * TICK_GAP, sound: SOUNDS.feint }] : []),
      ...(style === "beam" ? [{ at: impact - 3 * TICK_GAP, sound: SOUNDS.beamGathers }] : []),
      ...ticksBefore(impact),
    ];
    // A beam that waits to be caught has no end yet.
    const runs = style === "beam" && (!windUp.waits || windUp.holding);
    // In a quick run there is room only for the high tick, which always means one beat to go.
    return [...cues.filter(({ at }) => at > before), ...(runs ? throughBeam(blow, now) : [])];
  });
  return sounds.filter(({ at }) => at >= now);
}
