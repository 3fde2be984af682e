import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { validSettings, type Values } from "./schema.ts";

const KEY = "wardenroad-settings";

function stored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** Kept in `localStorage`, because the first screen needs them before any database has opened. */
export class Settings {
  readonly #values = signal(validSettings(stored()));
  readonly #systemReducesMotion = signal(false);

  readonly values: ReadonlySignal<Values> = this.#values;
  readonly reducedMotion = computed(() => {
    const { motion } = this.#values.value;
    return motion === "auto" ? this.#systemReducesMotion.value : motion === "reduced";
  });

  constructor() {
    const query = matchMedia("(prefers-reduced-motion: reduce)");
    this.#systemReducesMotion.value = query.matches;
    query.addEventListener("change", () => (this.#systemReducesMotion.value = query.matches));
    // Or the next change here would write over those made in another tab.
    addEventListener("storage", () => (this.#values.value = validSettings(stored())));
  }

  reset(): void {
    this.change(validSettings({}));
  }

  change(changes: Partial<Values>): void {
    this.#values.value = validSettings({ ...this.#values.peek(), ...changes });
    try {
      localStorage.setItem(KEY, JSON.stringify(this.#values.peek()));
    } catch {
      // With storage denied, the change still holds for this visit.
    }
  }
}
