// Rows in IndexedDB. Some browsers forbid it, so each caller has a way without.

export const ROWS = "rows";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
export async function openDatabase(name, stores = [ROWS]) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => stores.map((store) => opening.result.createObjectStore(store));
  const database = await result(opening);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Each has a connection of its own, for Safari drops that of a page that has been out of sight.
 * @template T
 * @param {string} name
 * @param {(...stores: IDBObjectStore[]) => T | Promise<T>} use
 * @param {IDBTransactionMode} mode
 */
export async function inOneTransaction(name, use, mode = "readwrite", stores = [ROWS]) {
  const database = await openDatabase(name, stores);
  const transaction = database.transaction(stores, mode, { durability: "strict" });
  database.close(); // It waits for the transaction.
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const using = use(...stores.map((store) => transaction.objectStore(store)));
  return (await Promise.all([using, committed]))[0];
}
