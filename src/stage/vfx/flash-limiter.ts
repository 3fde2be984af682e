import type { Settings } from "../../settings/settings.ts";

const MOST_IN_A_SECOND = 3;
/** Milliseconds. Two flashes closer than this would flicker. */
const LEAST_GAP = 150;

/**
 * Keeps flashes to a rate that is safe for photosensitive players. Everything bright and sudden
 * must ask it first.
 */
export class FlashLimiter {
  readonly #settings: Pick<Settings, "values">;
  /** When the last few were, latest first. */
  readonly #shown = Array.from({ length: MOST_IN_A_SECOND }, () => -Infinity);

  constructor(settings: Pick<Settings, "values">) {
    this.#settings = settings;
  }

  /** Whether a flash may be shown now, on the page's clock. A yes counts as one shown. */
  allow(now: number): boolean {
    const shown = this.#shown;
    const crowded = now - (shown[0] ?? 0) < LEAST_GAP || now - (shown.at(-1) ?? 0) <= 1000;
    if (crowded || !this.#settings.values.peek().flashes) return false;
    shown.pop();
    shown.unshift(now);
    return true;
  }
}
