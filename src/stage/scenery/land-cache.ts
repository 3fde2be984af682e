import { keyOf, type Land, paintLand, type Place } from "./land.ts";

interface Entry {
  land: Land | null;
  readonly painted: Promise<unknown>;
}

/** The few lands that are painted at any time: the one shown, and the next. */
export class LandCache {
  readonly #entries = new Map<string, Entry>();
  readonly #onPainted: () => void;

  constructor(onPainted: () => void) {
    this.#onPainted = onPainted;
  }

  /** Starts painting the place if need be. Its `land` is null until that is done. */
  ask(place: Place): Readonly<Entry> {
    const key = keyOf(place);
    const entry: Entry = this.#entries.get(key) ?? {
      land: null,
      painted: paintLand(place).then(
        (land) => {
          entry.land = land;
          this.#onPainted();
        },
        (error: unknown) => {
          // Forgetting it lets the next change of state try again.
          this.#entries.delete(key);
          reportError(error);
        },
      ),
    };
    this.#entries.set(key, entry);
    return entry;
  }

  /** Frees every painted land but these. */
  keep(wanted: readonly (Land | null | undefined)[]): void {
    for (const [key, { land }] of this.#entries) {
      if (!land || wanted.includes(land)) continue;
      land.destroy();
      this.#entries.delete(key);
    }
  }
}
