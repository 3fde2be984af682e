import type { Content, Element, Fighter } from "../../sim/types/index.ts";
import { Envelope } from "./envelope.ts";

/** Where blows land on the hero and the ring closes, in units from the hero's feet. */
export const GUARD = { x: 37, y: -62 } as const;

/** What the hero and a foe have in common on the stage. Lengths are in units from the hero's feet. */
export class Body {
  /** The middle of its chest, as it is now. */
  x = 0;
  y = -52;
  across = 26;
  down = 48;
  /** What its statuses look like. */
  readonly elements: Element[] = [];
  dazed = false;
  shielded = false;
  readonly flash = new Envelope(0, 35);
  /** Lights its shield, when that is raised or struck. */
  readonly ward = new Envelope(0, 420);

  protected wearStatuses({ statuses, shield }: Fighter, content: Content): void {
    this.dazed = false;
    this.elements.length = 0;
    for (const id in statuses) {
      const { element, harmful, stuns } = content.statuses[id] ?? {};
      if (stuns) this.dazed = true;
      else this.elements.push(element ?? (harmful ? "void" : "dawn"));
    }
    this.shielded = shield > 0;
  }
}
