import type { Direction } from "../types.ts";
import type { Controls } from "./controls.ts";

// Buttons are numbered as in the Gamepad standard's mapping.
const SOUTH = 0;
const PARRIES = new Set([SOUTH, 5, 7]);
const ACTIONS: Readonly<Record<number, string>> = {
  1: "back",
  2: "supply",
  3: "bag",
  4: "target",
  6: "log",
  8: "map",
  9: "back",
};
const CROSS: readonly Direction[] = ["up", "down", "left", "right"];
const FIRST_OF_CROSS = 12;
const TILT = 0.6;
const REPEAT = { after: 400, every: 110 };

function directionOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Direction | undefined {
  const pressed = CROSS.find((_, index) => buttons[FIRST_OF_CROSS + index]?.pressed);
  if (pressed || Math.max(Math.abs(x), Math.abs(y)) < TILT) return pressed;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** Pads send no events for their buttons, so they are read each frame, while one is connected. */
export function listenToGamepads(controls: Controls, onUse: () => void): void {
  let held = new Set<number>();
  let leaning: Direction | undefined;
  let repeatAt = 0;
  let polling = false;

  function press(button: number, stamp: number): void {
    onUse();
    if (PARRIES.has(button) && controls.parry(stamp)) return;
    const action = ACTIONS[button];
    if (action) controls.act(action);
    else if (button === SOUTH) controls.activate();
  }

  function poll(): void {
    // The function is missing on a page that isn't served securely.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    polling = pads.length > 0;
    if (!polling) return;
    requestAnimationFrame(poll);

    const before = held;
    held = new Set();
    for (const { buttons, timestamp } of pads) {
      for (const [button, { pressed }] of buttons.entries()) {
        if (!pressed || held.has(button)) continue;
        held.add(button);
        if (!before.has(button)) press(button, timestamp);
      }
    }

    const now = performance.now();
    const direction = pads.map(directionOf).find(Boolean);
    if (direction && (direction !== leaning || now >= repeatAt)) {
      repeatAt = now + (direction === leaning ? REPEAT.every : REPEAT.after);
      onUse();
      controls.move(direction);
    }
    leaning = direction;
  }

  addEventListener("gamepadconnected", () => polling || poll());
  poll();
}
