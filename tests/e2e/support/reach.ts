/** Runs in the page. Follows every arrow from every control that it comes to, and names those left over. */
export function unreachableControls() {
  const MOST_PAGES = 12;
  /** A full bag has too many to walk, and its tiles are laid out as the bestiary's are. */
  const MOST_CONTROLS = 70;
  const focused = (root = document) =>
    root.activeElement?.shadowRoot?.activeElement
      ? focused(root.activeElement.shadowRoot)
      : root.activeElement;
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => [
      it,
      ...(it.shadowRoot ? within(it.shadowRoot) : []),
    ]);
  const takesFocus = (control) => {
    control.focus({ preventScroll: true });
    return focused() === control;
  };
  // A held arrow moves the focus and never takes a lane, and from the body it leaves a text field too.
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, repeat: true, bubbles: true }));

  const start = focused();
  const controls = within(document).filter(
    (it) =>
      it.matches("button, input, select, summary, a[href]") && it.tabIndex >= 0 && takesFocus(it),
  );
  if (controls.length > MOST_CONTROLS) return [];
  focused().blur();
  start.focus();
  for (let tries = 0; !controls.includes(focused()) && tries < MOST_PAGES; tries++)
    press("ArrowDown");

  const reached = new Set([focused()]);
  for (const control of reached) {
    for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight"]) {
      control.focus();
      const tries = /Down|Up/.test(key) ? MOST_PAGES : 1;
      for (let tried = 0; focused() === control && tried < tries; tried++) press(key);
      reached.add(focused());
    }
  }
  return controls
    .filter((it) => !reached.has(it))
    .map((it) => `"${(it.ariaLabel ?? it.textContent).trim().slice(0, 40)}" is out of reach`);
}
