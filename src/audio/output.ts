import { type ReadonlySignal, signal } from "@preact/signals-core";
import { buildMixer, type Mixer } from "./mixer.ts";

/** Milliseconds that a context's clock may stand still after `resume()` before it is replaced. */
const STALL_LIMIT = 1000;

/** iOS rejects `resume()`, `suspend()` and `close()` when another app has the audio device. */
function ignoreRefusal(request: Promise<void> | undefined): void {
  request?.catch(() => {});
}

/** The mixer of a running audio context. It is null before the first gesture, and while the page is hidden. */
export function openOutput(): ReadonlySignal<Mixer | null> {
  const output = signal<Mixer | null>(null);
  let context: AudioContext | undefined;
  /** The audio clock's last reading, and when it was first seen at that value. */
  let reading: { readonly audioTime: number; readonly since: number } | undefined;

  const replaceContext = (): AudioContext => {
    ignoreRefusal(context?.close());
    reading = undefined;
    const created = (context = new AudioContext({ latencyHint: "interactive" }));
    const mixer = buildMixer(created);
    const publish = (): void => {
      if (created === context) output.value = created.state === "running" ? mixer : null;
    };
    created.addEventListener("statechange", publish);
    publish();
    return created;
  };

  // After an interruption iOS may ignore `resume()`, or report "running" and play nothing.
  // The clock stands still in both cases, so it is the clock that is checked and not the state.
  const hasStalled = ({ currentTime }: AudioContext): boolean =>
    reading?.audioTime === currentTime && performance.now() - reading.since > STALL_LIMIT;

  const resume = (): void => {
    if (document.hidden) return;
    const current =
      context && context.state !== "closed" && !hasStalled(context) ? context : replaceContext();
    if (current.state !== "running") ignoreRefusal(current.resume());
    if (reading?.audioTime !== current.currentTime)
      reading = { audioTime: current.currentTime, since: performance.now() };
  };

  // A touch's `pointerdown` doesn't count as a gesture, but its `pointerup` does.
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, resume, { capture: true });
  document.addEventListener("visibilitychange", () => {
    reading = undefined;
    if (document.hidden) ignoreRefusal(context?.suspend());
    else if (context) resume();
  });
  if (navigator.userActivation.hasBeenActive) resume();
  return output;
}

/** The milliseconds that the browser says sound takes to come out. Older Safari tells only a part of it. */
export function latencyOf({ sfx }: Mixer): number {
  const { baseLatency, outputLatency } = sfx.context as AudioContext;
  return 1000 * (baseLatency + (outputLatency || 0));
}
