import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { DATABASE, STORE } from "./format.ts";

export type Store = IDBPObjectStore<unknown, [string], string, "readwrite">;
export type Reader = Pick<Store, "get">;

/**
 * Storage that has not answered after so many half seconds is taken to have hung. They are counted
 * one by one, so that time for which the page itself was frozen or busy isn't held against it.
 */
const PATIENCE = 10;

let connection: Promise<IDBPDatabase> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function connect(): Promise<IDBPDatabase> {
  return (connection ??= openDB(DATABASE, undefined, {
    upgrade: (database) => database.createObjectStore(STORE),
    blocking: disconnect,
  }));
}

function attempt<Result>(
  mode: IDBTransactionMode,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  let abort: (() => void) | undefined;
  let timer: ReturnType<typeof setInterval>;
  let abandoned = false;
  const hung = new Promise<never>((_, reject) => {
    let waited = 0;
    timer = setInterval(() => {
      if (++waited === PATIENCE) reject(new DOMException("Storage hung.", "TimeoutError"));
    }, 500);
  });
  const run = async (): Promise<Result> => {
    const database = await connect();
    if (abandoned) return hung;
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    abort = () => transaction.abort();
    const [result] = await Promise.all([work(transaction.store as Store), transaction.done]);
    return result;
  };
  return Promise.race([run(), hung])
    .catch((error: unknown) => {
      abandoned = true;
      try {
        abort?.();
      } catch {
        // It had already ended.
      }
      disconnect();
      throw error;
    })
    .finally(() => clearInterval(timer));
}

/**
 * Does the work in one transaction, wholly or not at all, and settles once it is on the disk.
 * A failure is tried once more on a new connection, so the work must be safe to repeat.
 * It may await nothing but the store.
 */
export function transact<Result>(
  work: (store: Store) => Promise<Result>,
  mode: IDBTransactionMode = "readwrite",
): Promise<Result> {
  return attempt(mode, work).catch((error: unknown) => {
    if (Object(error).name === "TimeoutError") throw error;
    return attempt(mode, work);
  });
}

/** Undefined if there is nothing under the key. */
export function fetchStored(key: string | number): Promise<unknown> {
  return transact((store) => store.get(key), "readonly");
}

/** The stored list under this key. Anything else there counts as an empty one. */
export async function listAt(store: Reader, key: string): Promise<unknown[]> {
  const list: unknown = await store.get(key);
  return Array.isArray(list) ? list : [];
}

const MOST_SET_ASIDE = 8;

/** Keeps a record exactly as it was found, before a repair or a deletion takes its place. */
export async function setAside(store: Store, original: unknown): Promise<void> {
  await store.put([original, ...(await listAt(store, "aside"))].slice(0, MOST_SET_ASIDE), "aside");
}

/** `crypto.randomUUID` is missing on a page served over plain http. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "r");
}
