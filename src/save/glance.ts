import { DATABASE, type Place, SLOTS, STORE } from "./format.ts";

/**
 * The stored profile and then the run in each place, unchecked. The title may wait for this, so it uses no
 * library. It rejects if storage is denied, and never settles if storage hangs.
 */
export function glance(places: readonly Place[] = SLOTS): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      const database = opening.result;
      if (!database.objectStoreNames.contains(STORE)) return reject(database.close());
      const reading = database.transaction(STORE);
      const reads = ["profile", ...places].map((key) => reading.objectStore(STORE).get(key));
      reading.oncomplete = () => resolve(reads.map(({ result }) => result));
      reading.onabort = reject;
      database.close();
    };
  });
}
