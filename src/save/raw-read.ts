import { DATABASE, STORE } from "./format.ts";

export function openDatabase(factory: IDBFactory): IDBOpenDBRequest {
  const opening = factory.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return opening;
}

/**
 * Reads records without validating them: those under the keys given, or else all. It is for the
 * first script, and so uses no library. It rejects if storage is denied, and never settles if
 * storage hangs.
 */
export function readRaw(keys?: readonly IDBValidKey[]): Promise<Map<IDBValidKey, unknown>> {
  return new Promise((resolve, reject) => {
    const opening = openDatabase(indexedDB);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const database = opening.result;
      if (!database.objectStoreNames.contains(STORE)) return reject(database.close());
      const store = database.transaction(STORE).objectStore(STORE);
      const records = new Map<IDBValidKey, unknown>();
      const present = store.getAllKeys();
      present.onsuccess = () => {
        for (const key of present.result.filter((it) => keys?.includes(it) ?? true)) {
          const read = store.get(key);
          read.onsuccess = () => records.set(key, read.result);
        }
      };
      store.transaction.oncomplete = () => resolve(records);
      store.transaction.onabort = reject;
      database.close();
    };
  });
}
