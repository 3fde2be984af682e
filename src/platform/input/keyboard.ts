import { KEY_ACTIONS, type Keys } from "../../settings/keys.ts";
import type { Direction } from "../types.ts";
import type { Controls } from "./controls.ts";

/** Each arrow's direction in a menu, and the lane that it takes on the road. */
const ARROWS: Readonly<Record<string, readonly [Direction, string?]>> = {
  ArrowUp: ["up", "ahead"],
  ArrowDown: ["down"],
  ArrowLeft: ["left", "left"],
  ArrowRight: ["right", "right"],
};

const TYPED_IN = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const TAKES_ENTER = "button, a, input, select, summary";

/** A screen that wants a key for itself calls `preventDefault` on it first. */
export function listenToKeyboard(controls: Controls, keys: () => Keys): void {
  /** Space presses a button as it comes up, so a press that was taken is also kept from doing that. */
  const taken = new Set<string>();

  function answer(event: KeyboardEvent, target: Element): boolean {
    const { code, key, repeat } = event;
    const once = (action: string): boolean => repeat || controls.act(action);
    if (key === "Escape") return once("back") || true;
    if (target.matches(TYPED_IN)) return false;
    if (key === "Enter") {
      if (repeat) return true;
      if (target.matches(TAKES_ENTER)) return false;
      controls.activate();
      return true;
    }
    const [direction, lane] = ARROWS[key] ?? [];
    if (direction) {
      if (target.matches("select") && (direction === "up" || direction === "down")) return false;
      if (repeat || !lane || !controls.act(lane)) controls.move(direction);
      return true;
    }
    const action = KEY_ACTIONS.find((bound) => keys()[bound] === code);
    if (action !== "parry") return !!action && once(action);
    if (repeat) return taken.has(code) || controls.fighting();
    return controls.parry(event.timeStamp) || controls.fighting();
  }

  addEventListener("keydown", (event) => {
    const [target] = event.composedPath();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!answer(event, target instanceof Element ? target : document.body)) return;
    taken.add(event.code);
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (taken.delete(event.code)) event.preventDefault();
  });
}
