import { APART, invitesContinue, SAVE_SLOTS } from "../save/format.ts";
import { readRaw } from "../save/raw-read.ts";

/** Milliseconds to wait for IndexedDB, which can hang. */
const PATIENCE = 1500;

/** Whether there is a run to go on with. False if storage is denied or doesn't answer in time. */
export function canContinue(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, false);
    readRaw([...SAVE_SLOTS, ...APART]).then(
      (records) => resolve([...records].some((entry) => invitesContinue(...entry))),
      () => resolve(false),
    );
  });
}
