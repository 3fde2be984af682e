import { choicesOf, prerenderedTitle } from "./prerendered.ts";

/** Milliseconds that the takeover waits for a button to be let go. */
const LONGEST_PRESS = 1000;

/** A click needs its press and release on one element, so no button may be replaced between them. */
export async function pressEnded(): Promise<void> {
  const until = performance.now() + LONGEST_PRESS;
  while (prerenderedTitle()?.querySelector("button:active") && performance.now() < until)
    await new Promise((resolve) => setTimeout(resolve, 20));
}

function animationsOf(title: ShadowRoot): CSSAnimation[] {
  return title.getAnimations().filter((animation) => animation instanceof CSSAnimation);
}

/**
 * Replaces the prerendered title with the live one, within one frame. The scroll position, the
 * focus and the animations carry over, and a button that was pressed meanwhile is pressed again.
 */
export async function takeOver(live: ShadowRoot, rendered: () => Promise<unknown>): Promise<void> {
  const old = prerenderedTitle();
  if (!old) return;
  const oldChoices = choicesOf(old);
  const liveChoices = choicesOf(live);
  /** A default that is no longer the default gets no twin: it is New Game, and a save has turned up. */
  const twinOf = (selector: string): HTMLButtonElement | undefined => {
    const index = oldChoices.findIndex((choice) => choice.matches(selector));
    const twin = liveChoices[index];
    return oldChoices[index]?.autofocus && !twin?.autofocus ? undefined : twin;
  };
  const focused = old.activeElement ? twinOf(":focus") : undefined;
  const chosen = twinOf("[aria-busy]");
  const scrolled = old.querySelector(".page")?.scrollTop ?? 0;
  const startTimes = new Map(animationsOf(old).map((it) => [it.animationName, it.startTime]));

  old.host.remove();
  live.querySelector(".page")?.scrollTo(0, scrolled);
  focused?.focus({ preventScroll: true });
  chosen?.click();
  await rendered();
  for (const animation of animationsOf(live)) {
    const startTime = startTimes.get(animation.animationName);
    if (startTime) animation.startTime = startTime;
  }
}
