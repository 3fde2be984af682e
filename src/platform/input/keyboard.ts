import type { Keys } from "../../settings/keys.ts";
import { holderOf } from "../../settings/rebind.ts";
import type { Direction } from "../types.ts";
import type { Controls } from "./controls.ts";

/** Each arrow's direction in a menu, and the lane that it takes on the road. */
const ARROWS: Readonly<Record<string, readonly [Direction, string?]>> = {
  ArrowUp: ["up", "ahead"],
  ArrowDown: ["down"],
  ArrowLeft: ["left", "left"],
  ArrowRight: ["right", "right"],
};

type TextField = HTMLInputElement | HTMLTextAreaElement;

const TYPED_IN = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const TAKES_ENTER = "button, a, input, select, summary";

/**
 * Whether an arrow has nothing to do in a text field, and so moves the focus. The fields hold codes
 * and links, not lines of prose, so up and down always leave. Left and right leave from the ends.
 */
function leavesField(event: KeyboardEvent, field: TextField, direction: Direction): boolean {
  if (event.shiftKey || event.isComposing) return false;
  if (direction === "up" || direction === "down" || field.readOnly) return true;
  const end = direction === "left" ? 0 : field.value.length;
  return field.selectionStart === end && field.selectionEnd === end;
}

/** A screen that wants a key for itself calls `preventDefault` on it first. */
export function listenToKeyboard(controls: Controls, keys: () => Keys): void {
  /** Space presses a button as it comes up, so a press that was taken is also kept from doing that. */
  const taken = new Set<string>();

  function answer(event: KeyboardEvent, target: Element): boolean {
    const { code, key, repeat } = event;
    const once = (action: string): boolean => repeat || controls.act(action);
    if (key === "Escape") return once("back") || true;
    const [direction, lane] = ARROWS[key] ?? [];
    if (target.matches(TYPED_IN)) {
      if (!direction || !leavesField(event, target as TextField, direction)) return false;
      controls.move(direction);
      return true;
    }
    if (key === "Enter") {
      if (repeat) return true;
      if (target.matches(TAKES_ENTER)) return false;
      controls.activate();
      return true;
    }
    if (direction) {
      if (target.matches("select") && (direction === "up" || direction === "down")) return false;
      if (repeat || !lane || !controls.act(lane)) controls.move(direction);
      return true;
    }
    const action = holderOf(keys(), code);
    if (action !== "parry") return !!action && once(action);
    if (repeat) return taken.has(code) || controls.fighting();
    return controls.parry(event.timeStamp, code) || controls.fighting();
  }

  addEventListener("keydown", (event) => {
    const [target] = event.composedPath();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!answer(event, target instanceof Element ? target : document.body)) return;
    taken.add(event.code);
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // Either Enter key presses the Parry button by a click, which doesn't say which it was.
    controls.release(event.timeStamp, event.key === "Enter" ? event.key : event.code);
    if (taken.delete(event.code)) event.preventDefault();
  });
  // A key that comes up in another window sends this one nothing.
  addEventListener("blur", () => controls.loseHold());
}
