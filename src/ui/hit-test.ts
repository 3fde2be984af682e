// Finds what a pointer is on, through shadow roots.

/** The element itself or its nearest ancestor that matches. */
export function deepClosest(element: Element, selector: string): HTMLElement | undefined {
  const root = element.getRootNode();
  const found = element.closest<HTMLElement>(selector);
  return found ?? (root instanceof ShadowRoot ? deepClosest(root.host, selector) : undefined);
}

/** What a pointer would hit at a point of the window. */
export function deepElementAt({ x, y }: { x: number; y: number }): Element | undefined {
  let found = document.elementFromPoint(x, y);
  for (let inner; (inner = found?.shadowRoot?.elementFromPoint(x, y)) && inner !== found;)
    found = inner;
  return found ?? undefined;
}
