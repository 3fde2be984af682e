/**
 * Runs in the page. Gives a line for each thing in the top screen that is cut off, lies over another,
 * is too small to touch, or shows a message's id in place of its words.
 */
export function layoutFaults() {
  const SLACK = 1.5;
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const lineage = (node) => (parentOf(node) ? [parentOf(node), ...lineage(parentOf(node))] : []);
  const under = (node) => {
    const slotted = node.assignedNodes?.() ?? [];
    const children = slotted.length > 0 ? slotted : [...(node.shadowRoot ?? node).childNodes];
    return children.flatMap((child) => [child, ...under(child)]);
  };
  const nameOf = (node) =>
    `"${(node.ariaLabel ?? node.textContent).trim().replaceAll(/\s+/g, " ").slice(0, 40)}"`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    ![element, ...lineage(element)].some((it) => it.matches(".unseen"));

  const faults = new Set();

  /** What is left of a box inside all that hold it. Scrolling may hide some of it; nothing else may. */
  function visiblePart(node, { left, right, top, bottom }) {
    const box = { x: [left, right], y: [top, bottom] };
    const scrolled = { x: false, y: false };
    for (const holder of lineage(node)) {
      const { overflowX, overflowY, position } = getComputedStyle(holder);
      const edges = holder.getBoundingClientRect();
      const axes = [
        ["x", overflowX, edges.left, edges.right],
        ["y", overflowY, edges.top, edges.bottom],
      ];
      for (const [axis, overflow, from, to] of axes) {
        if (overflow === "visible") continue;
        scrolled[axis] ||= overflow === "auto" || overflow === "scroll";
        const [start, end] = box[axis];
        if (!scrolled[axis] && (start < from - SLACK || end > to + SLACK))
          faults.add(`${nameOf(node)} is clipped`);
        box[axis] = [Math.max(start, from), Math.min(end, to)];
      }
      if (position === "fixed" && overflowX !== "visible") break;
    }
    return { node, ...box };
  }

  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    // A line's box is taller than its letters, and close-set lines share the difference.
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
  }

  const everything = under(document.body);
  const nodes = under(
    everything.findLast((node) => node.matches?.("dialog[open]")) ?? document.body,
  );
  const controls = nodes.filter(
    (node) => node.matches?.("button, input, select, textarea, summary") && isShown(node),
  );
  const texts = nodes.filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  const boxes = controls.map((control) => {
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.add(`${nameOf(control)} is under 44 px`);
    return visiblePart(control, box);
  });
  for (const text of texts) {
    if (/^[a-z]+(-[a-z\d]+)+(\.\w+)?$|\{\$/.test(text.data.trim()))
      faults.add(`${nameOf(text)} is unworded`);
    const holder = lineage(text).find((it) => getComputedStyle(it).display !== "contents");
    if (!isShown(holder)) continue;
    const button = lineage(text)
      .find((it) => it.matches("button"))
      ?.getBoundingClientRect();
    for (const line of linesOf(text)) {
      if (button && (line.left < button.left - SLACK || line.right > button.right + SLACK)) {
        faults.add(`${nameOf(text)} spills from its button`);
      }
      boxes.push(visiblePart(text, line));
    }
  }

  const shared = (one, other) => Math.min(one[1], other[1]) - Math.max(one[0], other[0]);
  // A button may be set into the corner of a card, so long as it covers none of its words.
  const isSetInto = (inner, outer) =>
    controls.includes(inner.node) &&
    ["x", "y"].every(
      (axis) => shared(inner[axis], outer[axis]) >= inner[axis][1] - inner[axis][0] - SLACK,
    );
  // A button with no face of its own is only room to touch. Its words are checked like any others.
  const liesOverBare = (words, { node }) =>
    !controls.includes(words.node) &&
    controls.includes(node) &&
    node.matches("button") &&
    getComputedStyle(node).backgroundColor === "rgba(0, 0, 0, 0)";
  for (const [index, one] of boxes.entries()) {
    for (const other of boxes.slice(index + 1)) {
      if (shared(one.x, other.x) <= SLACK || shared(one.y, other.y) <= SLACK) continue;
      if (one.node === other.node || lineage(other.node).includes(one.node)) continue;
      if (isSetInto(other, one) || liesOverBare(other, one)) continue;
      faults.add(`${nameOf(one.node)} overlaps ${nameOf(other.node)}`);
    }
  }
  return [...faults];
}
