import { DEFAULT_KEYS, type Keys, validKeys, withBuildKey } from "./keys.ts";
import { LANGUAGES } from "./languages.ts";

export type Setting =
  | {
      readonly kind: "choice";
      readonly options: readonly (string | number)[];
      readonly initial: string | number;
    }
  | {
      readonly kind: "range";
      readonly least: number;
      readonly most: number;
      readonly step: number;
      readonly initial: number;
    }
  | { readonly kind: "switch"; readonly initial: boolean }
  | { readonly kind: "keys"; readonly initial: Keys };

const SOUND = {
  music: { kind: "range", least: 0, most: 100, step: 5, initial: 60 },
  effects: { kind: "range", least: 0, most: 100, step: 5, initial: 80 },
  vibration: { kind: "switch", initial: true },
} as const;

const DISPLAY = {
  language: { kind: "choice", options: ["auto", ...LANGUAGES], initial: "auto" },
  textSize: { kind: "choice", options: [100, 115, 130], initial: 100 },
  graphics: { kind: "choice", options: ["auto", "balanced", "high"], initial: "auto" },
  motion: { kind: "choice", options: ["auto", "reduced", "full"], initial: "auto" },
  flashes: { kind: "switch", initial: true },
} as const;

const PLAY = {
  speed: { kind: "choice", options: [1, 2, 3], initial: 1 },
  autoEquip: { kind: "switch", initial: false },
  parryAssist: { kind: "choice", options: ["off", "wide", "wider", "untimed"], initial: "off" },
  learnsLag: { kind: "switch", initial: true },
  /** Milliseconds by which this player's presses run late, as set by hand. It counts when `learnsLag` is off. */
  timingOffset: { kind: "range", least: -250, most: 250, step: 5, initial: 0 },
  /** Milliseconds by which presses made by ear alone run late, with the touch's own lag in them. */
  earLag: { kind: "range", least: 0, most: 500, step: 5, initial: 0 },
  keys: { kind: "keys", initial: DEFAULT_KEYS },
} as const;

/** The form's headings, each with its settings in order. */
export const SECTIONS = { sound: SOUND, display: DISPLAY, play: PLAY };

/** Gives each setting its default, its validation and its control. */
export const SCHEMA = { ...SOUND, ...DISPLAY, ...PLAY } satisfies Record<string, Setting>;

export type SettingName = keyof typeof SCHEMA;

type ValueOf<Given> = Given extends { options: readonly (infer Option)[] }
  ? Option
  : Given extends { kind: "range" }
    ? number
    : Given extends { kind: "keys" }
      ? Keys
      : boolean;

export type Values = { readonly [Name in SettingName]: ValueOf<(typeof SCHEMA)[Name]> };

function fits(setting: Setting, value: unknown): boolean {
  if (setting.kind === "choice") return setting.options.some((option) => option === value);
  if (setting.kind === "switch") return typeof value === "boolean";
  if (setting.kind === "keys") return validKeys(value);
  return Number.isInteger(value) && Number(value) >= setting.least && Number(value) <= setting.most;
}

/** Keeps each value that fits its setting, and gives the rest their defaults. */
export function validSettings(given: unknown): Values {
  const stored: Record<string, unknown> = { ...Object(given) };
  // An offset stored with no word on learning was set by hand.
  if (fits(SCHEMA.timingOffset, stored.timingOffset))
    stored.learnsLag ??= stored.timingOffset === 0;
  stored.keys = withBuildKey(stored.keys);
  const entries = Object.entries(SCHEMA).map(([name, setting]) => [
    name,
    fits(setting, stored[name]) ? stored[name] : setting.initial,
  ]);
  return Object.fromEntries(entries) as Values;
}
