// The shell's one rule against double taps. docs/architecture.md states it under "Double taps".

import { Clock } from "../play/clock.ts";
import { deepClosest, deepElementAt } from "./hit-test.ts";

/** A press this soon after another, at the same spot or of the same key, is the second half of a double tap. */
const DOUBLE_TAP = 350;
/** Nobody reacts to a control this soon after it comes under their finger. */
const REACTION = 250;
/** How long a finger is taken to stay over the spot that it pressed. */
const LINGER = 2000;
/** In CSS pixels. Under half the smallest control, so that the middle of a neighbour is never the same spot. */
const SAME_SPOT = 20;

const BUTTONS = "button, a[href], summary, label, input";
/** A second click in one of these selects a word, drags a slider or picks an option. */
const FIELDS = "select, textarea, input:not([type=checkbox], [type=radio], [type=file])";

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Press {
  /** Where a finger or the mouse pressed, or the action of a key or pad button. */
  readonly source: Spot | string;
  readonly control: HTMLElement | undefined;
  /** False if it met nothing, or a control that was barred. */
  readonly acted: boolean;
  /** The control's `data-repeats` at the time. */
  readonly repeats: string | undefined;
  readonly at: number;
}

function buttonAround(element: EventTarget | undefined): HTMLElement | undefined {
  if (!(element instanceof Element) || element.matches(FIELDS)) return undefined;
  return deepClosest(element, BUTTONS);
}

function isSameSource(one: Spot | string, other: Spot | string): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= SAME_SPOT;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Drops the presses that were meant for what was there before. A dropped press never prolongs the wait. */
class PressGuard {
  /** Real time, since fingers keep to it even while the game's clock is stepped. */
  readonly #clock = new Clock();
  #last: Press | undefined;
  #skipped = 0;
  #key: KeyboardEvent | undefined;
  /** The button last seen at the pressed spot, and the time until which it is too new to press. */
  #underFinger: HTMLElement | undefined;
  #newUntil = -Infinity;
  #held: HTMLElement | undefined;
  #stopWatching: (() => void) | undefined;

  listen(): void {
    this.#listenToPointers();
    this.#listenToButtonKeys();
  }

  /** Whether a key or pad button may press the control that its action leads to. */
  admits(action: string, control: HTMLElement | undefined): boolean {
    // While a key's event is being handled, its own time is used: a busy page may hear of it late.
    const at = this.#key?.eventPhase ? this.#clock.timeOf(this.#key.timeStamp) : this.#clock.now();
    if (this.#isStale(action, control, at)) return false;
    this.#note(action, control, at);
    return true;
  }

  /** For when the player has aimed afresh, so that the next press is a first one. */
  forget(): void {
    this.#last = this.#underFinger = undefined;
    this.#newUntil = -Infinity;
    this.#stopWatching?.();
    this.#release();
  }

  /** Time that a stepped clock has skipped counts as time gone by. */
  skip(milliseconds: number): void {
    if (this.#last && (this.#skipped += milliseconds) >= DOUBLE_TAP) this.forget();
  }

  #isStale(source: Spot | string, control: HTMLElement | undefined, at: number): boolean {
    const last = this.#last;
    if (!last || !isSameSource(last.source, source)) return false;
    const repeats = control?.dataset["repeats"];
    const isSoon = at - last.at < DOUBLE_TAP;
    if (isSoon && last.acted) return repeats === undefined || repeats !== last.repeats;
    if (repeats !== undefined) return false;
    // A key that found nothing to press is stale if it finds something now.
    if (typeof source === "string") return isSoon && !!control && control !== last.control;
    return at < this.#newUntil;
  }

  #note(source: Spot | string, control: HTMLElement | undefined, at: number): void {
    this.forget();
    const acted = !!control && control.ariaDisabled !== "true";
    this.#last = { source, control, acted, repeats: control?.dataset["repeats"], at };
    this.#skipped = 0;
    if (typeof source === "string") return;
    this.#underFinger = control;
    this.#stopWatching = this.#clock.onFrame(() => this.#watch());
  }

  /**
   * Looks at what is under the finger. A button that would drop a press also stops taking pointer
   * events, so that it doesn't light up, and so that a tool that drives the page waits for it.
   */
  #watch(): void {
    const last = this.#last;
    if (!last || typeof last.source === "string") return;
    const now = this.#clock.now();
    if (now - last.at >= LINGER) return this.forget();
    // A held button would hide from the search.
    this.#release();
    const button = buttonAround(deepElementAt(last.source));
    if (!button) return;
    if (button !== this.#underFinger && button.dataset["repeats"] === undefined) {
      this.#underFinger = button;
      this.#newUntil = now + REACTION;
    }
    if (!this.#isStale(last.source, button, now)) return;
    button.style.pointerEvents = "none";
    this.#held = button;
  }

  #release(): void {
    this.#held?.style.removeProperty("pointer-events");
    this.#held = undefined;
  }

  #listenToPointers(): void {
    let down: { readonly isStale: boolean; readonly button: HTMLElement | undefined } | undefined;
    const onDown = (event: PointerEvent): void => {
      this.#watch();
      const button = buttonAround(event.composedPath()[0]);
      const at = this.#clock.timeOf(event.timeStamp);
      down = { isStale: this.#isStale(event, button, at), button };
      this.#key = undefined;
      if (down.isStale) event.stopPropagation();
    };
    const onClick = (event: MouseEvent): void => {
      if (!down || event.detail === 0) return;
      const button = buttonAround(event.composedPath()[0]);
      // A tap's click goes to whatever is there when the finger lifts.
      const wasReplaced = down.button?.isConnected === false && !button?.dataset["repeats"];
      if (down.isStale || wasReplaced) swallow(event);
      else this.#note({ x: event.x, y: event.y }, button, this.#clock.timeOf(event.timeStamp));
      down = undefined;
    };
    addEventListener("pointerdown", onDown, { capture: true });
    // The browser would move the focus, or open a list of options.
    addEventListener("mousedown", (event) => down?.isStale && swallow(event), { capture: true });
    addEventListener("click", onClick, { capture: true });
    addEventListener("pointermove", () => this.#watch(), { capture: true });
  }

  /** Enter and Space press the focused button without the game's help, so their clicks are judged. */
  #listenToButtonKeys(): void {
    const onKey = (event: KeyboardEvent): void => {
      this.#key = event;
      if (event.key === "Tab") this.forget();
    };
    const onClick = (event: MouseEvent): void => {
      if (!event.isTrusted || event.detail > 0 || !this.#key) return;
      if (!this.admits("activate", buttonAround(event.composedPath()[0]))) swallow(event);
      this.#key = undefined;
    };
    addEventListener("keydown", onKey, { capture: true });
    // Whoever has typed since their last press means the next one.
    addEventListener("input", (event) => event instanceof InputEvent && this.forget(), {
      capture: true,
    });
    addEventListener("click", onClick, { capture: true });
  }
}

export const pressGuard = new PressGuard();
