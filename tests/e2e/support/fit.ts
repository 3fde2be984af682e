// Checks that run in the page, on the top screen. Each gives a line for every fault.

/** Lets the checks below walk the top screen, through shadow roots and slots. */
export function installWalker(page) {
  return page.addInitScript(() => {
    const under = (node) => {
      const slotted = node.assignedNodes?.() ?? [];
      const children = slotted.length > 0 ? slotted : [...(node.shadowRoot ?? node).childNodes];
      return children.flatMap((child) => [child, ...under(child)]);
    };
    const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
    const lineage = (node) => (node ? [node, ...lineage(parentOf(node))] : []);
    const isShown = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !lineage(element).some((it) => it.matches(".unseen"));
    window.walker = {
      lineage,
      shown: () =>
        under(under(document.body).findLast((it) => it.matches?.("main, dialog[open]"))).filter(
          (it) => it instanceof Element && isShown(it),
        ),
      textOf: (element) =>
        [...element.childNodes].find((it) => it instanceof Text && it.data.trim()),
      nameOf: (element) =>
        `${element.getRootNode().host?.localName} ${element.localName}.${element.getAttribute("class")?.trim() ?? ""}`,
    };
  });
}

/** Controls and text that lie under a notch or the home bar. What scrolls is judged by its scroller. */
export function unsafeFaults({ top, right, bottom, left }) {
  const { shown, lineage, textOf, nameOf } = walker;
  const faults = shown().flatMap((element) => {
    const isControl = element.matches("button, input, select, textarea, summary, a");
    if (!isControl && !textOf(element)) return [];
    const scroller = lineage(element).find(
      (it) =>
        /auto|scroll/.test(getComputedStyle(it).overflowY) && it.scrollHeight > it.clientHeight,
    );
    const range = new Range();
    range.selectNodeContents(textOf(element) ?? element);
    const own = (isControl ? element : range).getBoundingClientRect();
    const box = scroller?.getBoundingClientRect() ?? own;
    const over = {
      top: top - box.top,
      right: own.right - (innerWidth - right),
      bottom: box.bottom - (innerHeight - bottom),
      left: left - own.left,
    };
    return Object.entries(over)
      .filter(([edge, by]) => by > 1 && { top, right, bottom, left }[edge] > 0)
      .map(([edge]) => `${nameOf(element)} is past the ${edge} inset`);
  });
  return [...new Set(faults)];
}

/** Text that a long press would select, outside the places that are meant for copying. */
export function selectableFaults() {
  const { shown, lineage, textOf, nameOf } = walker;
  const selects = (element) => getComputedStyle(element).userSelect !== "none";
  const faults = shown()
    .filter((element) => textOf(element) && selects(element))
    .filter((element) => selects(lineage(element).find((it) => it.matches("main, dialog"))))
    .map((element) => `${nameOf(element)} can be selected`);
  return faults.slice(0, 1);
}

/**
 * Called once in the usual colours, to note what is a bar, a mark or an icon. Called again in
 * forced colours, it names those that no longer stand out from what is behind them.
 */
export function forcedColourFaults() {
  const { shown, lineage, nameOf } = walker;
  const coloursIn = (text) =>
    [...text.matchAll(/rgba?\(([^)]+)\)/g)]
      .map(([, parts]) => parts.split(",").map(Number))
      .filter(([, , , alpha = 1]) => alpha > 0.6);
  const luminance = ([r, g, b]) =>
    0.2126 * (r / 255) ** 2.2 + 0.7152 * (g / 255) ** 2.2 + 0.0722 * (b / 255) ** 2.2 + 0.05;
  const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
  const inksOf = (element, pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (pseudo && style.content !== '""') return [];
    if (element.matches(".icon")) return pseudo ? [] : coloursIn(style.stroke);
    if (!pseudo && !element.matches(":is(span, i, div, li):empty")) return [];
    // A glow is scenery, and says nothing.
    if (style.backgroundImage.includes("radial-gradient")) return [];
    const fills = coloursIn(style.backgroundColor + style.backgroundImage);
    return fills.length > 0 || style.borderTopWidth === "0px"
      ? fills
      : coloursIn(style.borderTopColor);
  };

  if (!matchMedia("(forced-colors: active)").matches) {
    const ground = [21, 10, 28];
    window.marks = shown()
      .flatMap((element) => [null, "::before", "::after"].map((pseudo) => [element, pseudo]))
      .filter((mark) => inksOf(...mark).some((ink) => contrast(ink, ground) > 3));
    return [];
  }
  const canvas = matchMedia("(prefers-color-scheme: dark)").matches ? [0, 0, 0] : [255, 255, 255];
  const faults = window.marks.flatMap(([element, pseudo]) => {
    const name = nameOf(element) + (pseudo ?? "");
    const isIcon = element.matches(".icon");
    const [behind] = lineage(element)
      .slice(element.matches(":empty") ? 1 : 0)
      .flatMap((it) =>
        it.matches("html, body") ? [] : coloursIn(getComputedStyle(it).backgroundColor),
      );
    const hasHalo = getComputedStyle(element, pseudo).filter.includes("drop-shadow");
    if (!behind && !hasHalo) return `${name} has only the stage behind it`;
    if (getComputedStyle(element, pseudo).forcedColorAdjust === "auto" && !isIcon)
      return `${name} is repainted by the browser`;
    return inksOf(element, pseudo).some((ink) => contrast(ink, behind ?? canvas) > 3)
      ? []
      : `${name} can't be seen`;
  });
  return [...new Set(faults)];
}
