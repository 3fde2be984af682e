// DOM queries that look through shadow roots, and find slotted children at their slots.

function childrenOf(element: Element): Iterable<Element> {
  const slotted = element instanceof HTMLSlotElement ? element.assignedElements() : [];
  return slotted.length > 0 ? slotted : (element.shadowRoot ?? element).children;
}

/** Every match under `root`, in the order in which they are read. */
export function deepAll(root: Element, selector: string): HTMLElement[] {
  return [...childrenOf(root)].flatMap((child) => [
    ...(child.matches(selector) ? [child as HTMLElement] : []),
    ...deepAll(child, selector),
  ]);
}

export function deepFocused(): HTMLElement | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement | null;
}

/** Settles once a component and all the components that it makes have rendered. */
export async function deepRendered(element: Element): Promise<void> {
  if ("updateComplete" in element) await element.updateComplete;
  await Promise.all([...childrenOf(element)].map(deepRendered));
}
