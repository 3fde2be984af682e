import { KEY_ACTIONS, type KeyAction, type Keys } from "./keys.ts";

/** The action that a key is bound to, if any. */
export function holderOf(keys: Keys, code: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => keys[action] === code);
}

/** An action that held the key takes the one given up for it, so none is left without. */
export function rebind(keys: Keys, action: KeyAction, code: string): Keys {
  return { ...keys, [holderOf(keys, code) ?? action]: keys[action], [action]: code };
}
