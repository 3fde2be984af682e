import type { LitElement, ReactiveController } from "lit";

function isFromTranslator({ addedNodes }: MutationRecord): boolean {
  return [...addedNodes].some(({ nodeName }) => nodeName === "FONT");
}

function undo({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
  const before = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of removedNodes) target.insertBefore(node, before);
}

/**
 * A page translator swaps text nodes for `<font>` elements, and may merge or reorder them. Lit would
 * go on writing to nodes that are no longer shown. This puts the original nodes back before each
 * render, and the translator then translates the new text, as it does any that a page adds.
 */
export class TranslatorGuard implements ReactiveController {
  readonly #host: LitElement;
  readonly #observer = new MutationObserver((records) => this.#keep(records));
  readonly #changes: MutationRecord[] = [];

  constructor(host: LitElement) {
    this.#host = host;
  }

  hostUpdate(): void {
    this.#keep(this.#observer.takeRecords());
    this.#observer.disconnect();
    this.#changes.splice(0).toReversed().forEach(undo);
  }

  hostUpdated(): void {
    this.#observer.observe(this.#host.renderRoot, { childList: true, subtree: true });
  }

  #keep(records: MutationRecord[]): void {
    if (records.some(isFromTranslator)) this.#changes.push(...records);
  }
}
