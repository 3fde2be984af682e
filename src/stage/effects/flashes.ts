import type { Settings } from "../../settings/settings.ts";

/** Even spacing keeps any one second to three flashes, and none ever follows hard on another. */
const LEAST_GAP = 340;

/** The one limiter that everything bright and sudden must ask. */
export class Flashes {
  readonly #settings: Pick<Settings, "values">;
  #last = -Infinity;

  constructor(settings: Pick<Settings, "values">) {
    this.#settings = settings;
  }

  /** Whether a flash may be shown now, on the page's clock. A yes counts as one shown. */
  allow(now: number): boolean {
    if (!this.#settings.values.peek().flashes || now - this.#last < LEAST_GAP) return false;
    this.#last = now;
    return true;
  }
}
