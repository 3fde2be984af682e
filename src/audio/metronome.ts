import { TICK_GAP } from "./lead-in.ts";
import type { Mixer } from "./mixer.ts";
import { latencyOf } from "./output.ts";
import { playSound, SOUNDS } from "./sounds.ts";

/** Milliseconds of beats scheduled ahead, and between one scheduling and the next. */
const LOOK_AHEAD = 1500;
const SCHEDULE_EVERY = 250;

/**
 * Plays the parry's ticks and then a chime on every beat, with the music silenced, until the function
 * returned is called. `first` is on `performance.now()`, and `every` is in milliseconds.
 */
export function playMetronome(mixer: Mixer, first: number, every: number): () => void {
  const { context } = mixer.sfx;
  const beats = new GainNode(context);
  beats.connect(mixer.sfx);
  mixer.duck.gain.setTargetAtTime(0, context.currentTime, 0.05);

  let next = first;
  const schedule = (): void => {
    for (const now = performance.now(); next < now + LOOK_AHEAD; next += every) {
      for (const [index, sound] of [SOUNDS.beat, SOUNDS.highTick, SOUNDS.lowTick].entries()) {
        const wait = (next - index * TICK_GAP - now - latencyOf(mixer)) / 1000;
        if (wait > 0) playSound(beats, sound, wait);
      }
    }
  };
  const timer = setInterval(schedule, SCHEDULE_EVERY);
  schedule();
  return () => {
    clearInterval(timer);
    beats.disconnect();
    mixer.duck.gain.setTargetAtTime(1, context.currentTime, 0.15);
  };
}
