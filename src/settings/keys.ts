/** By position on the keyboard, as `KeyboardEvent.code` names it. */
export const DEFAULT_KEYS = {
  parry: "Space",
  left: "KeyA",
  ahead: "KeyW",
  right: "KeyD",
  action1: "Digit1",
  action2: "Digit2",
  action3: "Digit3",
  action4: "Digit4",
  action5: "Digit5",
  action6: "Digit6",
  supply: "KeyQ",
  flee: "KeyF",
  target: "KeyT",
  confirm: "KeyE",
  map: "KeyM",
  bag: "KeyB",
  build: "KeyC",
  log: "KeyL",
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type Keys = Readonly<Record<KeyAction, string>>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Escape, Tab, Enter and the arrows keep their meaning, so no binding can lock a player out. */
export function isBindable(code: unknown): boolean {
  const kept = /^(Escape|Tab|(Numpad)?Enter|Arrow|Shift|Control|Alt|Meta|F\d|Unidentified)/;
  return typeof code === "string" && /^\w{2,24}$/.test(code) && !kept.test(code);
}

/** Every action has a key of its own. */
export function validKeys(given: unknown): boolean {
  const codes = KEY_ACTIONS.map((action): unknown => Object(given)[action]);
  return codes.every(isBindable) && new Set(codes).size === codes.length;
}

const LETTERS = "VXZGHIJKNOPRSUYABDEFLMQTW".split("").map((letter) => `Key${letter}`);

/** Bindings stored before the build screen had a key keep what they hold. It gets its default, or else a free letter. */
export function withBuildKey(stored: unknown): unknown {
  const keys: Record<string, unknown> = { ...Object(stored) };
  const taken = Object.values(keys);
  keys["build"] ??= [DEFAULT_KEYS.build, ...LETTERS].find((code) => !taken.includes(code));
  // Bindings are compared as text, so they always come in one order.
  return Object.fromEntries(KEY_ACTIONS.map((action) => [action, keys[action]]));
}
