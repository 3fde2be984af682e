import { SAVE_SLOTS } from "../save/format.ts";
import { readRaw } from "../save/raw-read.ts";

/** Milliseconds to wait for IndexedDB, which can hang. */
const PATIENCE = 1500;

/** Whether any slot holds a record. False if storage is denied or doesn't answer in time. */
export function hasJourney(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, false);
    readRaw(SAVE_SLOTS).then(
      (records) => resolve(records.size > 0),
      () => resolve(false),
    );
  });
}
