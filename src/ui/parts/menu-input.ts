// The prerendered title uses these before Lit has loaded, so this file imports nothing.

export function focusHovered({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).focus({ preventScroll: true });
}

/** Moves the focus through the buttons of the menu that it listens on, and wraps. */
export function stepWithArrows(event: KeyboardEvent): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const menu = event.currentTarget as HTMLElement;
  const buttons = [...menu.querySelectorAll<HTMLElement>(".choice:enabled")];
  buttons.at((buttons.indexOf(event.target as HTMLElement) + by) % buttons.length)?.focus();
}
