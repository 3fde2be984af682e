import { type ReadonlySignal, signal } from "@preact/signals-core";
import { buildMixer, type Mixer } from "./mixer.ts";

/** How long a context may take to wake before it is given up. */
const WAKING = 500;

/** Keeps a running mixer whenever the browser allows one: from the first gesture, and while the page is seen. */
export function openOutlet(): ReadonlySignal<Mixer | null> {
  const outlet = signal<Mixer | null>(null);
  let context: AudioContext | null = null;
  let stuck = false;

  const build = (): void => {
    void context?.close();
    const made = (context = new AudioContext({ latencyHint: "interactive" }));
    const mixer = buildMixer(made);
    const follow = (): void => {
      if (made === context) outlet.value = made.state === "running" ? mixer : null;
    };
    made.addEventListener("statechange", follow);
    follow();
  };

  // After an interruption iOS may ignore `resume()`. The next gesture then gets a new context.
  const wake = (): void => {
    if (document.hidden || context?.state === "running") return;
    if (!context || stuck || context.state === "closed") build();
    stuck = false;
    context?.resume().catch(() => (stuck = true));
    setTimeout(() => (stuck = !document.hidden && context?.state !== "running"), WAKING);
  };

  // A touch's `pointerdown` doesn't count as a gesture, but its `pointerup` does.
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, wake, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && context) wake();
    else if (context?.state === "running") void context.suspend();
  });
  if (navigator.userActivation.hasBeenActive) wake();
  return outlet;
}
