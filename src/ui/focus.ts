import type { Direction } from "../platform/types.ts";
import { deepAll, deepFocused } from "./deep.ts";

const CONTROLS = "button, a[href], input, select, textarea, summary, [tabindex='0']";
/** The share of a scrolling body that one press moves it by. */
const PAGE = 0.6;

/** The dialog that is open over all others, or else the page. */
function topLayer(): HTMLElement {
  return deepAll(document.body, "dialog[open]").at(-1) ?? document.body;
}

function usable(control: HTMLElement): boolean {
  return (
    !control.matches(":disabled") &&
    !control.closest("[inert]") &&
    // What is folded away in a `details` may still have a box.
    (control.checkVisibility?.() ?? control.getClientRects().length > 0) &&
    getComputedStyle(control).visibility === "visible"
  );
}

/** The top screen's enabled button for an action, if it has one. */
export function buttonFor(action: string): HTMLElement | undefined {
  const marked = deepAll(topLayer(), `[data-input~="${action}"]:not([aria-disabled="true"])`);
  return marked.find(usable);
}

function controlsOf(root: HTMLElement): HTMLElement[] {
  return deepAll(root, CONTROLS).filter((it) => usable(it) && !it.matches("[data-scrolls]"));
}

/** The control that has the focus, if it is one of the top screen's. */
export function focusedControl(): HTMLElement | undefined {
  const focused = deepFocused();
  return controlsOf(topLayer()).find((control) => control === focused);
}

/** An element's near and far edges along a direction, signed so that they grow that way, and then its two side edges. */
function spans(element: Element, direction: Direction): [number, number, number, number] {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  if (direction === "down") return [top, bottom, left, right];
  if (direction === "up") return [-bottom, -top, left, right];
  return direction === "right" ? [left, right, top, bottom] : [-right, -left, top, bottom];
}

/** The closest that lies in the direction. */
function nearest(
  from: HTMLElement,
  among: readonly HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const [start, end, side, otherSide] = spans(from, direction);
  const sideways = direction === "left" || direction === "right";
  const scored = among.flatMap((control) => {
    const [near, , edge, otherEdge] = spans(control, direction);
    const ahead = near > (start + end) / 2;
    if (!ahead) return [];
    const apart = Math.max(0, edge - otherSide + 1, side - otherEdge + 1);
    // Up and down visit every row, however it is aligned. Left and right keep to their own.
    const astray = apart * (sideways ? 20 : 0.1) + Math.abs(edge - side) * 0.01;
    return [{ control, cost: near + astray }];
  });
  return scored.sort((one, other) => one.cost - other.cost)[0]?.control;
}

function nudge(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLInputElement && control.type === "range") control.stepUp(by);
  else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Scrolls on where there is more to read before the next control. False at the end. */
function readOn(body: HTMLElement, next: HTMLElement | undefined, direction: Direction): boolean {
  const page = body.clientHeight * PAGE;
  if (next && spans(next, direction)[0] < spans(body, direction)[1] + page) return false;
  const before = body.scrollTop;
  body.scrollTop += direction === "down" ? page : -page;
  return Math.abs(body.scrollTop - before) >= 1;
}

/** Where the focus goes from a control, or from a heading that a screen has given it to. */
function nextFrom(
  from: HTMLElement,
  controls: HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const next = nearest(from, controls, direction);
  if (next || direction === "left" || direction === "right") return next;
  // With nothing further up or down, take the next control in reading order, wrapping at the ends.
  const step = direction === "down" ? 1 : -1;
  return controls.at((controls.indexOf(from) + step) % controls.length);
}

/** Answers an arrow key or a pad's cross: moves the focus, adjusts the focused slider, or scrolls a long page. */
export function moveFocus(direction: Direction): void {
  const layer = topLayer();
  const controls = controlsOf(layer);
  const focused = deepFocused();
  const from = focused?.matches("h1, h2, h3") ? focused : focusedControl();
  const vertical = direction === "up" || direction === "down";
  if (from && !vertical && nudge(from, direction === "right" ? 1 : -1)) return;

  const body = deepAll(layer, "[data-scrolls]").findLast(usable);
  const inBody = body ? controlsOf(body) : [];
  const startsInBody = !from || inBody.includes(from);
  const first = controls.find((it) => it.matches("[autofocus], [data-first]")) ?? controls[0];
  // What is scrolled out of sight lies behind the footer, so the body's own controls come first.
  let next = from ? nearest(from, startsInBody ? inBody : [], direction) : first;
  if (body && vertical && (startsInBody || inBody.length === 0)) {
    if (readOn(body, next && inBody.includes(next) ? next : undefined, direction)) return;
  }
  if (from) next ??= nextFrom(from, controls, direction);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
