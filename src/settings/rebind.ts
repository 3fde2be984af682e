import { KEY_ACTIONS, type KeyAction, type Keys } from "./keys.ts";

/** An action that held the key takes the one given up for it, so none is left without. */
export function rebind(keys: Keys, action: KeyAction, code: string): Keys {
  const holder = KEY_ACTIONS.find((other) => keys[other] === code) ?? action;
  return { ...keys, [holder]: keys[action], [action]: code };
}
