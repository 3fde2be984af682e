import type { Direction } from "../types.ts";
import type { Controls } from "./controls.ts";
import { PadAxis } from "./pad-axis.ts";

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
  11: "build",
};
const CROSS: readonly Direction[] = ["up", "down", "left", "right"];
const FIRST_OF_CROSS = 12;
const REPEAT = { after: 400, every: 110 };

/** Turns one pad's state, frame after frame, into presses and moves. Each pad has its own, so that none masks another. */
class PadReader {
  /** Whether the browser knows the pad's layout. Pedals, wheels and joysticks also appear as pads. */
  readonly #isStandard: boolean;
  readonly #across: PadAxis;
  readonly #down: PadAxis;
  #held: readonly boolean[] = [];
  #leaning: Direction | undefined;
  #repeatAt = 0;

  constructor({ mapping }: Gamepad) {
    this.#isStandard = mapping === "standard";
    this.#across = new PadAxis(this.#isStandard);
    this.#down = new PadAxis(this.#isStandard);
  }

  /** The buttons that have gone down or come up since the last frame. */
  changes({ buttons }: Gamepad): number[] {
    const before = this.#held;
    this.#held = buttons.map(({ pressed }) => pressed);
    return this.#held.flatMap((pressed, button) => (pressed === !!before[button] ? [] : button));
  }

  /** The move to make in this frame, if any. On an unknown device a lever may stay where it is left, so none repeats. */
  move(pad: Gamepad, now: number): Direction | undefined {
    const direction = this.#directionOf(pad, now);
    const isNew = direction !== this.#leaning;
    this.#leaning = direction;
    if (!isNew && (!this.#isStandard || now < this.#repeatAt)) return undefined;
    this.#repeatAt = now + (isNew ? REPEAT.after : REPEAT.every);
    return direction;
  }

  #directionOf({ buttons, axes }: Gamepad, now: number): Direction | undefined {
    const x = this.#across.read(axes[0] ?? 0, now);
    const y = this.#down.read(axes[1] ?? 0, now);
    const pressed = CROSS.find((_, index) => buttons[FIRST_OF_CROSS + index]?.pressed);
    if (pressed || (x === 0 && y === 0)) return pressed;
    if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
    return y < 0 ? "up" : "down";
  }
}

function nameOf(pad: number, button: number): string {
  return `pad ${pad} button ${button}`;
}

/** Pads send no events for their buttons, so they are read each frame, while one is connected. */
export function listenToGamepads(controls: Controls, onUse: () => void): void {
  const readers = new Map<number, PadReader>();
  let polling = false;

  function answer({ index, buttons, timestamp }: Gamepad, button: number): void {
    if (!buttons[button]?.pressed) return controls.release(timestamp, nameOf(index, button));
    onUse();
    if (PARRIES.has(button) && controls.parry(timestamp, nameOf(index, button))) return;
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

    for (const pad of pads) {
      const reader = readers.get(pad.index) ?? new PadReader(pad);
      readers.set(pad.index, reader);
      for (const button of reader.changes(pad)) answer(pad, button);
      const direction = reader.move(pad, performance.now());
      if (!direction) continue;
      onUse();
      controls.move(direction);
    }
  }

  addEventListener("gamepadconnected", () => polling || poll());
  addEventListener("gamepaddisconnected", ({ gamepad: { index } }) => {
    // The next device to be plugged in may be given the same index.
    readers.delete(index);
    for (const button of PARRIES) controls.loseHold(nameOf(index, button));
  });
  poll();
}
