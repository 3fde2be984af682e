import { glance } from "../save/glance.ts";

/** Milliseconds to wait for IndexedDB, which can hang. */
const PATIENCE = 1500;

/** Whether any slot holds a record. False if storage is denied or doesn't answer in time. */
export function hasJourney(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, false);
    glance().then(
      ([_profile, ...slots]) => resolve(slots.some((record) => record !== undefined)),
      () => resolve(false),
    );
  });
}
