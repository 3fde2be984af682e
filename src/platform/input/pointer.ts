import type { Controls } from "./controls.ts";

/** CSS pixels that a finger must travel to make a swipe. */
const SWIPE = 36;

function within(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}

function nameOf({ pointerId }: PointerEvent): string {
  return `pointer ${pointerId}`;
}

function listenForParries(controls: Controls): void {
  let parried = false;
  addEventListener(
    "pointerdown",
    (event) => {
      parried = !within(event, "[data-no-parry]") && controls.parry(event.timeStamp, nameOf(event));
    },
    { capture: true },
  );
  addEventListener("pointerup", (event) => controls.release(event.timeStamp, nameOf(event)));
  addEventListener("pointercancel", (event) => controls.loseHold(nameOf(event)));
  // The click comes when the finger lifts, by which time a button may have appeared under it.
  addEventListener(
    "click",
    (event) => {
      const byPointer = event.detail > 0;
      if (!parried || !byPointer) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/** Touch events are used because pointer events are cancelled as soon as the browser sees a pan. */
function listenForSwipes(controls: Controls): void {
  let from: Touch | undefined;
  addEventListener("touchstart", ({ touches }) => {
    from = touches.length === 1 && !controls.fighting() ? touches[0] : undefined;
  });
  addEventListener("touchend", ({ changedTouches: [to] }) => {
    if (!from || !to) return;
    const across = to.clientX - from.clientX;
    const up = from.clientY - to.clientY;
    if (Math.abs(across) > Math.max(SWIPE, Math.abs(up)))
      controls.act(across < 0 ? "left" : "right");
    else if (up > SWIPE) controls.act("ahead");
  });
}

export function listenToPointer(controls: Controls): void {
  listenForParries(controls);
  listenForSwipes(controls);
  // A long press in a fight would open the browser's menu over the blow.
  addEventListener("contextmenu", (event) => {
    if (controls.fighting()) event.preventDefault();
  });
}
