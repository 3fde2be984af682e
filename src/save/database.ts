import { type IDBPDatabase, type IDBPObjectStore, wrap } from "idb";
import { STORE } from "./format.ts";

/** The object store, within one transaction. */
export type Store = IDBPObjectStore<unknown, [string], string, "readwrite">;
export type Reader = Pick<Store, "get" | "getAllKeys">;

/**
 * Storage has hung if it takes this many half seconds to answer. They are counted one by one, so
 * that time for which the page itself was frozen or busy isn't held against it.
 */
const TIMEOUT_TICKS = 10;

/** Runs transactions, with a timeout and one retry on a new connection. */
export class Database {
  readonly #open: () => IDBOpenDBRequest;
  #connection: Promise<IDBPDatabase> | undefined;

  constructor(open: () => IDBOpenDBRequest) {
    this.#open = open;
  }

  /**
   * Does the work wholly or not at all, and settles once it is on the disk. The work may await
   * nothing but the store, and must be safe to repeat.
   */
  write<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    return this.#transact("readwrite", work);
  }

  read<Result>(work: (store: Reader) => Promise<Result>): Promise<Result> {
    return this.#transact("readonly", work);
  }

  #transact<Result>(
    mode: IDBTransactionMode,
    work: (store: Store) => Promise<Result>,
  ): Promise<Result> {
    return this.#attempt(mode, work).catch((error: unknown) => {
      if (Object(error).name === "TimeoutError") throw error;
      return this.#attempt(mode, work);
    });
  }

  async #connect(): Promise<IDBPDatabase> {
    const database = (await wrap(this.#open())) as IDBPDatabase;
    database.addEventListener("versionchange", () => this.#disconnect());
    return database;
  }

  #disconnect(): void {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }

  #attempt<Result>(
    mode: IDBTransactionMode,
    work: (store: Store) => Promise<Result>,
  ): Promise<Result> {
    let abort: (() => void) | undefined;
    let timer: ReturnType<typeof setInterval>;
    let abandoned = false;
    const hung = new Promise<never>((_, reject) => {
      let ticks = 0;
      timer = setInterval(() => {
        if (++ticks === TIMEOUT_TICKS) reject(new DOMException("Storage hung.", "TimeoutError"));
      }, 500);
    });
    const run = async (): Promise<Result> => {
      const database = await (this.#connection ??= this.#connect());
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
          // The transaction had already ended.
        }
        this.#disconnect();
        throw error;
      })
      .finally(() => clearInterval(timer));
  }
}

/** The stored list under this key. Anything else there counts as an empty one. */
export async function listAt(store: Reader, key: string): Promise<unknown[]> {
  const list: unknown = await store.get(key);
  return Array.isArray(list) ? list : [];
}

/** Puts an entry at the head of a stored list, which keeps only its newest. */
export async function addToList(
  store: Store,
  key: string,
  entry: unknown,
  most: number,
): Promise<void> {
  await store.put([entry, ...(await listAt(store, key))].slice(0, most), key);
}
