import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { type Lag, NO_LAG, validLag } from "./lag.ts";
import { validSettings, type Values } from "./schema.ts";

const KEY = "wardenroad-settings";
/** Apart from the settings, so that it can never travel with them to another device. */
const LAG_KEY = "wardenroad-lag";

function stored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With storage denied, the change still holds for this visit.
  }
}

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

function reducesMotion({ motion }: Values, bySystem: boolean): boolean {
  return motion === "auto" ? bySystem : motion === "reduced";
}

/** The settings for code that only reads them: either `Settings` itself, or a snapshot. */
export interface ReadableSettings {
  readonly values: { readonly value: Values };
  readonly reducedMotion: { readonly value: boolean };
}

/** The settings as they are stored now. The boot script uses this, and is spared the signals library. */
export function settingsSnapshot(): ReadableSettings {
  const value = validSettings(stored(KEY));
  return {
    values: { value },
    reducedMotion: { value: reducesMotion(value, matchMedia(REDUCED_MOTION).matches) },
  };
}

/** Kept in `localStorage`, because the first screen needs them before any database has opened. */
export class Settings {
  readonly #values = signal(validSettings(stored(KEY)));
  readonly #lag = signal(validLag(stored(LAG_KEY)));
  readonly #systemReducesMotion = signal(false);

  readonly values: ReadonlySignal<Values> = this.#values;
  readonly lag: ReadonlySignal<Lag> = this.#lag;
  /** The milliseconds to take off each press: those learnt, unless the player has set their own. */
  readonly timingOffset = computed(() => {
    const { learnsLag, timingOffset } = this.#values.value;
    return learnsLag ? this.#lag.value.offset : timingOffset;
  });
  /**
   * The milliseconds by which the parry's ticks are played early. The timing offset already makes up
   * for part of the lag by ear, so this is the rest, and a press by ear agrees with one by eye.
   */
  readonly soundLead = computed(() =>
    Math.max(0, this.#values.value.earLag - Math.max(0, this.timingOffset.value)),
  );
  readonly reducedMotion = computed(() =>
    reducesMotion(this.#values.value, this.#systemReducesMotion.value),
  );

  constructor() {
    const query = matchMedia(REDUCED_MOTION);
    this.#systemReducesMotion.value = query.matches;
    query.addEventListener("change", () => (this.#systemReducesMotion.value = query.matches));
    // Or the next change here would write over those made in another tab.
    addEventListener("storage", () => {
      this.#values.value = validSettings(stored(KEY));
      this.#lag.value = validLag(stored(LAG_KEY));
    });
  }

  reset(): void {
    this.change(validSettings({}));
    this.keepLag(NO_LAG);
  }

  /** To give a timing offset is to set it by hand, which stops the learnt one from counting. */
  change(changes: Partial<Values>): void {
    const byHand = "timingOffset" in changes && { learnsLag: false };
    this.#values.value = validSettings({ ...this.#values.peek(), ...byHand, ...changes });
    store(KEY, this.#values.peek());
  }

  keepLag(lag: Lag): void {
    this.#lag.value = lag;
    store(LAG_KEY, lag);
  }
}
